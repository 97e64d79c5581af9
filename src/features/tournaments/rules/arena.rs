//! An arena: whoever has pressed Play is paired at once, and wins in a row count double.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Contest, Entrant};
use crate::chat::{MINUTE, Time};
use crate::features::matches::Outcome;

/// How long two who have just met wait for somebody else.
pub const REMATCH_WAIT: Duration = MINUTE;
const WINS_TO_DOUBLE: u32 = 2;
/// What a win adds to the opponent's rating, and a loss takes off, to give a performance.
const PERFORMANCE_MARGIN: i64 = 500;

/// One player's games. It is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub points: u32,
    pub games: u32,
    /// Wins in a row.
    pub streak: u32,
    performances: i64,
    last_opponent: Option<Entrant>,
}

impl Sheet {
    pub fn counts_double(&self) -> bool {
        self.streak >= WINS_TO_DOUBLE
    }

    pub fn performance(&self) -> i64 {
        self.performances.checked_div(self.games.into()).unwrap_or(0)
    }
}

/// The leader first. Performance breaks ties, and then the seed.
pub fn ranking(contest: &Contest) -> Vec<Entrant> {
    let mut entrants: Vec<Entrant> = (0..contest.players.len()).collect();
    entrants.sort_by_key(|&entrant| {
        let sheet = &contest.players[entrant].sheet;
        Reverse((sheet.points, sheet.performance()))
    });
    entrants
}

/// Pairs those who are waiting with their neighbours in the ranking.
pub fn pairs(contest: &Contest, now: Time) -> Vec<[Entrant; 2]> {
    let mut queue = ranking(contest);
    queue.retain(|&entrant| contest.players[entrant].check_in.is_some() && contest.pairing_of(entrant).is_none());
    let are_alone = queue.len() == 2 && contest.pairings().is_empty();
    let may_meet = |one: Entrant, other: Entrant| {
        [(one, other), (other, one)].into_iter().all(|(entrant, opponent)| {
            let player = &contest.players[entrant];
            let has_waited = player.check_in.is_some_and(|check_in| check_in.at + REMATCH_WAIT <= now);
            player.sheet.last_opponent != Some(opponent) || has_waited || are_alone
        })
    };
    let mut pairs = Vec::new();
    while !queue.is_empty() {
        let one = queue.remove(0);
        pairs.extend(queue.iter().position(|&other| may_meet(one, other)).map(|place| [one, queue.remove(place)]));
    }
    pairs
}

/// A win is worth 2 and a draw 1, unless it was agreed at once.
pub fn score(contest: &mut Contest, seats: [Entrant; 2], outcome: Outcome) {
    for (seat, [entrant, opponent]) in [seats, [seats[1], seats[0]]].into_iter().enumerate() {
        let rating = i64::from(contest.players[opponent].rating);
        let sheet = &mut contest.players[entrant].sheet;
        sheet.last_opponent = Some(opponent);
        let (points, margin) = match outcome {
            Outcome::Won(winner) if winner == seat => (2, PERFORMANCE_MARGIN),
            Outcome::Won(_) => (0, -PERFORMANCE_MARGIN),
            Outcome::Drawn { is_quick } => (u32::from(!is_quick), 0),
            Outcome::Void => continue,
        };
        sheet.points += if sheet.counts_double() { 2 * points } else { points };
        sheet.streak = if margin > 0 { sheet.streak + 1 } else { 0 };
        sheet.games += 1;
        sheet.performances += rating + margin;
    }
}
