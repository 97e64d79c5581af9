//! What happens because time has passed: reminders, timeouts, expiry and the computer's turn.

use std::time::Duration;

use super::{CloseReason, Env, Phase, PingReason, Session, TurnClock, Who, agreements, banks, turns};
use crate::chat::{DAY, Downtime, MINUTE, Time};
use crate::games::{Forfeit, Level, Position, Seat, TimeControl};

/// Between one move of a computer's and the next in a game of chance, so that each can be read.
const COMPUTER_PAUSE: Duration = Duration::from_millis(1500);
/// After an outage this long, the player to move is told that play has resumed.
const NOTICEABLE_OUTAGE: Duration = Duration::from_secs(30);

/// A board that is shown this soon does not put its deadline off, so every deadline is enforced this much later.
const GRACE: Duration = Duration::from_secs(1);

/// What is left for the caller to do.
pub enum Due {
    /// The screen is unchanged, though somebody may have been pinged.
    Save,
    SaveAndRedraw,
    /// Only the deadline on the screen has changed.
    CorrectDeadline,
    Think(Seat, Level, Position),
    /// The computer in this seat has been offered a draw.
    JudgeDraw(Seat, Position),
    /// An invitation that came to nothing a day ago.
    Delete,
    /// The players cannot reach Parlor, or a move made before the deadline may not have arrived.
    AwaitHeartbeat,
}

/// When [`handle_due`] next has something to do.
pub fn next_due(session: &Session) -> Option<Time> {
    let clock = session.clock;
    match session.phase {
        Phase::Playing if agreements::computer_to_answer(session).is_some() => Some(clock.since),
        Phase::Playing if session.computer_to_move().is_some() => {
            let last_mover = session.play.as_ref().and_then(|play| session.seating.players.get(play.last_mover?));
            let about = session.kind.about;
            let pauses = about.has_chance
                && !about.is_simultaneous
                && last_mover.is_some_and(|player| player.computer().is_some());
            Some(if pauses { clock.since + COMPUTER_PAUSE } else { clock.since })
        }
        Phase::Inviting | Phase::Playing => Some(clock.reminder.unwrap_or(clock.deadline)),
        Phase::Closed(_) if session.play.is_none() => Some(clock.since + DAY),
        Phase::Closed(_) | Phase::Over(_) => None,
    }
}

/// Every move made before `received_until` has arrived. It is None while no move can.
pub fn handle_due(session: &mut Session, received_until: Option<Time>, env: &mut Env) -> Due {
    if let Some((seat, play)) = agreements::computer_to_answer(session).zip(session.play.as_ref()) {
        return Due::JudgeDraw(seat, play.position.clone());
    }
    if let Some(((seat, level), play)) = session.computer_to_move().zip(session.play.as_ref()) {
        return Due::Think(seat, level, play.position.with_mover(seat));
    }
    let Some(received_until) = received_until else { return Due::AwaitHeartbeat };
    let refunded = refund_downtime(session, env.downtime);
    let save = if refunded.is_zero() { Due::Save } else { Due::CorrectDeadline };
    if next_due(session).is_none_or(|due| due > env.now) {
        call_back_after(session, refunded);
        return save;
    }
    match session.turn() {
        None if session.is_open() => session.close(CloseReason::Expired, env.now),
        None => return Due::Delete,
        Some(_) if session.clock.reminder.take().is_some() => {
            session.ping(session.movers(), PingReason::YourTurn);
            return save;
        }
        // A game played alone has a score for giving up, which walking away must not dodge.
        Some(seat) if session.seating.count() == 1 => turns::forfeit(session, seat, Forfeit::Resigned, env),
        Some(_) if !session.is_timed() => session.close(CloseReason::Lapsed, env.now),
        Some(_) if received_until < session.clock.deadline + GRACE => return Due::AwaitHeartbeat,
        Some(_) if session.clock.is_unshown => session.close(CloseReason::Unshown, env.now),
        // Missing a simultaneous turn is part of the game, and a ping for each would bury it.
        Some(_) if session.kind.about.is_simultaneous => {
            session.movers().into_iter().for_each(|seat| turns::forfeit(session, seat, Forfeit::OutOfTime, env));
            if session.terms.is_slow() {
                session.ping(session.movers(), PingReason::YourTurn);
            }
        }
        Some(seat) => {
            turns::forfeit(session, seat, Forfeit::OutOfTime, env);
            let told = match session.turn() {
                // Nothing would ever take this ping away, and the arranger tells them what comes next.
                None if session.is_arranged() => Vec::new(),
                Some(next) if next == seat => vec![seat],
                Some(next) => vec![seat, next],
                None => (0..session.seating.count()).collect(),
            };
            session.ping(told, PingReason::RanOutOfTime(seat));
        }
    }
    Due::SaveAndRedraw
}

/// For a reply that shows the game message. A turn that could not be shown before begins now.
pub fn note_shown(session: &mut Session, env: &Env) {
    if session.clock.is_unshown && session.is_open() {
        session.restart_clock(env);
    }
}

/// There is no way to show this turn. Others are waiting for an arranged game, so its player is called to fetch their board.
pub fn note_unreachable(session: &mut Session) {
    if !session.is_arranged() {
        session.clock.is_unshown = true;
    } else if !session.terms.is_slow() {
        session.clock.reminder = None;
        session.ping(session.movers(), PingReason::YourTurn);
    }
}

/// After a long outage, the player to move may have stopped watching.
pub fn call_back_after(session: &mut Session, outage: Duration) {
    if outage >= NOTICEABLE_OUTAGE && !session.terms.is_slow() {
        session.ping(session.movers(), PingReason::BackOnline);
    }
}

/// Gives back the time that Parlor was down, and says how much that was.
pub fn refund_downtime(session: &mut Session, downtime: Downtime) -> Duration {
    if !session.is_open() {
        return Duration::ZERO;
    }
    // Whoever had seconds left needs a moment to notice that Parlor is back, but a hiccup must not refill a bank.
    let to_notice = if banks::is_fischer(session) { session.clock.owed(downtime) } else { session.allowance() };
    session.clock.refund(downtime, session.allowance(), to_notice.min(MINUTE))
}

/// Takes up a session that had been set aside. Its players were told to start another game, and may
/// never come back to this one. So it is no longer rated, and they get a slow turn's time to notice.
pub fn restore(session: &mut Session, env: &mut Env) {
    session.terms.rated = false;
    // Erasure could not take anybody out of it while it was unreadable.
    for seat in 0..session.seating.count() {
        match &session.play {
            _ if session.seating.players[seat].who != Who::Erased || !session.is_open() => {}
            None => session.close(CloseReason::Cancelled, env.now),
            Some(play) if play.position.is_out(seat) => {}
            Some(_) => turns::forfeit(session, seat, Forfeit::Resigned, env),
        }
    }
    if session.is_open() {
        let allowance = session.allowance().max(TimeControl::Slow.time());
        session.clock = TurnClock::start(env.now, env.downtime, allowance, None);
    }
    // Even somebody who plays alone was told that it had been set aside.
    session.pings.push(((0..session.seating.count()).collect(), PingReason::Restored));
}
