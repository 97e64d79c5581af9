//! Tournaments through the commands and buttons, with all that can interrupt one.

use super::server::Server;
use crate::chat::{HOUR, MINUTE};

/// Tic-tac-toe among these, who join in this order and so are seeded in it.
async fn started(options: &str, players: &str) -> Server {
    let mut server = Server::new().await;
    server.enter(&format!("/tournament new game:tictactoe {options}")).await;
    for player in players.split(' ') {
        server.enter(&format!("as {player}; Join")).await;
    }
    server.enter("as ann; Start").await;
    server
}

fn begin(first: &str, second: &str) -> String {
    format!("as {first}; Play; as {second}; Play")
}

/// The first of them must be the one who moves first.
fn game(first: &str, second: &str, moves: &str) -> String {
    let moves =
        moves.split(' ').zip([first, second].into_iter().cycle()).map(|(mv, by)| format!("as {by}; /move {mv}"));
    [begin(first, second)].into_iter().chain(moves).collect::<Vec<_>>().join("; ")
}

const WIN: &str = "a1 b1 a2 b2 a3";
const DRAW: &str = "b2 a1 a2 c2 b1 b3 c1 a3 c3";

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_and_settles_two_draws_by_seed() {
    let mut server = Server::new().await;
    server.enter("as cy; /tictactoe opponent:@dan first:me; as dan; Accept").await;
    server.enter("as cy; a1; as dan; b1; as cy; a2; as dan; b2; as cy; a3").await;
    server.enter("as ann; /tournament new game:tictactoe name:Cup; Join; as bob; Join; as cy; Join").await;
    server.check("as ann; Start", "cy has a bye").await;
    server.check(&game("bob", "ann", DRAW), "ann vs bob (replay)").await;
    server.check(&game("ann", "bob", DRAW), "Final").await;
    server.check("as bob; Play", "You are out of this tournament").await;
    server.check(&format!("{}; Resign; Confirm", begin("cy", "ann")), "Champion: cy").await;
    server.check("/stats user:@cy", "Cup · Tournament champion · Tic-tac-toe · 3 players").await;
    assert_eq!(
        server.count("SELECT count(*) FROM results WHERE board = 'ladder'").await,
        6,
        "the unplayed final is rated"
    );
}

#[tokio::test]
async fn no_clock_runs_until_both_have_pressed_play_and_a_no_show_is_not_paired_until_they_return() {
    let mut server = started("format:swiss", "ann bob cy dan").await;
    server.check("Play", "When cy presses Play").await;
    server.check("wait 4m", "@cy @bob @dan: Tic-tac-toe · your game is waiting").await;
    assert_eq!(server.count("SELECT count(*) FROM sessions").await, 0);
    server.enter(&game("dan", "bob", WIN)).await;
    let shown = server.check("wait 1m", "Round 2 of 3").await;
    assert!(shown.contains("@cy: Tic-tac-toe · you did not press Play") && shown.contains("bob has a bye"), "{shown}");
    server.check("as cy; Play", "ping you when the next round begins").await;
    server.check("as eve; Join", "eve").await;
    let shown = server.check(&game("ann", "dan", WIN), "Round 3 of 3").await;
    assert!(shown.contains("cy has a bye") && shown.contains("eve 0.5"), "{shown}");
    server.check("as fay; /tournament show; Play", "not in this tournament").await;
    server.check("wait 5m", "Champion: ann").await;
}

#[tokio::test]
async fn a_restart_between_any_two_steps_changes_nothing() {
    let mut server = Server::new().await;
    let steps = format!(
        "/tournament new game:tictactoe starts:in 2m; Join; as bob; Join; wait 2m; {}",
        game("ann", "bob", WIN)
    );
    let mut person = "as ann";
    for step in steps.split("; ") {
        if step.starts_with("as ") {
            person = step;
            continue;
        }
        let card = if step.starts_with('/') { "" } else { "/tournament show; " };
        server.enter(&format!("{person}; {card}{step}")).await;
        server = server.restart().await;
    }
    server.check("/tournament show", "Champion: ann").await;
}

#[tokio::test]
async fn whoever_leaves_or_is_erased_loses_their_game_and_the_rest_finish() {
    for leaving in ["/tournament leave", "Leave; Confirm", "/privacy erase; Confirm"] {
        for before in ["as ann".to_owned(), begin("bob", "ann")] {
            let mut server = started("", "ann bob").await;
            server.enter(&format!("{before}; {leaving}; wait 1s")).await;
            let shown = server.check("as bob; /tournament show", "Champion: bob").await;
            assert_eq!(shown.contains("ann"), !leaving.contains("erase"), "{shown}");
        }
    }
    let mut server = Server::new().await;
    server
        .enter("/tournament new game:chess; Join; as bob; Join; as guest; Join; as ann; /privacy erase; Confirm")
        .await;
    server.check("as guest; Start", "bob vs guest").await;
}

#[tokio::test]
async fn a_game_without_a_result_is_replayed_in_a_knockout_and_scores_nothing_in_a_swiss() {
    let mut server = started("", "ann bob").await;
    server.check(&format!("{}; as cy; /game end game:b23", begin("ann", "bob")), "bob vs ann (replay)").await;
    server.enter(&begin("bob", "ann")).await;
    server.sql("UPDATE sessions SET state = '!' || state WHERE id = 2").await;
    server.check("/move a1; wait 5m", "Champion: ann").await;

    let mut server = started("rounds:1", "ann bob cy dan").await;
    server.check(&format!("{}; as eve; /game end game:b23", begin("ann", "cy")), "ann vs cy: no result").await;
    let shown = server.check(&game("dan", "bob", DRAW), "Champion: bob").await;
    assert!(shown.contains("ann 0.0"), "{shown}");
}

