//! Stored data that is personal, that cannot be read, or that today's rules would not have written.

use super::server::Server;
use crate::features::ALL;
use crate::store::scratch::Scratch;

const IMPERSONAL: &[&str] = &[
    "person_locks",
    "processes",
    "leases",
    "turns",
    "receipts",
    "uptime",
    "timers",
    "allowed_channels",
    "switched_off",
    "server_languages",
    "registration",
    "outbox",
    "clock_jumps",
    "servers",
    "season_channels",
    "daily_challenges",
    "daily_posts",
];
const TWO_MOVES_EACH: &str = "as bob; Accept; as ann; 1; as bob; 2; as ann; 3; as bob; 4; as ann";

async fn connect4(options: &str) -> Server {
    let mut server = Server::new().await;
    server.enter(&format!("/connect4 opponent:@bob first:me {options}; {TWO_MOVES_EACH}")).await;
    server
}

#[tokio::test]
async fn every_table_and_every_user_column_is_exported_and_erased() {
    for (table, column) in Server::new().await.scratch.database.columns().await {
        let data = ALL.personal_data().into_iter().find(|data| data.table == table);
        assert!(data.is_some() != IMPERSONAL.contains(&table.as_str()), "say what {table} holds about people");
        if column.ends_with("user_id") {
            let erase = data.and_then(|data| data.erase).unwrap_or_default();
            assert!(erase.contains(&format!("{column} = $1")), "{table}.{column} is not erased");
        }
        // The outbox and the timers empty themselves, `servers` is the deletion's own record, and `registration` is the operator's.
        if column == "guild_id" && !["outbox", "timers", "servers", "registration"].contains(&table.as_str()) {
            let is_deleted = ALL.server_data().iter().any(|sql| sql.starts_with(&format!("DELETE FROM {table}")));
            assert!(is_deleted, "{table} is not deleted with its server");
        }
    }
}

