//! Weighing each move of a game against the best of the others. It can be done a part at a time.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Assessment, Coaching, Scale, Worth};
use crate::games::{Played, Position, Record, Status};
use crate::search::Budget;

/// For a whole game, unless it is so long that a move would get less than [`LEAST_TIME`].
const WHOLE_TIME: Duration = Duration::from_secs(15);
const LEAST_TIME: Duration = Duration::from_millis(20);
/// A move that seems to cost this many chances in a hundred gets a closer look, since its grade could go either way.
const DOUBTFUL_COSTS: Range<f32> = 2.5..35.0;
const MOST_TIMES_USUAL: u32 = 3;
/// A move that gives up fewer chances in a hundred than this is as good as the best, as on lichess.
const AS_GOOD: f32 = 4.0;
const MOST_GOOD_MOVES: usize = 8;

/// It is stored, but only to save doing it again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Study {
    /// The best move in the last position, if the game was given up.
    pub(super) unplayed: Option<Assessment<String>>,
    /// From the last move backwards, so that what followed a move helps to judge it. None for one that is not graded.
    pub(super) backwards: Vec<Option<Weighed>>,
    spent: Duration,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Weighed {
    pub played: Worth,
    /// None for a forced move.
    pub other: Option<Assessment<String>>,
}

impl Study {
    pub fn moves_studied(&self) -> usize {
        self.backwards.len()
    }

    pub fn is_finished(&self, record: &Record) -> bool {
        self.moves_studied() >= record.moves.len()
    }

    /// Studies at least one more move, and begins others until the budget is spent. Each has its whole time, so a busy
    /// bot is slower and no worse.
    pub fn go_on(&mut self, record: &Record, budget: &Budget) {
        let Some(Coaching { time, .. }) = record.opening.about().coaching else {
            return self.backwards.resize(record.moves.len(), None);
        };
        let studied_before = self.moves_studied();
        if studied_before == 0 && !record.opening.about().has_chance {
            self.unplayed =
                record.last_position().assess_all_but(&[], &budget.next(self.time_for_a_move(record, time)));
        }
        while let Some(index) = record.moves.len().checked_sub(self.moves_studied() + 1) {
            if self.moves_studied() > studied_before && budget.is_spent() {
                return;
            }
            let time = self.time_for_a_move(record, time);
            let budget = budget.next(MOST_TIMES_USUAL * time);
            self.backwards.push(self.weigh(&record.position(index), &record.moves[index], time, &budget));
            self.spent += MOST_TIMES_USUAL * time - budget.left();
        }
    }

    fn time_for_a_move(&self, record: &Record, most: Duration) -> Duration {
        let moves_left = (record.moves.len() - self.moves_studied()) as u32;
        (WHOLE_TIME.saturating_sub(self.spent) / moves_left.max(1)).min(most).max(LEAST_TIME)
    }

    fn weigh(&self, before: &Position, mv: &Played, time: Duration, budget: &Budget) -> Option<Weighed> {
        if mv.is_forfeit() {
            return None;
        }
        let best_other =
            |share: f64| before.assess_all_but(std::slice::from_ref(&mv.notation), &budget.next(time.mul_f64(share)));
        let in_foresight = || Some(before.assess(&mv.text, &budget.next(time))?.worth);
        // A choice is judged before its dice fall, so that bad luck is never called a mistake.
        if before.about().has_chance {
            return Some(Weighed { played: in_foresight()?, other: best_other(1.0) });
        }
        let in_hindsight = self.worth_of_what_followed(mv)?;
        let at_a_glance = Weighed { played: in_hindsight, other: best_other(0.4) };
        let (best, cost) = (at_a_glance.best(), at_a_glance.best().value - in_hindsight.value);
        if !(DOUBTFUL_COSTS.contains(&cost) || in_hindsight.proven.is_some()) || best.proven.is_some() {
            return Some(at_a_glance);
        }
        // Hindsight sees trouble that the other moves may be in too, so the move is also searched as they are.
        let played =
            in_hindsight.proven.map_or_else(|| Some(in_hindsight.beside(in_foresight()?)), |_| Some(in_hindsight))?;
        let other = best_other(1.6);
        Some(Weighed { played, other })
    }

    fn worth_of_what_followed(&self, mv: &Played) -> Option<Worth> {
        let next_mover = match mv.after.status() {
            Status::Over(ending) => return Some(Worth::of_ending(&ending, mv.seat)),
            Status::Turn(seat) => seat,
        };
        let worth = match self.backwards.last() {
            Some(next) => next.as_ref()?.best(),
            None => self.unplayed.as_ref()?.worth,
        };
        Some(if next_mover == mv.seat { worth } else { worth.opposite() })
    }
}

impl Weighed {
    pub fn best(&self) -> Worth {
        self.other.as_ref().map_or(self.played, |other| self.played.or(other.worth))
    }
}

/// The moves that would put a mistake right: `best`, and those about as good.
pub fn good_moves(position: &Position, played: &str, best: &Assessment<String>, budget: &Budget) -> Vec<String> {
    let scale = position.about().coaching.map_or(Scale::Chances, |coaching| coaching.scale);
    let is_good = |other: &Assessment<String>| {
        let has_same_result = other.worth.proven.is_some() && other.worth.proven == best.worth.proven;
        (has_same_result && best.worth.value > 50.0) || scale.as_chances(best.worth.value - other.worth.value) < AS_GOOD
    };
    let mut tried = vec![played.to_owned(), best.mv.clone()];
    while tried.len() <= MOST_GOOD_MOVES
        && let Some(next) = position.assess_all_but(&tried, &budget.share(0.25)).filter(is_good)
    {
        tried.push(next.mv);
    }
    tried.split_off(1)
}
