//! Fischer clocks: each player has a bank of time for the whole game, and each of their moves adds to it.
//!
//! A bank is stored as it stood when its player's turn began. The turn clock runs it down, so whatever holds that clock
//! or gives time back to it does the same for the bank.

use std::time::Duration;

use super::{Env, Session, deadlines};
use crate::games::Seat;

/// None unless the game has a Fischer clock.
pub fn bank(session: &Session, seat: Seat) -> Option<Duration> {
    session.play.as_ref()?.seats.get(seat)?.bank
}

pub fn is_running(session: &Session) -> bool {
    session.turn().is_some_and(|seat| bank(session, seat).is_some())
}

/// Takes the turn's time from the bank of the seat that is to move, and adds the increment if it has moved.
pub(super) fn end_turn(session: &mut Session, has_moved: bool, env: &Env) {
    let Some((seat, increment)) = session.turn().zip(session.terms.time_control.increment()) else { return };
    deadlines::refund_downtime(session, env.downtime);
    let left = session.clock.deadline.since(env.acted_at);
    if let Some(bank) = session.play.as_mut().and_then(|play| play.seats.get_mut(seat)?.bank.as_mut()) {
        // A turn may have been given longer than the bank holds, as after an outage, but that cannot be saved up.
        *bank = left.min(*bank) + if has_moved { increment } else { Duration::ZERO };
    }
}