#[tokio::test]
async fn a_game_that_was_set_aside_is_taken_up_by_the_first_start_that_can_read_it() {
    let mut server = connect4("").await;
    server.sql(r#"UPDATE sessions SET snapshot = '{"version":9,"data":' || snapshot || '}'"#).await;
    server.check("5", "@ann @bob: Game b23 could not be read").await;
    assert!(!server.enter("/privacy export").await.contains("grid"), "a snapshot may hold a secret");

    let mut server = server.restart().await;
    assert_eq!(server.enter("wait 9d").await, "", "it is still unreadable, and the players have been told");
    server.check("/game list", "no open games").await;

    server.sql("UPDATE sessions SET snapshot = json_extract(snapshot, '$.data')").await;
    let mut server = server.restart().await;
    let shown = server.check("wait 1s", "@ann @bob: your game of Connect 4 was set aside, and can be read again").await;
    assert!(shown.contains("ann's turn. Time runs out in 3 days"), "{shown}");
    server.check("/move 1", "bob's turn. Time runs out in 5 minutes").await;
    server.check("wait 5m", "ann wins on time").await;
    assert_eq!(server.count("SELECT count(*) FROM tallies").await, 0, "they had been told to start another");
}

#[tokio::test]
async fn whoever_was_erased_while_a_game_was_unreadable_has_resigned_it() {
    for before_erasure in ["5", "# Nobody has found out yet."] {
        let mut server = connect4("").await;
        server.sql("UPDATE sessions SET state = '!' || state").await;
        server.enter(before_erasure).await;
        assert!(!server.check("/privacy erase; Confirm", "stores nothing").await.contains("@ann"));
        server.sql("UPDATE sessions SET state = substr(state, 2)").await;
        server.restart().await.check("wait 1s", "bob wins by resignation").await;
    }
}

#[tokio::test]
async fn a_timer_of_no_feature_does_not_hide_the_others() {
    let mut server = connect4("").await;
    server.sql("INSERT INTO timers VALUES ('retired', 1, 1, 0, NULL, 0, 0)").await;
    server.check("wait 1s; wait 5m", "bob wins on time").await;
    assert_eq!(server.count("SELECT count(*) FROM timers WHERE suspended = 1").await, 1);
}

#[tokio::test]
async fn a_live_game_goes_on_though_its_log_no_longer_replays() {
    for ending in ["/game draw; as bob; Accept", "Resign; Confirm"] {
        let mut server = connect4("rated:false").await;
        server.sql("UPDATE log SET detail = 'no longer legal' WHERE act = 'move'").await;
        server.check("Undo; as bob; Accept", "ann's turn").await;
        server.check("as ann; 5; as bob; 6; as ann; 7; as bob; 1; as ann; Hint", "Try").await;
        server.check(ending, "[Rematch]").await;
        server.check("/game history game:b23", "could not be read").await;
        server.check("as ann; Rematch; as bob; Rematch", "Game b24").await;
    }
}

#[tokio::test]
async fn take_backs_go_back_one_after_another_and_their_snapshots_end_with_the_game() {
    let mut server = Server::new().await;
    let board = |shown: String| shown.rsplit("==\n").next().unwrap().lines().take(7).collect::<String>();
    let mut boards = vec![board(server.enter("/connect4 computer:easy first:me").await)];
    for column in ["1", "2", "3"] {
        boards.push(board(server.enter(column).await));
    }
    // As if the first move had been made under a release that kept no snapshots.
    server.sql("UPDATE log SET snapshot_before = NULL WHERE step = 2").await;
    for earlier in boards.iter().rev().skip(1) {
        assert_eq!(&board(server.enter("Undo").await), earlier);
    }
    server.check("Undo", "no move to take back").await;
    server.enter("1").await;
    assert_eq!(server.count("SELECT count(snapshot_before) FROM log").await, 1);
    server.enter("Resign; Confirm").await;
    assert_eq!(server.count("SELECT count(snapshot_before) FROM log").await, 0);
}

#[tokio::test]
async fn a_move_without_a_snapshot_is_not_taken_back_on_the_word_of_a_wrong_log() {
    for wrong in ["no longer legal", "7"] {
        let mut server = connect4("rated:false").await;
        server
            .sql(&format!("UPDATE log SET snapshot_before = NULL; UPDATE log SET detail = '{wrong}' WHERE step = 2"))
            .await;
        server.check("Undo", "can no longer be taken back").await;
        server.check("5", "bob's turn").await;
    }
}

#[tokio::test]
async fn an_unreadable_pet_affects_only_its_owner() {
    // Only SQLite stores text that is not Unicode.
    for (scratch, damage) in [(Scratch::new(), "'!' || life"), (Scratch::file(), "CAST(x'ff' AS TEXT) || life")] {
        let mut server = Server::open(scratch, &ALL).await;
        server.enter("/pet adopt name:Rex species:dog; Feed; as bob; /pet adopt name:Tom species:cat").await;
        server.sql(&format!("UPDATE pets SET life = {damage} WHERE name = 'Rex'")).await;
        let shown = server.check("/leaderboard game:pet", "point · 1 day of care").await;
        assert!(shown.contains("#2 bob · 🐱 baby cat"), "{shown}");
        server.check("/stats user:@ann", "== Stats ==").await;
        server.check("as ann; /leaderboard game:pet", "Your rank: #1").await;
        for line in ["/pet feed", "/pet adopt name:Max"] {
            server.check(line, "kept but set aside").await;
        }
        server.sql("UPDATE pets SET life = substr(life, 2) WHERE name = 'Rex'").await;
        server.check("/pet show", "Rex").await;
    }
}

#[tokio::test]
async fn a_pet_is_ranked_in_a_server_once_its_owner_is_seen_there() {
    let mut server = Server::new().await;
    server.enter("/pet adopt name:Rex; Feed").await;
    server.sql("UPDATE members SET guild_id = 2").await;
    server.check("as bob; /leaderboard game:pet", "Nobody is here yet").await;
    server.check("as ann; /stats; as bob; /leaderboard game:pet", "#1 ann").await;
}

#[tokio::test]
async fn an_unreadable_tabletop_is_kept_until_it_is_replaced() {
    let mut server = Server::new().await;
    server.enter("/board new").await;
    server.sql("UPDATE tabletops SET state = '!' || state").await;
    server.check("/board show", "kept but set aside").await;
    server.sql("UPDATE tabletops SET state = substr(state, 2)").await;
    server.check("/board show", "8 by 8").await;
    server.sql("UPDATE tabletops SET state = ''").await;
    server.check("as guest; /board new", "A moderator can replace it").await;
    server.check("as ann; /board new rows:3", "3 by 8").await;
}
