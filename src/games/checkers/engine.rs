//! Checkers as the shared search sees it.

use super::bitboard::{Bitboard, Move};
use super::evaluation::evaluate;
use super::rules::{Checkers, IDLE_PLIES};
use crate::chance::Chance;
use crate::games::Game;
use crate::search::{Budget, DRAW, Found, Node, Score, Skill, search, search_among};

#[derive(Clone, Copy)]
pub struct SearchNode {
    pub position: Bitboard,
    /// Plies since the last capture or man's move.
    idle: usize,
}

pub fn best_move(game: &Checkers, skill: Skill, budget: &Budget, chance: &mut Chance) -> Option<Found<Move>> {
    game.status().turn()?;
    searched(game, |root, earlier| search(root, earlier, skill, budget, chance))
}

pub fn best_among(game: &Checkers, among: &[Move], skill: Skill, budget: &Budget) -> Option<Found<Move>> {
    searched(game, |root, earlier| search_among(root, among.to_vec(), earlier, skill, budget, &mut Chance::seeded(0)))
}

fn searched(game: &Checkers, search: impl FnOnce(&SearchNode, &[u64]) -> Option<Found<Move>>) -> Option<Found<Move>> {
    let root = SearchNode::of(game);
    let found = search(&root, &Vec::from_iter(game.earlier.iter().map(key)))?;
    // Keys leave out the idle count, so a win that might outlast it is not certain.
    let is_in_time = found.moves_to_end().is_none_or(|moves| root.idle + 2 * moves as usize <= IDLE_PLIES + 1);
    Some(Found { is_proven: found.is_proven && is_in_time, ..found })
}

impl SearchNode {
    pub fn of(game: &Checkers) -> SearchNode {
        SearchNode { position: game.position, idle: game.earlier.len() }
    }
}

impl Node for SearchNode {
    type Move = Move;

    const REDUCES_LATE_MOVES: bool = true;
    const FUTILITY_MARGIN: Option<Score> = Some(60);

    fn moves(&self, moves: &mut Vec<Move>) {
        self.position.add_moves(moves);
    }

    fn play(&self, mv: Move) -> SearchNode {
        SearchNode {
            position: self.position.after(mv),
            idle: if self.position.is_reversible(mv) { self.idle + 1 } else { 0 },
        }
    }

    /// A lead shrinks as the forty-move draw nears, so that the leader makes progress.
    fn evaluate(&self) -> Score {
        let fading = 2 * IDLE_PLIES as Score;
        evaluate(&self.position) * (fading - self.idle as Score) / fading
    }

    fn key(&self) -> u64 {
        key(&self.position)
    }

    fn code(mv: Move) -> u16 {
        u16::from(mv.from().index()) * 64 + u16::from(mv.to().index())
    }

    fn result(&self) -> Option<Score> {
        if self.position.can_move() { (self.idle >= IDLE_PLIES).then_some(DRAW) } else { Some(self.when_stuck()) }
    }

    fn priority(&self, mv: Move) -> i32 {
        let captures = if mv.captured() == 0 { 0 } else { mv.route().len() as i32 };
        4000 * (captures + i32::from(self.position.crowns(mv)))
    }

    fn is_noisy(&self, mv: Move) -> bool {
        mv.captured() != 0
    }

    fn is_forced(&self) -> bool {
        self.position.must_capture()
    }

    fn reversible_plies(&self) -> usize {
        self.idle
    }
}

fn key(position: &Bitboard) -> u64 {
    let mix = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    [position.pieces[0], position.pieces[1], position.kings, position.turn as u64]
        .into_iter()
        .fold(0x243f_6a88_85a3_08d3, mix)
}
