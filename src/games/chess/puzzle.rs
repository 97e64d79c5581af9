//! Which combinations make chess puzzles, and how hard they are.

use cozy_chess::{Board, Piece};

use super::engine::{evaluate, gain};
use super::moves::Move;
use super::position::{after, captured, in_check, is_checkmate, legal_moves, material_lead};
use super::rules::Chess;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::puzzle::tactics::{Tactics, solvers_moves};
use crate::games::puzzle::{Goal, HasPuzzles, thousands_of_nodes};
use crate::games::{Game, Level};
use crate::say;
use crate::search::{MOST, Node, Score, Skill, search_among};

const TACTICS: Tactics<Board> = Tactics {
    material: lead,
    gain: 2,
    winning: 300,
    // A check that only puts off the solution leads back to this position, which the engine takes for a draw.
    not_winning: -10,
    most_moves: 2,
    efforts: &[(3, 2), (7, 16), (16, 120), (24, 600)],
};
/// Beside a long mate there is nearly always a duller way to get ahead, which is part of what hides it.
const LONG_MATES: Tactics<Board> =
    Tactics { winning: MOST, not_winning: MOST, most_moves: 4, efforts: &[(6, 12), (12, 60)], ..TACTICS };
const AMATEUR: Skill = Skill { depth: 2, noise: 45 };
const SHUNS_TRADES_PERCENT: u32 = 80;
const SLIPS: usize = 24;
const WIDEST_LEAD: i32 = 6;
const FIRST_MOVE: u16 = 8;
/// With fewer pieces, the engine's estimates miss too many drawn endings.
const FEWEST_PIECES: u32 = 14;

impl HasPuzzles for Chess {
    const LAST_PLY: usize = 80;

    /// Combinations need a full board, so the players shun even trades, and a game without queens is abandoned.
    fn next_move(&self, _ply: usize, chance: &mut Chance) -> Option<Move> {
        let position = &self.position;
        if position.pieces(Piece::Queen).is_empty()
            || lead(position).abs() > WIDEST_LEAD
            || self.status().turn().is_none()
        {
            return None;
        }
        let mut moves = legal_moves(position);
        let is_trade = |&mv: &_| position.is_noisy(mv) && gain(position, mv) == 0;
        if !in_check(position) && chance.percent(SHUNS_TRADES_PERCENT) && !moves.iter().all(is_trade) {
            moves.retain(|mv| !is_trade(mv));
        }
        Some(Move::of(position, search_among(position, moves, &[], AMATEUR, &thousands_of_nodes(20), chance)?.mv))
    }

    /// Those that look best at a glance.
    fn slips(&self, _chance: &mut Chance) -> Vec<Move> {
        let position = &self.position;
        let mut moves = if lead(position) >= -1 { legal_moves(position) } else { Vec::new() };
        moves.retain(|&mv| gain(position, mv) >= 0);
        moves.sort_by_cached_key(|&mv| evaluate(&after(position, mv)));
        moves.into_iter().take(SLIPS).map(|mv| Move::of(position, mv)).collect()
    }

    fn puzzle_here(&self, level: Level) -> Option<(Goal, Vec<Move>)> {
        let root = &self.position;
        let is_middlegame = root.fullmove_number() >= FIRST_MOVE && root.occupied().len() >= FEWEST_PIECES;
        if !is_middlegame || in_check(root) || !(-WIDEST_LEAD..=1).contains(&lead(root)) {
            return None;
        }
        let target = TACTICS.target(root);
        let is_promising = !gains_at_once(root, target)
            && match level {
                Level::Easy | Level::Medium => gains_in_two(root, target, level == Level::Medium),
                Level::Hard | Level::Expert => {
                    mates_by_checks(root, LONG_MATES.most_moves) && !mates_by_checks(root, 2)
                }
            };
        if !is_promising {
            return None;
        }
        let tactics = if level >= Level::Hard { LONG_MATES } else { TACTICS };
        let (goal, line) = tactics.solve(root, |goal, line| {
            goal.moves() > 1 && !self.is_obvious(goal, line[0]) && suits(level, root, line)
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

/// Whether one capture or mate seems to reach the target.
fn gains_at_once(position: &Board, target: Score) -> bool {
    let wanted = target - lead(position);
    let gains = |mv| (position.is_noisy(mv) && gain(position, mv) >= wanted) || is_checkmate(&after(position, mv));
    legal_moves(position).into_iter().any(gains)
}

/// Whether that is so after some move and any reply. It is a hundred times quicker to ask than the engine.
fn gains_in_two(position: &Board, target: Score, may_be_quiet: bool) -> bool {
    legal_moves(position).into_iter().any(|mv| {
        let next = after(position, mv);
        if !(may_be_quiet || position.is_noisy(mv) || in_check(&next)) {
            return false;
        }
        let mut replies = legal_moves(&next);
        replies.sort_unstable_by_key(|reply| (reply.to != mv.to, !next.occupied().has(reply.to)));
        replies.into_iter().all(|reply| gains_at_once(&after(&next, reply), target))
    })
}

fn mates_by_checks(position: &Board, moves: usize) -> bool {
    let mut checks = legal_moves(position).into_iter().map(|mv| after(position, mv)).filter(in_check);
    checks.any(|next| {
        legal_moves(&next).into_iter().all(|reply| moves > 1 && mates_by_checks(&after(&next, reply), moves - 1))
    })
}

/// People look at checks and safe captures first, so a sacrifice or a quiet move is as hard as one more move.
fn suits(level: Level, root: &Board, line: &[cozy_chess::Move]) -> bool {
    let moves = solvers_moves(root, line);
    let is_hidden = |(position, mv): &(Board, cozy_chess::Move)| {
        gain(position, *mv) < 0 || (captured(position, *mv).is_none() && !in_check(&after(position, *mv)))
    };
    let (length, has_hidden) = (moves.len(), moves.iter().any(is_hidden));
    match level {
        Level::Easy => !has_hidden,
        Level::Medium => has_hidden,
        Level::Hard => length >= 3,
        Level::Expert => length + usize::from(has_hidden) >= 4,
    }
}
