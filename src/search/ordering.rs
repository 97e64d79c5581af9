//! Which moves to try first: the sooner the best one comes, the more is pruned.

use super::Node;

const CODES: usize = 4096;
const HISTORY_LIMIT: i32 = 16_384;

const REMEMBERED: i32 = i32::MAX;
const GOOD_TRADE: i32 = 1 << 28;
const KILLER: i32 = 1 << 27;
const BAD_TRADE: i32 = -(1 << 28);

/// The quiet moves that have lately caused cutoffs: killer moves and the history heuristic.
pub struct Ordering {
    /// Two for each ply.
    killers: Vec<[Option<u16>; 2]>,
    /// For each side, by a move's code.
    history: Vec<i32>,
}

impl Ordering {
    pub fn new(plies: usize) -> Ordering {
        Ordering { killers: vec![[None; 2]; plies], history: vec![0; 2 * CODES] }
    }

    /// Higher is sooner.
    pub fn rank<N: Node>(&self, node: &N, mv: N::Move, ply: usize, remembered: Option<u16>) -> i32 {
        let code = N::code(mv);
        if remembered == Some(code) {
            return REMEMBERED;
        }
        let priority = node.priority(mv);
        if node.is_noisy(mv) {
            priority + if priority < 0 { BAD_TRADE } else { GOOD_TRADE }
        } else if self.killers[ply].contains(&Some(code)) {
            priority + KILLER
        } else {
            priority + self.history[slot(code, ply)]
        }
    }

    /// Notes that `code` refuted a line after the moves in `tried_before` had not.
    pub fn reward(&mut self, code: u16, tried_before: impl Iterator<Item = u16>, ply: usize, depth: i32) {
        let [latest, _] = self.killers[ply];
        if latest != Some(code) {
            self.killers[ply] = [Some(code), latest];
        }
        let bonus = (16 * depth * depth).min(HISTORY_LIMIT / 8);
        for (code, change) in tried_before.map(|code| (code, -bonus)).chain([(code, bonus)]) {
            let score = &mut self.history[slot(code, ply)];
            *score += change - *score * bonus / HISTORY_LIMIT;
        }
    }
}

fn slot(code: u16, ply: usize) -> usize {
    ply % 2 * CODES + usize::from(code) % CODES
}
