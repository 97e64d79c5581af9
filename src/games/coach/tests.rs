use std::time::Duration;

use super::*;
use crate::chance::Chance;
use crate::console::render::Painter;
use crate::games::tictactoe::TicTacToe;
use crate::games::{Opponent, Options};

/// The review of `moves` played from `position` by Ann and Bob, as a terminal shows it.
pub fn reviewed<G: Opponent>(position: &str, moves: &str, millis: u64) -> String {
    shown(position, moves, millis, G::review)
}

fn shown<G: Game>(
    position: &str,
    moves: &str,
    millis: u64,
    review: impl FnOnce(&[Ply<G>], &View, &Budget) -> Vec<Text>,
) -> String {
    let chance = &mut Chance::seeded(0);
    let mut game = G::start(&Options::of("position", position), 2, chance).unwrap();
    let play = |typed| {
        let (before, mv) = (game.clone(), game.parse(typed).unwrap());
        game = game.play(&mv, chance).unwrap();
        Ply { seat: before.status().turn().unwrap(), before, mv: Some(mv), after: game.clone() }
    };
    let plies: Vec<Ply<G>> = moves.split_whitespace().map(play).collect();
    let view = View { names: &["Ann".into(), "Bob".into()], draft: "", flipped: false };
    let lines = review(&plies, &view, &Budget::counted(Duration::from_millis(millis)));
    Painter::default().text(&Text::join(lines, "\n"))
}

/// Of a game left after four moves, given each position's estimate for its mover.
fn estimated(scores: [Score; 5]) -> String {
    shown::<TicTacToe>("", "a1 b1 c1 a2", 1, |plies, view, budget| {
        turning_point(plies, view, budget, 100, |game, _| {
            let moves = game.moves();
            Some(Found { mv: *moves.last()?, score: scores[9 - moves.len()], is_proven: false })
        })
    })
}

#[test]
fn the_turning_point_is_the_last_mistake_that_mattered() {
    let review = reviewed::<TicTacToe>("", "a1 c3 b2 c1 b1 c2", 1000);
    let lines: Vec<&str> = review.lines().collect();
    assert_eq!(lines[0], "Turning point. Ann's 3rd move, b1, threw away the draw: c2 was a proven draw.");
    assert_eq!(lines[2], "Bob's 1st move, c3, threw away the draw: b2 was a proven draw.");
    assert!(lines[3].starts_with("Ann's 2nd move, b2, threw away the win: "), "{review}");
}

#[test]
fn a_game_without_a_mistake_has_no_turning_point() {
    assert!(reviewed::<TicTacToe>("", "5 1 3 7 4 6 2 8 9", 1000).starts_with("No turning point"));
    assert!(reviewed::<TicTacToe>("a1 b1", "b2 c3 a2 a3 c2", 1000).contains("would have stopped Ann"));
    assert_eq!(reviewed::<TicTacToe>("", "", 1000), "No move was played.");
    assert_eq!(reviewed::<TicTacToe>("", "b2", 0), "There was no time to study this game.");
}

#[test]
fn an_estimate_is_never_called_proven() {
    let (blunder, drift) = (estimated([0, 0, 300, -300, 300]), estimated([0, -50, 70, -80, 110]));
    assert!(blunder.starts_with("Turning point. Bob's 1st move, b1, gave away an even game: c3 would"), "{blunder}");
    assert!(drift.starts_with("No single move decided it. The costliest, by my estimate, was Bob's 2nd"), "{drift}");
    assert!(!blunder.contains("proven") && !drift.contains("proven"));
}

#[test]
fn moves_are_counted_in_ordinals() {
    for (number, ordinal) in [(1, "1st"), (2, "2nd"), (3, "3rd"), (4, "4th"), (11, "11th"), (13, "13th"), (22, "22nd")]
    {
        let played = say!("coach-played", name = "Ann", number, played = "d4");
        assert_eq!(played.english(), format!("Ann's {ordinal} move, d4"));
    }
}
