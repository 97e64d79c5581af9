//! What a move is worth to its player.

use serde::{Deserialize, Serialize};

use crate::games::{Ending, Seat, Verdict};
use crate::search::{Found, Score};

/// Chances further than this from even count as winning or losing.
const CLEAR_ADVANTAGE: f32 = 17.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// The chance of winning a game for two, from 0 to 100, with a draw as half.
    Chances,
    /// Expected points. Giving up `per_chance` of them is graded like giving up one chance in a hundred.
    Points { per_chance: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worth {
    pub value: f32,
    /// The result with best play, if the position was solved.
    pub proven: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment<M> {
    pub mv: M,
    pub worth: Worth,
}

impl Scale {
    /// A difference on this scale, as chances in a hundred.
    pub(super) fn as_chances(self, difference: f32) -> f32 {
        match self {
            Scale::Chances => difference,
            Scale::Points { per_chance } => difference / per_chance,
        }
    }
}

impl Worth {
    pub fn estimated(value: f32) -> Worth {
        Worth { value, proven: None }
    }

    pub fn proven(verdict: Verdict) -> Worth {
        Worth { value: 50.0 * f32::from(verdict as u8), proven: Some(verdict) }
    }

    pub(super) fn of_ending(ending: &Ending, seat: Seat) -> Worth {
        let verdict = |winner| if winner == seat { Verdict::Win } else { Verdict::Loss };
        Worth::proven(ending.winner().map_or(Verdict::Draw, verdict))
    }

    /// For the other player.
    pub(super) fn opposite(self) -> Worth {
        Worth { value: 100.0 - self.value, proven: self.proven.map(|verdict| Verdict::of(1 - verdict as Score)) }
    }

    /// Of a choice between two moves. Anything short of a win is proven only if both are.
    pub(super) fn or(self, other: Worth) -> Worth {
        let proven = match (self.proven, other.proven) {
            (Some(Verdict::Win), _) | (_, Some(Verdict::Win)) => Some(Verdict::Win),
            (one, other) => one.zip(other).map(|(one, other)| one.max(other)),
        };
        Worth { value: self.value.max(other.value), proven }
    }

    /// Of one move that has been estimated twice.
    pub(super) fn beside(self, other: Worth) -> Worth {
        if other.proven.is_some() { other } else { Worth::estimated(self.value.midpoint(other.value)) }
    }

    pub(super) fn outlook(self) -> Verdict {
        self.proven.unwrap_or(Verdict::of(((self.value - 50.0) / CLEAR_ADVANTAGE) as Score))
    }
}

impl<M> Assessment<M> {
    /// Each `lead` of the search's estimate multiplies the odds of winning by e.
    pub fn of(found: Found<M>, lead: f32) -> Assessment<M> {
        let worth = match found.is_proven {
            true => Worth::proven(Verdict::of(found.score)),
            false => Worth::estimated(100.0 / (1.0 + (-found.score as f32 / lead).exp())),
        };
        Assessment { mv: found.mv, worth }
    }
}
