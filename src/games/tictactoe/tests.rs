use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::TicTacToe;
use super::rules::{Cell, Illegal};
use crate::chance::Chance;
use crate::chat::{Style, english};
use crate::games::{Draw, Ending, Game, Level, Opponent, Options, Reason, Status, Verdict, View};
use crate::search::Budget;

fn after(moves: &str) -> Result<TicTacToe, Illegal> {
    TicTacToe::start(&Options::of("position", moves), 2, &mut Chance::seeded(0))
}

fn play(game: &TicTacToe, cell: Cell) -> TicTacToe {
    game.play(&cell, &mut Chance::replay(&[])).unwrap()
}

/// A position, by plain minimax over the rules.
#[derive(Clone)]
struct Solved {
    game: TicTacToe,
    /// For X.
    value: i32,
    /// How many games from here X wins, O wins and are drawn.
    games: [u64; 3],
}

fn solve(game: TicTacToe, known: &mut HashMap<String, Solved>) -> Solved {
    if let Some(solved) = known.get(&game.grid.to_string()) {
        return solved.clone();
    }
    let children: Vec<Solved> = game.moves().into_iter().map(|cell| solve(play(&game, cell), known)).collect();
    let values = children.iter().map(|child| child.value);
    let totals = [0, 1, 2].map(|result| children.iter().map(|child| child.games[result]).sum());
    let (value, games) = match game.status() {
        Status::Turn(0) => (values.max().unwrap(), totals),
        Status::Turn(_) => (values.min().unwrap(), totals),
        Status::Over(ending) => [(1, [1, 0, 0]), (-1, [0, 1, 0]), (0, [0, 0, 1])][ending.winner().unwrap_or(2)],
    };
    known.entry(game.grid.to_string()).or_insert(Solved { game, value, games }).clone()
}

#[test]
fn counts_match_the_published_ones() {
    let mut known = HashMap::new();
    assert_eq!(solve(after("").unwrap(), &mut known).games, [131_184, 77_904, 46_080]);
    assert_eq!(known.len(), 5478);
    assert_eq!(after("").unwrap().perft(6), 54_720);
}

#[test]
fn in_every_position_expert_keeps_the_value_and_hard_wins_or_blocks() {
    let mut known = HashMap::new();
    solve(after("").unwrap(), &mut known);
    let can_win = |game: &TicTacToe| game.moves().into_iter().any(|cell| !play(game, cell).winning_line().is_empty());
    for Solved { game, value, .. } in known.values() {
        let Some(seat) = game.status().turn() else { continue };
        let choose = |level| game.choose(level, &Budget::counted(Duration::ZERO), &mut Chance::seeded(1)).unwrap();
        let expert = choose(Level::Expert);
        assert_eq!(known[&play(game, expert.mv).grid.to_string()].value, *value, "{}", game.grid);
        assert_eq!(expert.proven, Some(Verdict::of(if seat == 0 { *value } else { -value })));

        let hard = play(game, choose(Level::Hard).mv);
        assert_eq!(!hard.winning_line().is_empty(), can_win(game), "{}", game.grid);
        assert!(!can_win(&hard) || game.moves().into_iter().all(|cell| can_win(&play(game, cell))), "{}", game.grid);
    }
}

#[test]
fn the_ninth_mark_wins_or_draws() {
    assert_eq!(
        after("1 2 3 5 4 6 8 7 9").unwrap().status(),
        Status::Over(Ending::drawn(Reason::from_english("the board is full")))
    );
    let two_lines = after("1 2 3 4 7 6 9 8 5").unwrap();
    assert_eq!(two_lines.status(), Status::Over(Ending::won(0, Reason::from_english("three in a row"))));
    let rows = two_lines.draw(&View { names: &[], draft: "", flipped: false }).rows;
    let marked = rows.iter().flat_map(|row| match row {
        crate::chat::Row::Buttons(buttons) => buttons.iter().map(|button| button.style == Style::Success),
        other => panic!("{other:?}"),
    });
    assert!(marked.eq((0..9).map(|cell| cell % 2 == 0)));
}

#[test]
fn squares_and_numbers_mix_and_a_bad_one_is_named() {
    assert_eq!(after("B2, a1 c1"), after("51c1"));
    let reason = |moves| after(moves).map_err(english).unwrap_err();
    assert_eq!(reason("5 b2"), "move 2 of that position cannot be played: b2 is taken, so choose an empty square");
    assert!(reason("a1 d1").contains("a1 (top left) to c3"));
    assert!(reason("1 4 2 5 3 6").ends_with("already over"));
}

#[test]
fn hints_say_why() {
    let hint = |moves| {
        let hint = after(moves).unwrap().hint(&Budget::counted(Duration::ZERO)).unwrap();
        format!("{} {}", hint.mv, hint.reason.english())
    };
    assert_eq!(hint("1 4 2 5"), "c1 It makes three in a row.");
    assert_eq!(hint("1 5 2"), "c1 It blocks three in a row.");
    assert_eq!(hint("1 5 9 3"), "a3 It threatens two lines at once, and only one can be blocked.");
    assert_eq!(hint("1"), "b2 It keeps the draw safe. Nothing wins against best play.");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_position_is_refused_or_consistent(text in "([a-d]?[0-9][ ,]?){0,10}\\PC{0,2}") {
        if let Ok(game) = after(&text) {
            prop_assert_eq!(game.moves().is_empty(), game.status().turn().is_none());
        }
    }
}
