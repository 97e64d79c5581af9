//! Proving that a goal can be reached within so many plies, by trying every defence. Nothing is estimated.

use std::cmp::Reverse;

use super::{Budget, MOST, Node, Score};

pub struct Exhaustive<'a, N> {
    /// By how much the side to move is ahead.
    pub material: fn(&N) -> Score,
    pub budget: &'a Budget,
}

impl<N: Node> Exhaustive<'_, N> {
    /// Whether the side that has just moved to `node` reaches `target` with `plies` more; none if the budget runs out.
    ///
    /// The target is a win, or a lead in material that lasts through the captures that follow.
    pub fn secures(&self, node: &N, plies: usize, target: Score) -> Option<bool> {
        self.reaches(node, plies, 1 - target).map(|is_refuted| !is_refuted)
    }

    fn reaches(&self, node: &N, plies: usize, target: Score) -> Option<bool> {
        if self.budget.tick() {
            return None;
        }
        if let Some(result) = node.result() {
            return Some(result >= target);
        }
        let mut moves = Vec::new();
        if plies > 0 || node.is_forced() {
            node.moves(&mut moves);
            if moves.is_empty() {
                return Some(node.when_stuck() >= target);
            }
        } else if (self.material)(node) >= target {
            return Some(true);
        } else {
            node.noisy_moves(&mut moves);
        }
        if plies == 0 && target.abs() > MOST {
            return Some(target < 0);
        }
        moves.sort_by_cached_key(|&mv| Reverse((node.is_noisy(mv), node.priority(mv))));
        for mv in moves {
            if self.secures(&node.play(mv), plies.saturating_sub(1), target)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
