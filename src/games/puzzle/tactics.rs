//! Puzzles in games with captures, whose goal is material or a quick win.
//!
//! The engine finds a line in which each of the solver's moves wins and no other comes near. A search that tries every
//! defence then proves that each reaches the goal in time, and that no other does.

use super::{Goal, thousands_of_nodes};
use crate::chance::Chance;
use crate::search::{Exhaustive, Found, MOST, Node, Score, Skill, WIN, search_among};

const NODES_FOR_A_PROOF: u64 = 6000;

pub struct Tactics<N> {
    /// By how much the side to move is ahead.
    pub material: fn(&N) -> Score,
    /// The material to be won, besides any that the solver is behind.
    pub gain: Score,
    /// By the engine's estimate, the solver's move is worth at least this, and any other at most `not_winning`.
    pub winning: Score,
    pub not_winning: Score,
    pub most_moves: usize,
    /// The depth and the thousands of nodes for each search: first to find a line cheaply, and then to check it.
    pub efforts: &'static [(u8, u64)],
}

impl<N: Node<Move: PartialEq> + Clone> Tactics<N> {
    /// `suits` is asked before each greater effort, so that little is spent on a line that would not do.
    pub fn solve(&self, root: &N, suits: impl Fn(Goal, &[N::Move]) -> bool) -> Option<(Goal, Vec<N::Move>)> {
        let mut found = None;
        for effort in self.efforts.iter().copied() {
            found = Some(self.line(root, effort).filter(|(goal, line)| suits(*goal, line))?);
        }
        found.filter(|(goal, line)| self.is_proven(root, *goal, line) == Some(true))
    }

    /// The lead in material that the solver must reach.
    pub fn target(&self, root: &N) -> Score {
        (self.material)(root).max(0) + self.gain
    }

    fn line(&self, root: &N, (depth, nodes): (u8, u64)) -> Option<(Goal, Vec<N::Move>)> {
        let best_of = |node: &N, moves: Vec<N::Move>, nodes: u64| -> Option<Found<N::Move>> {
            search_among(
                node,
                moves,
                &[],
                Skill { depth, noise: 0 },
                &thousands_of_nodes(nodes),
                &mut Chance::seeded(0),
            )
        };
        let (mut node, mut line, mut is_for_the_win) = (root.clone(), Vec::new(), None);
        for moves in 1..=self.most_moves {
            let best = best_of(&node, node.all_moves(), nodes / 2).filter(|best| best.score >= self.winning)?;
            let wins = best.score > MOST;
            if *is_for_the_win.get_or_insert(wins) != wins {
                return None;
            }
            line.push(best.mv);
            if best.moves_to_end() == Some(1) {
                return Some((Goal::Win { moves }, line));
            }
            let others = node.all_moves().into_iter().filter(|&mv| mv != best.mv).collect();
            if best_of(&node, others, nodes).is_some_and(|second| second.score > self.not_winning) {
                return None;
            }
            node = node.play(best.mv);
            let (target, budget) = (self.target(root), &thousands_of_nodes(nodes));
            let has_gained = !wins && -(self.material)(&node) >= target;
            if has_gained && (Exhaustive { material: self.material, budget }).secures(&node, 0, target)? {
                return Some((Goal::Material { moves }, line));
            }
            let reply = match node.all_moves()[..] {
                [only] => only,
                _ => best_of(&node, node.all_moves(), nodes / 2)?.mv,
            };
            line.push(reply);
            node = node.play(reply);
        }
        None
    }

    fn is_proven(&self, root: &N, goal: Goal, line: &[N::Move]) -> Option<bool> {
        let target = if matches!(goal, Goal::Win { .. }) { WIN } else { self.target(root) };
        let search = Exhaustive { material: self.material, budget: &thousands_of_nodes(NODES_FOR_A_PROOF) };
        let mut node = root.clone();
        for (ply, &played) in line.iter().enumerate() {
            let left = line.len() - 1 - ply;
            let is_checked = ply % 2 == 0 && (left > 0 || target != WIN);
            for mv in node.all_moves().into_iter().filter(|_| is_checked) {
                if search.secures(&node.play(mv), left, target)? != (mv == played) {
                    return Some(false);
                }
            }
            node = node.play(played);
        }
        Some(true)
    }
}

/// Each of the solver's moves, with the position that it is played in.
pub fn solvers_moves<N: Node + Clone>(root: &N, line: &[N::Move]) -> Vec<(N, N::Move)> {
    let step = |node: &mut N, &mv: &N::Move| Some((std::mem::replace(node, node.play(mv)), mv));
    line.iter().scan(root.clone(), step).step_by(2).collect()
}
