//! Which commands and controls a server's rules stop, and which they must leave working.

use super::server::Server;
use crate::features::ALL;
use crate::host::Scope;

#[test]
fn only_these_commands_ignore_the_channel_list() {
    let unconfined = ALL.commands().filter(|(_, scope)| matches!(scope, Scope::Everywhere | Scope::Managers));
    let mut roots: Vec<_> = unconfined.map(|(command, _)| command.root()).collect();
    roots.dedup();
    assert_eq!(roots, ["move", "game", "tournament", "help", "settings", "privacy", "admin"]);
}

#[tokio::test]
async fn a_switch_stops_every_way_to_start_its_game_but_not_one_under_way() {
    let mut server = Server::new().await;
    server.enter("in #2; /tictactoe; in #3; /help; in #1; /tictactoe opponent:@bob first:me; as bob; Accept").await;
    server.enter("as ann; /admin games off:tictactoe").await;
    server.check("a1", "bob's turn").await;
    for lines in ["/tictactoe", "Resign; Confirm; Rematch", "in #2; easy", "as bob; Join", "as ann; in #3; Tic-tac-toe"]
    {
        server.check(lines, "/tictactoe is switched off").await;
    }
    server.check("as cy; in #1; Rematch", "You are not in this game").await;
    server.check("as ann; in #2; Cancel", "was cancelled").await;
}
