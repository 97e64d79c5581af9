//! SQLite and PostgreSQL, held against each other. Without `PARLOR_POSTGRES`, it is one file against another.

use std::fs;

use super::server::Server;
use crate::console::typed_lines;
use crate::features::ALL;
use crate::store::scratch::Scratch;
use crate::store::{self, Store};

const POSTGRES_ALONE: [&str; 4] = ["leases", "person_locks", "processes", "turns"];

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn both_have_the_same_tables_and_play_every_transcript_alike() {
    for entry in fs::read_dir("tests/transcripts").unwrap() {
        let (mut file, mut server) = (Server::open(Scratch::file(), &ALL).await, Server::new().await);
        let mut columns = server.scratch.database.columns().await;
        columns.retain(|(table, _)| !POSTGRES_ALONE.contains(&table.as_str()));
        assert!(server.scratch.database.path().is_none());
        assert_eq!(columns, file.scratch.database.columns().await);
        for line in typed_lines(&fs::read_to_string(entry.unwrap().path()).unwrap()).filter(|&line| line != "quit") {
            assert_eq!(server.enter(line).await, file.enter(line).await, "{line}");
        }
    }
}

#[tokio::test]
async fn a_copy_there_and_back_plays_on_and_issues_no_id_again() {
    let mut first = Server::open(Scratch::file(), &ALL).await;
    first.enter("/pet adopt name:Rex; /connect4 opponent:@bob first:me; as bob; Accept; as ann; 4; /farkle").await;
    first.sql("DELETE FROM timers WHERE id = 2; DELETE FROM sessions WHERE id = 2").await;
    let (there, back) = (Scratch::new(), Scratch::file());
    let mut checked = Vec::new();
    let report = |progress: store::Progress| checked.extend(progress.is_checked.then_some(progress.copied));
    let rows = store::copy(&first.scratch.location(), &there.location(), report).await.unwrap();
    assert!(rows > 8 && rows == checked.iter().sum::<u64>());
    assert_eq!(store::copy(&there.location(), &back.location(), |_| {}).await.unwrap(), rows);
    let refusal = store::copy(&first.scratch.location(), &there.location(), |_| {}).await.unwrap_err();
    assert!(refusal.to_string().contains("not empty"), "{refusal}");

    for copy in [there, back] {
        assert!(!Store::is_served(&copy.location()).await.unwrap());
        let mut server = Server::open(copy, &ALL).await;
        server.host.clock().advance_to(first.host.clock().now() + crate::chat::MINUTE);
        server.check("as bob; /move 5", "ann's turn").await;
        server.check("/highlow", "Game b25").await;
        server.check("as ann; /pet show", "Rex").await;
    }
}