#[tokio::test]
async fn a_champion_has_scored_against_somebody_and_has_not_been_erased() {
    let mut server = started("rounds:1", "ann bob cy").await;
    server.check(&game("ann", "bob", DRAW), "Champion: ann").await;
    let mut server = started("rounds:1", "ann bob cy dan").await;
    server.enter(&format!("{}; /privacy erase; Confirm", game("ann", "cy", WIN))).await;
    server.check(&game("dan", "bob", WIN), "Champion: dan").await;
    let mut server = Server::new().await;
    server.enter("/tournament new game:royale rounds:1 clock:slow; Join; as bob; Join; as ann; Start").await;
    server.check(&format!("{}; wait 2d", begin("ann", "bob")), "with no champion").await;
}

#[tokio::test]
async fn a_late_entry_gives_a_small_swiss_more_rounds() {
    let mut server = started("format:swiss", "ann bob").await;
    server.check("as cy; Join", "Round 1 of 3").await;
}

#[tokio::test]
async fn a_game_that_outlasts_its_tournament_is_finished_and_changes_nothing() {
    let mut server = started("rated:false", "ann bob").await;
    server.check(&format!("{}; /game end game:b23", begin("ann", "bob")), "another moderator must end it").await;
    server.check("/tournament end; Resign; Confirm", "ann wins by resignation").await;
    server.check("Next game", "That tournament is over").await;
    assert!(!server.check("/tournament show", "A moderator ended it").await.contains("Champion"));
}

#[tokio::test]
async fn the_right_one_of_several_is_found() {
    let mut server = Server::new().await;
    server
        .enter("/tournament new game:chess name:2; /tournament new game:othello name:Coupe d'été; as bob; Join")
        .await;
    for line in ["/tournament show tournament:2", "/tournament show tournament:coupe d'ete", "/tournament leave"] {
        server.check(line, "Othello").await;
    }
}

#[tokio::test]
async fn the_card_of_a_quiet_arena_is_drawn_again_in_case_it_was_deleted() {
    started("minutes:30", "ann bob").await.check("wait 150s", "Arena tournament").await;
}

#[tokio::test]
async fn nobody_can_spin_a_game_out_or_get_help() {
    let mut server = Server::new().await;
    server.enter("/tournament new game:connect4 rated:false; Join; as bob; Join; as ann; Start").await;
    server.enter(&begin("ann", "bob")).await;
    for help in ["/game hint", "/game undo"] {
        server.check(&format!("as ann; {help}"), "no hints or take-backs in a tournament").await;
    }
    for column in 1..=4 {
        server.enter(&format!("as ann; wait 270s; /move {}; as bob; /move {}", 1 + column % 2, 3 + column % 2)).await;
    }
    server.check("as ann; /game show", "ann's turn. Time runs out in 2 minutes").await;
    server.check("wait 2m", "Champion: bob").await;
}

#[tokio::test]
async fn an_arena_pairs_whoever_is_free_and_drops_games_that_end_late() {
    let mut server = started("minutes:10", "ann bob cy dan").await;
    server.enter(&format!("{}; {}", begin("cy", "dan"), game("ann", "bob", WIN))).await;
    server.check("as ann; Next game; as bob; Play", "waiting for an opponent").await;
    server.check("wait 1m", "bob's turn").await;
    server.check("as eve; Join; Play; as fay; Join; Play", "X eve vs O fay").await;
    server.check("as bob; /tournament leave", "ann* ").await;
    server.check("wait 9m", "Champion: ann").await;
}

#[tokio::test]
async fn a_league_waits_days_and_calls_each_move() {
    let mut server = started("clock:slow", "ann bob").await;
    server.enter("Play; wait 47h").await;
    server.check("as bob; Play", "@ann: your game of Tic-tac-toe has started").await;
    server.check("wait 2d; as ann; Play; b2", "@bob: it is your turn").await;
    server.check("wait 3d", "Champion: ann").await;
}

#[tokio::test]
async fn nobody_forfeits_a_round_that_they_were_not_called_to() {
    let mut server = Server::new().await;
    server.enter("/tournament new game:chess starts:1m; Join; as bob; Join").await;
    server.pass_undelivered(HOUR).await;
    assert!(server.catch_up().await.contains("@ann @bob: Chess · Final"));
    server.pass_undelivered(4 * MINUTE).await;
    server.check(&begin("ann", "bob"), "ann's turn").await;
}

#[tokio::test]
async fn one_that_is_switched_off_can_be_finished_and_one_that_never_starts_is_deleted() {
    let mut server = started("", "ann bob").await;
    server.enter("/tournament new game:chess starts:1h; /admin games off:tournament").await;
    server.check("/tournament new game:chess", "switched off").await;
    server.check("/tournament show", "several tournaments here").await;
    server.check("as guest; /tournament end tournament:1", "Only a moderator").await;
    server.check(&format!("/tournament show tournament:#1; {}", game("ann", "bob", WIN)), "Champion: ann").await;
    server.check("wait 1h", "@ann: Chess · the tournament is called off").await;
    server.enter("wait 1d").await;
    assert_eq!(server.count("SELECT count(*) FROM tournaments").await, 1);
}
