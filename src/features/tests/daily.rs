//! `/daily`, on puzzles that are planted so that the tests know them.

use super::server::Server;
use crate::chance::Chance;
use crate::games::{self, Options};

/// Red wins by 3 or 6, of which the planted solution knows only the first.
const POSITION: &str = "4455";

async fn with_puzzles() -> Server {
    let server = Server::new().await;
    let start = games::find("connect4").unwrap().start;
    let snapshot = start(&Options::of("position", POSITION), 2, &mut Chance::seeded(0)).unwrap().save().unwrap();
    let challenge = serde_json::json!({ "snapshot": snapshot, "aim": { "goal": { "win": { "moves": 2 } } }, "solution": ["3", "1", "2"] });
    let today = server.host.clock().now().day();
    for day in today..today + 5 {
        server.sql(&format!("INSERT INTO daily_challenges VALUES ({day}, 'connect4', '{challenge}')")).await;
    }
    server
}

#[tokio::test]
async fn a_puzzle_is_private_survives_a_restart_and_takes_any_last_win() {
    let mut server = with_puzzles().await;
    let shown = server.check("/daily game:connect4", "Make four in a row in 2 moves.").await;
    assert!(shown.starts_with("(only you can see this)"), "{shown}");
    server.check("7", "7 is not it.\n2 tries left.").await;
    server.check("7", "costs nothing").await;
    server.check("/move 9 game:daily", "olumn").await;
    let mut server = server.restart().await;
    assert!(server.check("/move 3 game:Daily", "3 is right").await.starts_with("(only you can see this)"));
    server.check("/move 6", "Solved on try 2 of 3 · 2 points").await;
    let shared = server.check("Share", "ann · Solved on try 2 of 3\nx++").await;
    assert!(!shared.contains("only you") && !shared.contains('X'), "{shared}");
    server.check("Solution; Next", "Move 2 of 3: Computer, 1").await;
    server.check("/move 1 game:daily", "no daily under way").await;
    server.check("/daily game:connect4; /daily; /leaderboard game:daily", "#1 ann · 2 points").await;
}

#[tokio::test]
async fn three_wrong_moves_end_it_and_a_stale_tap_costs_none() {
    let mut server = with_puzzles().await;
    server.enter("/daily game:connect4").await;
    let stale = server.control("7").0;
    server.enter("3").await;
    let click = server.click("ann", &stale);
    server.host.handle(click).await;
    server.check("/daily game:connect4", "3 tries left").await;
    server.check("4; 5; 7", "Not solved").await;
    server.check("Share", "+xxx.").await;
    server.check("/leaderboard game:daily", "Nobody is here yet").await;
}

#[tokio::test]
async fn the_solution_and_the_computers_help_wait_until_they_spoil_nothing() {
    let mut server = with_puzzles().await;
    server.enter("/daily game:connect4").await;
    let forged = server.control("1").0.replace("m:1", "solution:1:n");
    let click = server.click("ann", &forged);
    assert!(server.host.handle(click).await.reply.unwrap().screen().is_none());
    for position in [POSITION, "4433", "445531"] {
        server.check(&format!("as bob; /connect4 computer:expert position:{position}"), "today's puzzle").await;
    }
    server.check("/connect4 opponent:@cy first:me position:4455; as cy; Accept; as bob; Hint", "today's puzzle").await;
    server.check("wait 9d; /connect4 computer:easy first:me position:4455; Hint", "Try").await;
}

#[tokio::test]
async fn a_bare_move_prefers_a_live_game() {
    let mut server = with_puzzles().await;
    server.enter("/connect4 computer:easy first:me; /daily game:connect4").await;
    assert!(!server.enter("/move 1").await.contains("only you"));
    server.check("in #2; /move 1", "no game in this channel").await;
    server.check("/move 3 game:daily", "3 is right").await;
}

#[tokio::test]
async fn a_streak_counts_days_and_an_attempt_scores_until_an_hour_after_its_own() {
    let mut server = with_puzzles().await;
    server.check("/daily game:connect4; 3; 2", "Streak: 1 day").await;
    server.check("wait 1d; /daily game:connect4; 3; wait 750m; 2", "Streak: 2 days").await;
    server.check("/leaderboard game:daily period:season", "#1 ann · 6 points · 2 days in a row").await;
    server.check("/daily game:connect4; 3; wait 25h; 2", "too late for points").await;
    server.check("/stats", "Daily streak 0 · best 2").await;
    server.check("wait 30d", "Daily: ann · 6 points").await;
    server.check("/admin reset game:daily; Confirm; /leaderboard game:daily", "Nobody is here yet").await;
}

#[tokio::test]
async fn the_dice_are_the_same_for_everybody_however_they_played_before() {
    let mut server = Server::new().await;
    let dice = |shown: String| shown.lines().find(|line| line.contains(" has ")).unwrap()[3..].to_owned();
    let anns = dice(server.enter("/daily game:yahtzee; /move roll; /move chance; /move roll").await);
    let bobs = dice(server.enter("as bob; /daily game:yahtzee; /move roll; /move roll; /move ones; /move roll").await);
    assert_eq!(anns, bobs);
    let boxes =
        "ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house small-straight large-straight";
    let moves = Vec::from_iter(boxes.split(' ').map(|name| format!("/move {name}; /move roll")));
    let shown = server.check(&format!("as ann; {}; /move yahtzee", moves.join("; ")), "to the computer's").await;
    assert!(shown.contains("In this server: ann") && shown.contains("1 point"), "{shown}");
    server.check("/daily game:yahtzee", "Scored").await;
    server.check("Computer's game; Last", "Computer, score").await;
}

#[tokio::test]
async fn the_morning_post_comes_once_a_day_until_it_is_turned_off() {
    let mut server = with_puzzles().await;
    server.check("as guest; /admin daily channel:#1", "Manage Server").await;
    server.check("as ann; /admin daily channel:#1 hour:9", "starting in 21 hours").await;
    server.enter("/daily game:connect4; 3; 2").await;
    let mut server = server.restart().await;
    let shown = server.check("wait 1d", "Connect 4 · solved by 1 of 1").await;
    assert_eq!(shown.matches("== Daily ==").count(), 1);
    assert!(server.check("as bob; Connect 4", "3 tries left").await.starts_with("(only you can see this)"));
    assert_eq!(server.enter("/admin games off:daily; wait 1d").await, "");
    server.check("/daily", "switched off").await;
    server.check("/admin games on:daily; wait 1d", "== Daily ==").await;
    assert_eq!(server.enter("/admin daily; wait 3d").await, "");
}
