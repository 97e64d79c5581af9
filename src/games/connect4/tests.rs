use std::time::Duration;

use super::Connect4;
use super::rules::Column;
use crate::chance::Chance;
use crate::chat::english;
use crate::games::{Decision, Game, Level, Opponent, Options, Verdict};
use crate::search::Budget;

fn after(moves: &str) -> Connect4 {
    Connect4::start(&Options::of("position", moves), 2, &mut Chance::seeded(0)).unwrap()
}

fn choose(moves: &str, level: Level, millis: u64, seed: u64) -> Decision<Column> {
    let budget = Budget::counted(Duration::from_millis(millis));
    after(moves).choose(level, &budget, &mut Chance::seeded(seed)).unwrap()
}

#[test]
fn a_position_is_read_from_the_solvers_link_or_any_list() {
    for typed in ["http://connect4.gamesolver.org/en/?pos=44352", "4-4-3-5-2", "[4, 4, 3, 5, 2]", "1. 4 4 2. 3 5 3. 2"]
    {
        assert_eq!(after(typed), after("44352"), "{typed}");
    }
    let without_moves = Options::of("position", "https://connect4.gamesolver.org/en/");
    assert!(
        Connect4::start(&without_moves, 2, &mut Chance::seeded(0))
            .map_err(english)
            .unwrap_err()
            .contains("no position")
    );
}

#[test]
fn the_expert_opens_in_the_centre_from_the_book() {
    assert_eq!(choose("", Level::Expert, 0, 0), Decision { mv: Column(3), proven: Some(Verdict::Win) });
    assert_eq!(choose("3", Level::Expert, 0, 0).proven, Some(Verdict::Draw));
    assert_eq!(choose("4", Level::Expert, 0, 0).proven, Some(Verdict::Loss));
}

#[test]
fn the_expert_agrees_with_another_solver() {
    let mut judge = connect_four_ai::Solver::empty();
    let mut verdicts = Vec::new();
    for seed in 0..40 {
        let mut moves = String::new();
        while moves.len() < 20 + seed as usize / 2 && after(&moves).status().turn().is_some() {
            moves += &choose(&moves, Level::Medium, 1, seed + 100 * moves.len() as u64).mv.to_string();
        }
        let Ok(position) = connect_four_ai::Position::from_moves(&moves) else { continue };
        let values = judge.get_all_move_scores(&position).map(|score| score.map(|score| Verdict::of(score.into())));
        let Decision { mv, proven } = choose(&moves, Level::Expert, 1000, seed);
        let best = values.into_iter().max().flatten();
        assert_eq!((proven, values[usize::from(mv.0)]), (best, best), "{moves}");
        verdicts.extend(best);
    }
    assert!([Verdict::Loss, Verdict::Draw, Verdict::Win].iter().all(|verdict| verdicts.contains(verdict)));
}

#[test]
fn a_proof_cut_short_is_not_claimed() {
    assert_eq!(choose("444441111", Level::Expert, 1, 0).proven, None);
}

#[test]
fn hard_and_expert_win_and_block_with_no_budget() {
    for (level, seed) in
        [Level::Hard, Level::Expert].into_iter().flat_map(|level| (0..5).map(move |seed| (level, seed)))
    {
        assert_eq!(choose("171717", level, 0, seed).mv, Column(0));
        assert_eq!(choose("17171", level, 0, seed).mv, Column(0));
        assert_eq!(choose("4444445517171", level, 0, seed).mv, Column(0));
    }
}

#[test]
fn easy_usually_blocks_but_not_always() {
    let blocks = (0..100).filter(|&seed| choose("17171", Level::Easy, 10, seed).mv == Column(0)).count();
    assert!((55..90).contains(&blocks), "{blocks}");
}

#[test]
fn hints_say_why() {
    let hint = |moves| after(moves).hint(&Budget::counted(Duration::from_millis(50))).unwrap().reason.english();
    assert_eq!(hint("171717"), "It makes four in a row.");
    assert!(hint("17171").starts_with("It blocks four in a row."));
    assert_eq!(
        hint("4455"),
        "It leaves your opponent no way to stop four in a row. It is a proven win, within 2 of your moves."
    );
    assert_eq!(
        hint(""),
        "More lines run through the centre than any other column. It is a proven win, within 21 of your moves."
    );
}
