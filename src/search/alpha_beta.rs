//! The value of a position to a given depth: principal variation search, then quiescence.
//!
//! Pruning only ever replaces a line with an estimate, so a forced result is always a real one.

use std::cmp::Reverse;

use super::ordering::Ordering;
use super::table::{Bound, Entry, SOLVED, Table};
use super::{Budget, DRAW, LOSS, MOST, Node, Score};

const DEEPEST_PLY: usize = 120;
const DEEPEST_FUTILITY: i32 = 3;

/// Methods give `None` when the budget runs out, after which the search is of no more use.
pub struct AlphaBeta<'a, N: Node> {
    budget: &'a Budget,
    table: Table,
    ordering: Ordering,
    /// The keys of the game so far, then of the line being searched.
    line: Vec<u64>,
    generated: Vec<N::Move>,
    /// A list of moves for each ply, kept to save allocating.
    lists: Vec<Vec<(i32, N::Move)>>,
    /// How many values were not certain. A search that adds none is a proof.
    pub estimates: u64,
    /// Prunes nothing and always finishes, if need be by giving up on quiescence.
    pub is_thorough: bool,
}

/// Scores at or beyond either end need only be bounds.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl<'a, N: Node> AlphaBeta<'a, N> {
    pub fn new(line: Vec<u64>, budget: &'a Budget) -> Self {
        let (table, ordering, lists) = (Table::default(), Ordering::new(DEEPEST_PLY), vec![Vec::new(); DEEPEST_PLY]);
        AlphaBeta { budget, table, ordering, line, generated: Vec::new(), lists, estimates: 0, is_thorough: true }
    }

    /// What moving to `child` is worth, having first checked cheaply that it beats `alpha` at all.
    pub fn scout(&mut self, child: &N, depth: i32, reduction: i32, ply: usize, window: Window) -> Option<Score> {
        let narrow = Window { beta: window.alpha + 1, ..window };
        let mut score = self.reply(child, depth - reduction, ply, narrow)?;
        if score > window.alpha && reduction > 0 {
            score = self.reply(child, depth, ply, narrow)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.reply(child, depth, ply, window)?;
        }
        Some(score)
    }

    /// What moving to `child` is worth to the side that moves at `ply` with `depth` to go.
    pub fn reply(&mut self, child: &N, depth: i32, ply: usize, window: Window) -> Option<Score> {
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        self.value(child, depth - 1, ply + 1, window).map(|score| -score)
    }

    fn value(&mut self, node: &N, depth: i32, ply: usize, window: Window) -> Option<Score> {
        let is_over_budget = self.budget.tick();
        if is_over_budget && !self.is_thorough {
            return None;
        }
        if let Some(result) = node.result() {
            return Some(at_distance(result, ply));
        }
        let key = node.key();
        if self.line.iter().rev().take(node.reversible_plies()).any(|&earlier| earlier == key) {
            // One repetition does not yet end the game, so this is no proof.
            self.estimates += 1;
            return Some(DRAW);
        }
        if ply >= DEEPEST_PLY || (is_over_budget && depth <= 0) {
            self.generated.clear();
            node.moves(&mut self.generated);
            let is_stuck = self.generated.is_empty();
            return Some(if is_stuck { at_distance(node.when_stuck(), ply) } else { self.estimate(node) });
        }
        self.line.push(key);
        let score = match (node.is_forced(), depth) {
            (true, 1..) if !self.is_thorough => self.expand(node, depth + 1, ply, window, true),
            (is_forced, 1..) => self.expand(node, depth, ply, window, is_forced),
            (is_forced, _) => self.quiesce(node, ply, window, is_forced),
        };
        self.line.pop();
        score
    }

    fn expand(&mut self, node: &N, depth: i32, ply: usize, mut window: Window, is_forced: bool) -> Option<Score> {
        let (key, estimates, floor) = (node.key(), self.estimates, window.alpha);
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| i32::from(entry.depth) >= depth)
            && let Some(score) = entry.settles(window.alpha, window.beta, ply)
        {
            self.estimates += u64::from(entry.depth != SOLVED);
            return Some(score);
        }
        let may_reduce = !is_forced && !self.is_thorough;
        let may_prune = may_reduce && window.beta == window.alpha + 1 && window.beta.abs() < MOST;
        let static_score = N::FUTILITY_MARGIN.filter(|_| may_prune).map(|margin| (node.evaluate(), margin * depth));
        let swing = static_score.filter(|_| depth <= DEEPEST_FUTILITY);
        let is_far_ahead = swing.is_some_and(|(now, swing)| now - swing >= window.beta);
        let is_far_behind = swing.is_some_and(|(now, swing)| now + swing <= window.alpha);
        let may_skip = may_prune && depth >= 2 && static_score.is_none_or(|(now, _)| now >= window.beta);
        if is_far_ahead || (may_skip && self.null_move_cuts_off(node, depth, ply, window)?) {
            self.estimates += 1;
            return Some(window.beta);
        }

        let remembered = entry.and_then(|entry| entry.best);
        let moves = self.ordered(node, N::moves, ply, remembered);
        let mut best = if moves.is_empty() { at_distance(node.when_stuck(), ply) } else { LOSS };
        let mut best_code = remembered;
        for (tried, &(_, mv)) in moves.iter().enumerate() {
            let child = node.play(mv);
            let is_quiet = may_reduce && tried > 0 && !node.is_noisy(mv) && !child.is_forced();
            let score = if tried == 0 {
                self.reply(&child, depth, ply, window)?
            } else if is_quiet && is_far_behind {
                self.estimates += 1;
                window.alpha
            } else {
                let reduction = if is_quiet && N::REDUCES_LATE_MOVES { reduction(depth, tried, window) } else { 0 };
                self.scout(&child, depth, reduction, ply, window)?
            };
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_code) = (score, Some(N::code(mv)));
            }
            if score >= window.beta {
                if !node.is_noisy(mv) {
                    let tried_before = moves[..tried].iter().filter(|&&(_, mv)| !node.is_noisy(mv));
                    self.ordering.reward(N::code(mv), tried_before.map(|&(_, mv)| N::code(mv)), ply, depth);
                }
                break;
            }
        }
        self.lists[ply] = moves;

        let bound = match best {
            _ if best >= window.beta => Bound::AtLeast,
            _ if best <= floor => Bound::AtMost,
            _ => Bound::Exact,
        };
        let depth = if self.estimates == estimates { SOLVED } else { depth as u8 };
        self.table.put(Entry::new(key, best, ply, bound, depth, best_code));
        Some(best)
    }

    /// Whether the mover is so well off that even skipping a turn would do.
    fn null_move_cuts_off(&mut self, node: &N, depth: i32, ply: usize, window: Window) -> Option<bool> {
        let Some(skipped) = node.skip_turn() else { return Some(false) };
        Some(self.reply(&skipped, depth - 2 - depth / 4, ply, window)? >= window.beta)
    }

    fn quiesce(&mut self, node: &N, ply: usize, mut window: Window, is_forced: bool) -> Option<Score> {
        let mut best = if is_forced { LOSS } else { self.estimate(node) };
        if !is_forced && best >= window.beta {
            return Some(best);
        }
        let moves = self.ordered(node, if is_forced { N::moves } else { N::noisy_moves }, ply, None);
        if is_forced && moves.is_empty() {
            best = at_distance(node.when_stuck(), ply);
        }
        for &(_, mv) in moves.iter().take_while(|&&(rank, _)| is_forced || rank >= 0) {
            window.alpha = window.alpha.max(best);
            best = best.max(self.reply(&node.play(mv), 0, ply, window)?);
            if best >= window.beta {
                break;
            }
        }
        self.lists[ply] = moves;
        Some(best)
    }

    fn estimate(&mut self, node: &N) -> Score {
        self.estimates += 1;
        node.evaluate().clamp(-MOST, MOST)
    }

    fn ordered(
        &mut self,
        node: &N,
        generate: fn(&N, &mut Vec<N::Move>),
        ply: usize,
        remembered: Option<u16>,
    ) -> Vec<(i32, N::Move)> {
        self.generated.clear();
        generate(node, &mut self.generated);
        let mut moves = std::mem::take(&mut self.lists[ply]);
        moves.clear();
        moves.extend(self.generated.iter().map(|&mv| (self.ordering.rank(node, mv, ply, remembered), mv)));
        moves.sort_unstable_by_key(|&(rank, _)| Reverse(rank));
        moves
    }
}

/// A sooner win is better, and so is a later loss.
fn at_distance(result: Score, ply: usize) -> Score {
    result - result.signum() * ply as Score
}

/// Grows with the depth and the move's lateness, and is less on the best line.
fn reduction(depth: i32, tried: usize, window: Window) -> i32 {
    if depth < 3 || tried < 3 {
        return 0;
    }
    let plies = 1 + (depth.ilog2() * tried.ilog2() / 4) as i32 - i32::from(window.beta > window.alpha + 1);
    plies.min(depth - 2)
}
