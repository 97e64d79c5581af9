//! Work that is too long for one transaction, or for which there may be no thread.

use std::pin::pin;

use futures_util::FutureExt;
use futures_util::future::join_all;

use super::server::Server;
use crate::chat::*;

/// Ann beats Bob, and that game is copied until they have 1,201 results each. Cat is ranked in another game.
async fn veterans() -> Server {
    let mut server = Server::new().await;
    let win = "as bob; Accept; as ann; a1; as bob; a2; as ann; b1; as bob; b2; as ann; c1";
    server.check(&format!("/tictactoe opponent:@bob first:me; {win}"), "ann wins").await;
    server.enter("as cat; /connect4 opponent:@bob first:me; as bob; Accept").await;
    server.check("as cat; 1; as bob; 2; as cat; 1; as bob; 2; as cat; 1; as bob; 2; as cat; 1", "cat wins").await;
    let copies = "
        CREATE TEMP TABLE numbers AS WITH RECURSIVE counter(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM counter WHERE n < 1299)
            SELECT n FROM counter;
        INSERT INTO sessions (id, game, guild_id, channel_id, phase, state, snapshot, bot_can_post)
            SELECT n, game, guild_id, channel_id, phase, state, snapshot, 1 FROM numbers, sessions WHERE id = 1;
        INSERT INTO seats SELECT n, seat, user_id, computer, seated, occupied, wins FROM numbers, seats WHERE session_id = 1;
        INSERT INTO results SELECT n, seat, user_id, guild_id, game, outcome, place, score, board, rating, beat, 0, finished_at
            FROM numbers, results WHERE session_id = 1";
    server.sql(copies).await;
    server
}

/// Sends a click, and stops the host once the click's own transaction has been committed.
async fn interrupt(mut server: Server, control: &str) -> Server {
    let click = server.click("ann", control);
    assert!(pin!(server.host.handle(click)).now_or_never().is_none());
    server.restart().await
}

#[tokio::test]
async fn a_long_reset_is_answered_when_it_is_done_and_spares_other_games() {
    let mut server = veterans().await;
    server.check("as ann; /admin reset game:tictactoe; Confirm", "have been reset").await;
    assert_eq!(server.count("SELECT count(*) FROM results WHERE cleared = 0").await, 2);
    server.check("/leaderboard game:tictactoe", "Nobody is here yet").await;
    let overall = server.check("/leaderboard", "#1 cat").await;
    assert!(overall.contains("#2 bob") && !overall.contains("ann"), "{overall}");
}

#[tokio::test]
async fn a_long_reset_goes_on_after_a_restart() {
    let mut server = interrupt(veterans().await, "admin:reset::").await;
    assert_eq!(
        server.count("SELECT count(*) FROM results WHERE cleared = 1").await,
        crate::store::SLICE_ROWS,
        "one slice"
    );
    server.enter("wait 1s").await;
    let left = "SELECT (SELECT count(*) FROM results WHERE cleared = 0) + (SELECT count(*) FROM tallies)
                     + (SELECT count(*) FROM score_resets)";
    assert_eq!(server.count(left).await, 0);
}

#[tokio::test]
async fn a_long_erasure_goes_on_after_a_restart() {
    let ann = crate::console::person("ann").unwrap().id;
    let mut server = interrupt(veterans().await, &format!("privacy:erase:{ann}")).await;
    assert_eq!(
        server.count("SELECT count(*) FROM seats WHERE user_id IS NULL").await,
        crate::store::SLICE_ROWS,
        "one slice"
    );
    assert!(!server.check("wait 1s; as ann; /privacy export", "parlor-data.json").await.contains(&ann.to_string()));
    server.check("as bob; /privacy erase; Confirm", "stores nothing").await;
    assert_eq!(server.count("SELECT count(*) FROM results").await, 1);
}

#[tokio::test]
async fn an_export_that_is_too_large_says_whom_to_ask() {
    let mut server = veterans().await;
    server.check("as ann; /privacy export", r#""session_id":1299"#).await;
    server.sql(&format!("UPDATE sessions SET snapshot = snapshot || '{}'", "0".repeat(8000))).await;
    server
        .check("/privacy export", "over 9 MiB, which is too much to attach. Ask whoever runs this bot for a copy: ops@")
        .await;
    server.check("/help", "Reach whoever runs this bot: ops@example.com").await;
}

#[tokio::test]
async fn a_hint_that_is_refused_does_not_count_as_used() {
    let mut server = Server::new().await;
    let mut hints = Vec::new();
    for _ in 0..4 {
        server.enter("/othello computer:easy first:me").await;
        hints.push(server.click("ann", &server.control("Hint").0));
    }
    let mut asked = pin!(join_all(hints.into_iter().map(|hint| server.host.handle(hint))));
    // All four are queued and committed before any is thought about, so none can finish and make room.
    assert!(asked.as_mut().now_or_never().is_none());
    assert!(server.host.is_healthy().await);
    let responses = asked.await;
    let refused = responses.iter().filter(|response| matches!(response.reply, Some(Reply::Refuse(_)))).count();
    let used = server.count(r#"SELECT count(*) FROM sessions WHERE state LIKE '%"hinted":true%'"#).await;
    assert_eq!((refused, used), (1, 3));
}
