//! Choosing a move by searching ever deeper until the budget is spent.

use std::cmp::Reverse;

use super::alpha_beta::{AlphaBeta, Window};
use super::{Budget, LOSS, MOST, Node, Score, WIN};
use crate::chance::Chance;

/// Searched whatever the budget, so that a win or a block in one is never missed.
const LEAST_DEPTH: u8 = 2;

/// How well to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// In plies.
    pub depth: u8,
    /// Each move is overrated by a random amount up to this. A forced result is never misjudged.
    pub noise: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<M> {
    pub mv: M,
    /// For the mover, without noise.
    pub score: Score,
    /// Whether the score's sign is the result of perfect play.
    pub is_proven: bool,
}

/// The best move, or one of the best at random; none if the game is over. `earlier` has the keys
/// of the positions before `root`, oldest first, for games with repetition.
pub fn search<N: Node>(
    root: &N,
    earlier: &[u64],
    skill: Skill,
    budget: &Budget,
    chance: &mut Chance,
) -> Option<Found<N::Move>> {
    let moves = root.all_moves();
    // A lone move is searched only a little, for its score.
    let depth = if moves.len() == 1 { skill.depth.min(2 * LEAST_DEPTH) } else { skill.depth };
    search_among(root, moves, earlier, Skill { depth, ..skill }, budget, chance)
}

/// The same, as if only these moves were legal.
pub fn search_among<N: Node>(
    root: &N,
    mut moves: Vec<N::Move>,
    earlier: &[u64],
    skill: Skill,
    budget: &Budget,
    chance: &mut Chance,
) -> Option<Found<N::Move>> {
    chance.shuffle(&mut moves);
    moves.sort_by_key(|&mv| Reverse(root.priority(mv)));
    let add_noise = |mv| Candidate { mv, bonus: chance.below(u32::from(skill.noise) + 1) as Score };
    let mut candidates: Vec<_> = moves.into_iter().map(add_noise).collect();

    let mut tree = AlphaBeta::new([earlier, &[root.key()]].concat(), budget);
    let mut found = Found { mv: candidates.first()?.mv, score: root.evaluate(), is_proven: false };
    for depth in 1..=skill.depth.clamp(1, Skill::BEST.depth) {
        tree.is_thorough = depth <= LEAST_DEPTH;
        let estimates = tree.estimates;
        if deepen(&mut tree, root, &mut candidates, depth.into(), &mut found).is_none() {
            break;
        }
        found.is_proven = tree.estimates == estimates || found.score.abs() > MOST;
        // Stopping at a distant win could mean never coming nearer to it.
        let is_settled = tree.estimates == estimates || WIN - found.score.abs() <= depth.into();
        if is_settled {
            break;
        }
    }
    Some(found)
}

struct Candidate<M> {
    mv: M,
    bonus: Score,
}

/// Brings the best candidate to the front. What is learnt before the budget runs out is kept.
fn deepen<N: Node>(
    tree: &mut AlphaBeta<N>,
    root: &N,
    candidates: &mut [Candidate<N::Move>],
    depth: i32,
    found: &mut Found<N::Move>,
) -> Option<()> {
    let mut to_beat = LOSS;
    for index in 0..candidates.len() {
        let Candidate { mv, bonus } = candidates[index];
        let child = root.play(mv);
        let alpha = if to_beat.abs() > MOST { to_beat } else { (to_beat - bonus).max(-MOST) };
        let window = Window { alpha, beta: WIN };
        let score = match index {
            0 => tree.reply(&child, depth, 0, window)?,
            _ => tree.scout(&child, depth, 0, 0, window)?,
        };
        if score > alpha {
            to_beat = if score.abs() > MOST { score } else { (score + bonus).min(MOST) };
            *found = Found { mv, score, is_proven: score > MOST };
            candidates[..=index].rotate_right(1);
        }
    }
    Some(())
}

impl Skill {
    pub const BEST: Skill = Skill { depth: 64, noise: 0 };
}

impl<M> Found<M> {
    pub fn map<T>(self, convert: impl FnOnce(M) -> T) -> Found<T> {
        Found { mv: convert(self.mv), score: self.score, is_proven: self.is_proven }
    }

    /// How many moves the winner needs, if the search saw the end.
    pub fn moves_to_end(&self) -> Option<Score> {
        (self.score.abs() > MOST).then(|| (WIN - self.score.abs() + 1) / 2)
    }
}
