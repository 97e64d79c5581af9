//! Each player's time for the whole game. On a Fischer clock that is all the limit, and each move adds to it. An
//! arranged game has banks under any clock, so that nobody can spin it out.
//!
//! A bank is stored as it stood when its player's turn began. The turn clock runs it down, so whatever holds that clock
//! or gives time back to it does the same for the bank.

use std::time::Duration;

use super::{Env, Session, deadlines};
use crate::games::Seat;

/// About as many as a game of simultaneous turns can have.
const MOST_TURNS: u32 = 25;

/// What each bank starts with, if the game has them.
pub fn opening(session: &Session) -> Option<Duration> {
    let control = session.terms.time_control;
    let is_limited = session.is_arranged() && !session.kind.about.is_simultaneous;
    (is_limited || control.increment().is_some()).then(|| control.total())
}

/// Simultaneous turns have one clock for all, so in place of banks each has a share of the time.
pub fn share_for_a_turn(session: &Session) -> Option<Duration> {
    let is_limited = session.is_arranged() && session.kind.about.is_simultaneous;
    is_limited.then(|| session.terms.time_control.total() / MOST_TURNS)
}

pub fn bank(session: &Session, seat: Seat) -> Option<Duration> {
    session.play.as_ref()?.seats.get(seat)?.bank
}

/// Whether a Fischer clock is running.
pub fn is_fischer(session: &Session) -> bool {
    session.turn().is_some() && session.terms.time_control.increment().is_some()
}

/// Takes the turn's time from the bank of the seat that is to move, and adds any increment if it has moved.
pub(super) fn end_turn(session: &mut Session, has_moved: bool, env: &Env) {
    let Some(seat) = session.turn().filter(|&seat| bank(session, seat).is_some()) else { return };
    deadlines::refund_downtime(session, env.downtime);
    // A turn may have been given longer than its allowance, as after an outage, but that cannot be saved up.
    let used = session.allowance().saturating_sub(session.clock.deadline.since(env.acted_at));
    let increment = session.terms.time_control.increment().filter(|_| has_moved).unwrap_or_default();
    if let Some(bank) = session.play.as_mut().and_then(|play| play.seats.get_mut(seat)?.bank.as_mut()) {
        *bank = bank.saturating_sub(used) + increment;
    }
}
