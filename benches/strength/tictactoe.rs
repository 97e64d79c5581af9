//! Tic-tac-toe: the expert's move in every position, against plain minimax.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use parlor::Chance;
use parlor::games::{Level, Position, Status};

use crate::{duel, row};

pub fn measure(_reference: &Path) {
    let mut judged = HashMap::new();
    value(&duel::position("tictactoe", ""), &mut judged);
    let kept = judged.values().filter(|&&(_, is_kept)| is_kept).count();
    row("tictactoe", "Keeps the game's value, over all unfinished positions", &format!("{kept} of {}", judged.len()));
    duel::levels("tictactoe", 2000, Duration::from_secs(1));
}

/// For X. Notes each position's value, and whether the expert's move keeps it.
fn value(game: &Position, judged: &mut HashMap<String, (i32, bool)>) -> i32 {
    let seat = match game.status() {
        Status::Turn(seat) => seat,
        Status::Over(ending) => return ending.winner().map_or(0, |winner| if winner == 0 { 1 } else { -1 }),
    };
    let snapshot: serde_json::Value = serde_json::from_str(&game.save().expect("a snapshot")).expect("JSON");
    let board = snapshot["grid"].to_string();
    if let Some(&(value, _)) = judged.get(&board) {
        return value;
    }
    let chance = &mut Chance::seeded(judged.len() as u64);
    let chosen = duel::computer(Level::Expert, Duration::from_secs(3))(game, chance);
    let mut after = |mv: &String| value(&game.play(mv, chance).expect("a legal move").after, judged);
    let values: Vec<i32> = game.moves().iter().map(&mut after).collect();
    let best = if seat == 0 { values.into_iter().max() } else { values.into_iter().min() }.expect("a move");
    let is_kept = after(&chosen) == best;
    judged.insert(board, (best, is_kept));
    best
}
