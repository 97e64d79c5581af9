//! Which moves to try first: the sooner the best one comes, the more is pruned.

use super::Node;

const CODES: usize = 4096;
const BEST_RECORD: i32 = 16_384;

const REMEMBERED: i32 = i32::MAX;
const GOOD_TRADE: i32 = 1 << 28;
const KILLER: i32 = 1 << 27;
const BAD_TRADE: i32 = -(1 << 28);

/// The quiet moves that have lately refuted others.
pub struct Ordering {
    /// Two for each ply.
    killers: Vec<[Option<u16>; 2]>,
    /// For each side, by a move's code.
    records: Vec<i32>,
}

impl Ordering {
    pub fn new(plies: usize) -> Ordering {
        Ordering { killers: vec![[None; 2]; plies], records: vec![0; 2 * CODES] }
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
            priority + self.records[slot(code, ply)]
        }
    }

    /// Notes that `code` refuted a line after the moves in `failed` had not.
    pub fn reward(&mut self, code: u16, failed: impl Iterator<Item = u16>, ply: usize, depth: i32) {
        let [latest, _] = self.killers[ply];
        if latest != Some(code) {
            self.killers[ply] = [Some(code), latest];
        }
        let bonus = (16 * depth * depth).min(BEST_RECORD / 8);
        for (code, change) in failed.map(|code| (code, -bonus)).chain([(code, bonus)]) {
            let record = &mut self.records[slot(code, ply)];
            *record += change - *record * bonus / BEST_RECORD;
        }
    }
}

fn slot(code: u16, ply: usize) -> usize {
    ply % 2 * CODES + usize::from(code) % CODES
}
