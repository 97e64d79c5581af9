//! Finding a game: the front page of `/help`, the lobby and pings.

use super::server::Server;

#[tokio::test]
async fn a_newcomer_can_start_everything_from_the_front_page() {
    let mut server = Server::new().await;
    server.check("/help; Play now; Connect 4", "ann's turn").await;
    server.check("/help; Play now; Farkle", "Computer (easy)").await;
    server.check("/help; Play now; High-Low", "fuel").await;
    assert!(!server.check("/help; Play a friend", "[Chess]").await.contains("High-Low"));
    server.check("Chess", "Anyone may join").await;
    server.check("/help; Adopt a pet; Rex; wolf", "There is no \"wolf\" to adopt").await;
    server.check("Adopt a pet; Rex;  Dragon ", "dragon").await;
    server.check("Adopt a pet", "You already have a pet").await;
    server.check("as bob; /help; Adopt a pet; Tom; ", "Tom").await;
    server.check("/leaderboard game:pet", "bob").await;
}

#[tokio::test]
async fn the_front_page_offers_nothing_that_is_switched_off() {
    let mut server = Server::new().await;
    server.enter("/admin games off:pet; /admin games off:chess").await;
    assert!(!server.check("/help", "[Play now]").await.contains("[Adopt a pet]"));
    assert!(!server.check("Play now", "[Othello]").await.contains("[Chess]"));
}

#[tokio::test]
async fn the_lobby_lists_open_seats_and_live_games_but_no_challenge() {
    let mut server = Server::new().await;
    server.check("/lobby", "No open seats, no live games.").await;
    server.enter("/chess; /othello opponent:@cy; /connect4 opponent:@bob first:me; as bob; Accept; as ann; 4").await;
    let listed = server.check("as dee; in #2; /lobby", "1 open seat, 1 live game.").await;
    assert!(listed.find("[Join]") < listed.find("[Watch]") && !listed.contains("Othello"), "{listed}");
    let watched = server.check("Watch", "bob's turn").await;
    assert!(watched.starts_with("(only you can see this)") && !watched.contains("[4]"), "{watched}");
    server.check("as bob; in #1; 5; as dee; in #2; Refresh", "ann's turn").await;
    server.enter("as eve; /lobby").await;
    server.check("as dee; Join", "@ann: your game of Chess has started").await;
    server.check("as eve; Join", "no longer open").await;
    server.check("Refresh", "No open seats, 2 live games.").await;
}

#[tokio::test]
async fn the_lobby_has_pages_and_a_switch() {
    let mut server = Server::new().await;
    server.enter(&["/chess"; 7].join("; ")).await;
    server.check("as bob; /lobby", "[Join#6]").await;
    assert!(!server.check("Next", "Page 2 of 2").await.contains("Join#2"));
    server.check("/admin games off:chess; Join", "/chess is switched off").await;
    server.check("/admin games off:lobby; /lobby", "/lobby is switched off").await;
}

#[tokio::test]
async fn pings_go_where_each_person_wants_them_even_after_a_restart() {
    let mut server = Server::new().await;
    server.enter("/settings pings:dm; as bob; /settings; Off").await;
    let mut server = server.restart().await;
    assert!(!server.enter("/connect4 opponent:@bob first:me clock:slow").await.contains("@bob:"));
    server.check("as bob; Accept", "(by DM) @ann: your game").await;
    assert!(!server.enter("as ann; 1").await.contains("@bob"));
    server.check("as bob; /settings pings:channel; /move 2", "(by DM) @ann: it is your turn").await;
    server.check("as ann; 1", "\n@bob: it is your turn").await;
}

#[tokio::test]
async fn a_rematch_request_pings_the_other_player_once() {
    let mut server = Server::new().await;
    server.enter("/tictactoe opponent:@bob; as bob; Accept; Resign; Confirm").await;
    server.check("Rematch", "@ann: bob wants a rematch at Tic-tac-toe.").await;
    assert!(!server.enter("Rematch").await.contains("@ann"));
}
