//! What regular players notice: which way the board faces, controls that stay put, and a computer that wants to win.

use super::server::Server;

const FROM_WHITE: &str = "a  b  c  d";
const FROM_BLACK: &str = "h  g  f  e";

async fn chess(options: &str) -> Server {
    let mut server = Server::new().await;
    server.check(&format!("/chess opponent:@bob first:me {options}; as bob; Accept"), FROM_WHITE).await;
    server
}

#[tokio::test]
async fn the_board_faces_the_mover_and_flip_changes_nobody_elses_view() {
    let mut server = chess("").await;
    server.check("as ann; e4", FROM_BLACK).await;
    assert!(server.check("Flip", FROM_WHITE).await.starts_with("(only you can see this)"));
    server.check("as bob; /game show", FROM_BLACK).await;
    server.check("e5", FROM_WHITE).await;
    server.check("as cy; Flip", FROM_BLACK).await;
}

#[tokio::test]
async fn the_players_can_fix_the_board_at_the_start_or_by_agreement() {
    chess("board:fixed").await.check("as ann; e4", FROM_WHITE).await;
    let mut server = chess("").await;
    server.check("as ann; e4; Flip; Fix the board", "ann asks to fix the board").await;
    server.check("as bob; Accept", FROM_WHITE).await;
    server.restart().await.check("as bob; e5; as ann; d4", FROM_WHITE).await;
}

#[tokio::test]
async fn controls_that_outlive_a_move_keep_their_ids() {
    let mut server = chess("rated:false").await;
    let ids = |server: &Server| ["Rules", "Resign", "Flip", "Hint", "Draw"].map(|label| server.control(label));
    let before = ids(&server);
    server.enter("as ann; e4").await;
    assert_eq!(ids(&server), before);
}

#[tokio::test]
async fn the_computer_takes_a_draw_only_when_it_does_not_stand_better() {
    for (first, wanted) in [("me", "The computer declines the draw"), ("them", "A draw was agreed")] {
        let mut server = Server::new().await;
        // White has no queen.
        let position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
        server.check(&format!("/chess computer:easy first:{first} position:{position}; /game draw"), wanted).await;
    }
}
