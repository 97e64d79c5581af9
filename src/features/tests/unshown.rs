//! Clocks while a board or a ping is waiting in the outbox.

use std::time::Duration;

use super::server::Server;
use crate::chat::*;
use crate::features::matches::SessionId;
use crate::host::{Delivery, Outcome};

const SECOND: Duration = Duration::from_secs(1);

/// A game that counts, with Ann to move.
async fn connect4(clock: &str) -> Server {
    let mut server = Server::new().await;
    server.enter(&format!("/connect4 opponent:@bob first:me clock:{clock}; as bob; Accept")).await;
    server.check("as ann; 1; as bob; 2; as ann; 3; as bob; 4", "ann's turn").await;
    server
}

async fn click_unanswered(server: &mut Server, name: &str, label: &str) {
    let click = server.click(name, &server.control(label).0);
    assert!(!server.host.handle(click).await.failed);
}

async fn next(server: &Server) -> Delivery {
    server.host.next_delivery(SessionId(1).subject()).await.unwrap().unwrap()
}

async fn results(server: &Server) -> i64 {
    server.count("SELECT count(*) FROM results").await
}

#[tokio::test]
async fn a_turn_starts_when_its_board_is_shown_even_after_a_restart() {
    let mut server = connect4("blitz").await;
    click_unanswered(&mut server, "ann", "5").await;
    server.pass_undelivered(HOUR).await;
    let mut server = server.restart().await;
    let shown = server.catch_up().await;
    assert!(shown.contains("bob's turn. Time runs out in 30 seconds"), "{shown}");
    assert!(
        shown.ends_with("@bob: Parlor is back, and it is your turn at Connect 4. Time runs out in 30 seconds."),
        "{shown}"
    );
    assert_eq!(server.enter("wait 29s").await, "");
    server.check("wait 1s", "ann wins on time").await;
}

#[tokio::test]
async fn a_board_that_is_slow_to_land_is_not_charged_to_the_player() {
    let mut server = connect4("blitz").await;
    click_unanswered(&mut server, "ann", "5").await;
    let delivery = next(&server).await;
    server.pass_undelivered(7 * SECOND).await;
    server.host.settle(delivery.sent, Outcome::Shown).await.unwrap();
    assert!(server.catch_up().await.contains("Time runs out in 30 seconds"), "the deadline is corrected");
    server.pass_undelivered(29 * SECOND).await;
    assert_eq!(results(&server).await, 0);
    server.pass_undelivered(SECOND).await;
    assert_eq!(results(&server).await, 2);
}

#[tokio::test]
async fn a_board_that_can_never_be_shown_holds_no_clock() {
    let mut server = connect4("blitz").await;
    click_unanswered(&mut server, "ann", "5").await;
    server.host.settle(next(&server).await.sent, Outcome::Refused).await.unwrap();
    server.check("wait 30s", "ann wins on time").await;
}

#[tokio::test]
async fn the_player_to_move_cannot_stop_the_clock_with_changes_that_are_not_shown() {
    let mut server = connect4("blitz").await;
    server.pass_undelivered(SECOND).await;
    click_unanswered(&mut server, "ann", "Draw").await;
    server.pass_undelivered(29 * SECOND).await;
    assert_eq!(results(&server).await, 2);
}

#[tokio::test]
async fn a_reminder_that_waits_keeps_the_time_that_was_left() {
    let mut server = connect4("live").await;
    server.pass_undelivered(HOUR).await;
    let shown = server.catch_up().await;
    assert!(shown.starts_with("@ann: it is your turn at Connect 4. Time runs out in 4 minutes."), "{shown}");
    assert!(shown.contains("ann's turn. Time runs out in 4 minutes"), "{shown}");
    server.check("wait 4m", "bob wins on time").await;
}

#[tokio::test]
async fn only_the_newest_drawing_and_the_pings_that_are_still_true_are_sent() {
    let mut server = connect4("slow").await;
    let column = server.control("5").0;
    for (name, step) in [("ann", ":5:"), ("bob", ":6:"), ("ann", ":7:")] {
        let click = server.click(name, &column.replace(":5:m:", &format!("{step}m:")));
        server.host.handle(click).await;
    }
    let shown = server.catch_up().await;
    assert_eq!((shown.matches("== Connect 4 ==").count(), shown.matches("it is your turn").count()), (1, 1), "{shown}");
    assert!(shown.contains("bob's turn") && shown.contains("@bob: it is your turn"), "{shown}");
    assert_eq!(server.count("SELECT count(*) FROM outbox").await, 0);
}

#[tokio::test]
async fn a_pet_and_a_tabletop_are_shown_after_a_lost_reply() {
    for (command, label, wanted) in [("/pet adopt name:Rex", "Walk", "2 miles"), ("/board new", "Zoom in", "Tabletop")]
    {
        let mut server = Server::new().await;
        server.enter(&format!("{command}; {}", if label == "Walk" { label } else { "# nothing" })).await;
        click_unanswered(&mut server, "ann", label).await;
        let shown = server.restart().await.catch_up().await;
        assert!(shown.contains(wanted), "{shown}");
    }
}

#[tokio::test]
async fn a_turn_that_there_was_no_way_to_show_is_not_lost_and_begins_if_it_is_brought_up() {
    for (lines, wanted) in [
        ("wait 3d", "could not show here, so the game counts for nobody"),
        ("wait 2d; /game show; wait 3d", "ann wins on time"),
    ] {
        let mut server = connect4("slow").await;
        server.enter("as bob").await;
        click_unanswered(&mut server, "ann", "5").await;
        server.host.settle(next(&server).await.sent, Outcome::Unreachable).await.unwrap();
        server.catch_up().await;
        server.check(lines, wanted).await;
    }
}
