//! The review of a finished game: a [`Study`] finds what each move was worth, and a [`Review`] grades them.

mod accuracy;
mod review;
mod study;
#[cfg(test)]
mod tests;
mod worth;

use std::time::Duration;

pub use review::{Grade, Graded, Review};
pub use study::{Study, good_moves};
pub use worth::{Assessment, Scale, Worth};

use super::{Decision, Game, Seat, Status, Verdict};
use crate::search::{DRAW, Found, Score};

#[derive(Clone, Copy, Debug)]
pub struct Coaching {
    pub scale: Scale,
    /// The most that is spent on one move.
    pub time: Duration,
}

/// Whether the mover's analysis gives `seat` a proven win, or by its estimate a quarter of a clear lead.
pub fn favours<G: Game>(game: &G, seat: Seat, clear_lead: Score, found: Option<Found<G::Move>>) -> bool {
    let wanted = if game.status() == Status::Turn(seat) { Verdict::Win } else { Verdict::Loss };
    let lead =
        |found: Found<G::Move>| if found.is_proven { found.score } else { found.score / (clear_lead / 4).max(1) };
    found.is_some_and(|found| Verdict::of(lead(found)) == wanted)
}

impl Coaching {
    pub const fn in_chances(millis: u64) -> Option<Coaching> {
        Some(Coaching { scale: Scale::Chances, time: Duration::from_millis(millis) })
    }

    /// The dice games look their values up, and so need no time.
    pub const fn in_points(per_chance: f32) -> Option<Coaching> {
        Some(Coaching { scale: Scale::Points { per_chance }, time: Duration::ZERO })
    }
}

impl Verdict {
    /// By the score's sign.
    pub fn of(score: Score) -> Verdict {
        match score {
            ..DRAW => Verdict::Loss,
            DRAW => Verdict::Draw,
            _ => Verdict::Win,
        }
    }
}

impl<M> From<Found<M>> for Decision<M> {
    fn from(found: Found<M>) -> Decision<M> {
        Decision { proven: found.is_proven.then(|| Verdict::of(found.score)), mv: found.mv }
    }
}
