//! Which combinations make chess puzzles, and how hard they are.

use cozy_chess::Board;

use super::engine::gain;
use super::moves::Move;
use super::position::{after, captured, in_check, material_lead};
use super::rules::Chess;
use crate::chat::Text;
use crate::games::puzzle::tactics::{Tactics, solvers_moves};
use crate::games::puzzle::{Goal, HasPuzzles};
use crate::games::{Game, Level};
use crate::say;

const TACTICS: Tactics<Board> = Tactics { material: lead, gain: 2, winning: 260, not_winning: 60, most_moves: 4 };
const FIRST_MOVE: u16 = 8;
/// With fewer pieces, the engine's estimates miss too many drawn endings.
const FEWEST_PIECES: u32 = 14;
/// Proving a longer way to win material takes too long.
const MOST_MOVES_FOR_MATERIAL: usize = 3;

impl HasPuzzles for Chess {
    fn puzzle_here(&self, level: Level) -> Option<(Goal, Vec<Move>)> {
        let root = &self.position;
        let is_middlegame = root.fullmove_number() >= FIRST_MOVE && root.occupied().len() >= FEWEST_PIECES;
        if !is_middlegame || in_check(root) || !(-3..=1).contains(&lead(root)) || self.status().turn().is_none() {
            return None;
        }
        let (goal, line) = TACTICS.solve(root, |goal, line| {
            let is_in_reach = matches!(goal, Goal::Win { .. }) || goal.moves() <= MOST_MOVES_FOR_MATERIAL;
            goal.moves() > 1 && is_in_reach && !self.is_obvious(goal, line[0]) && level_of(root, line) == level
        })?;
        let step =
            |position: &mut Board, &mv: &_| Some(Move::of(&std::mem::replace(position, after(position, mv)), mv));
        Some((goal, line.iter().scan(root.clone(), step).collect()))
    }

    fn word_goal(goal: Goal) -> Text {
        match goal {
            Goal::Win { moves } => say!("chess-goal-mate", moves),
            Goal::Material { moves } => say!("chess-goal-material", moves, pawns = TACTICS.gain),
        }
    }
}

impl Chess {
    /// Taking back, or taking what is simply left to be taken.
    fn is_obvious(&self, goal: Goal, first: cozy_chess::Move) -> bool {
        let is_free = matches!(goal, Goal::Material { .. }) && gain(&self.position, first) >= TACTICS.gain;
        is_free || self.is_recapture(first)
    }
}

fn lead(position: &Board) -> i32 {
    material_lead(position, position.side_to_move())
}

/// People look at checks and safe captures first, so a sacrifice or a quiet move is as hard as one more move.
fn level_of(root: &Board, line: &[cozy_chess::Move]) -> Level {
    let moves = solvers_moves(root, line);
    let is_hidden = |(position, mv): &&(Board, cozy_chess::Move)| {
        gain(position, *mv) < 0 || (captured(position, *mv).is_none() && !in_check(&after(position, *mv)))
    };
    match (moves.len(), moves.iter().filter(is_hidden).count()) {
        (..=2, 0) => Level::Easy,
        (..=2, _) => Level::Medium,
        (3, 0) => Level::Hard,
        _ => Level::Expert,
    }
}
