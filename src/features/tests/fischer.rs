//! Fischer clocks.

use std::time::Duration;

use super::server::Server;
use crate::chat::HOUR;

/// A game that counts, with Ann to move and 3:04 in each bank.
async fn connect4() -> Server {
    let mut server = Server::new().await;
    server.check("/connect4 opponent:@bob first:me clock:3+2; as bob; Accept", "ann 3:00 · bob 3:00").await;
    server.check("as ann; 1; as bob; 2; as ann; 3; as bob; 4; as ann; /game show", "ann 3:04 · bob 3:04").await;
    server
}

#[tokio::test]
async fn a_bank_runs_only_on_its_own_turn_and_losing_it_loses() {
    let mut server = connect4().await;
    server.check("wait 64s; 1", "ann 2:02 · bob 3:04").await;
    let shown = server.check("as bob; wait 4s; 2", "ann 2:02 · bob 3:02").await;
    assert!(shown.contains("ann's turn. Time runs out in 2 minutes"), "{shown}");
    assert_eq!(server.enter("wait 121s").await, "");
    server.check("wait 1s", "bob wins on time").await;
}

#[tokio::test]
async fn a_board_that_is_late_costs_no_time() {
    let mut server = connect4().await;
    let click = server.click("ann", &server.control("5").0);
    server.host.handle(click).await;
    server.pass_undelivered(HOUR).await;
    server.catch_up().await;
    server.check("as bob; wait 10s; /move 6", "ann 3:06 · bob 2:56").await;
}

#[tokio::test]
async fn a_click_that_waited_in_the_queue_is_charged_up_to_when_it_was_made() {
    let mut server = connect4().await;
    let click = server.click("ann", &server.control("5").0);
    server.pass_undelivered(Duration::from_secs(2)).await;
    server.host.handle(click).await;
    let shown = server.catch_up().await;
    assert!(shown.contains("ann 3:06 · bob 3:04"), "{shown}");
}

#[tokio::test]
async fn only_board_games_have_them_and_the_computer_keeps_to_them() {
    let mut server = Server::new().await;
    server.check("/yahtzee clock:5+3", "needs one of blitz, live, slow").await;
    server.check("/othello computer:easy first:me clock:15+10; wait 1m; d3", "ann 14:10 · Computer (easy) 15:10").await;
}
