//! The time allowed for the current turn, or for answering an invitation.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{Downtime, Time};

/// Part of a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnClock {
    /// When it was started or stopped.
    pub since: Time,
    pub deadline: Time,
    /// When the player is to be pinged, unless they have been.
    pub reminder: Option<Time>,
    /// Parlor had no way to show this turn, and nobody has brought the board up since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unshown: bool,
    /// Parlor's total downtime, in milliseconds, when these times were last corrected for it.
    #[serde(rename = "allowed_for")]
    downtime_refunded: u64,
    /// The same for the sum of the wall clock's jumps.
    #[serde(default, skip_serializing_if = "is_default")]
    clock_jumps: i64,
}

impl TurnClock {
    pub fn start(now: Time, downtime: Downtime, allowance: Duration, remind_after: Option<Duration>) -> TurnClock {
        let reminder = remind_after.filter(|&wait| wait < allowance).map(|wait| now + wait);
        TurnClock {
            since: now,
            deadline: now + allowance,
            reminder,
            is_unshown: false,
            downtime_refunded: downtime.total.as_millis() as u64,
            clock_jumps: downtime.clock_jumps,
        }
    }

    pub fn stop(&mut self, now: Time) {
        *self = TurnClock { since: now, deadline: now, reminder: None, ..*self };
    }

    /// Puts the deadline off until `deadline`, if that is later, and says by how much.
    pub fn extend_to(&mut self, deadline: Time) -> Duration {
        let extra = deadline.since(self.deadline);
        (self.deadline, self.reminder) = (self.deadline + extra, self.reminder.map(|reminder| reminder + extra));
        extra
    }

    /// Gives back any downtime that has not been given back yet, and says how long the players were kept waiting.
    /// They are left at least `to_notice` from the end of the outage.
    pub fn refund(&mut self, downtime: Downtime, allowance: Duration, to_notice: Duration) -> Duration {
        let jumped_forward = self.follow_clock(downtime.clock_jumps);
        let owed = self.owed(downtime);
        if owed.is_zero() {
            return owed;
        }
        self.downtime_refunded = downtime.total.as_millis() as u64;
        // A turn that began or was held during the outage has had some of it back, and gets no more than a whole turn.
        let given = self.extend_to((self.deadline + owed).min(downtime.ended + allowance));
        self.deadline = self.deadline.max(downtime.ended + to_notice);
        // A machine that has been asleep wakes to a jump of the clock and a short outage.
        given + jumped_forward
    }

    pub fn owed(&self, downtime: Downtime) -> Duration {
        downtime.total.saturating_sub(Duration::from_millis(self.downtime_refunded))
    }

    fn follow_clock(&mut self, clock_jumps: i64) -> Duration {
        let before = self.since;
        let jump = clock_jumps.saturating_sub(std::mem::replace(&mut self.clock_jumps, clock_jumps));
        (self.since, self.deadline) = (self.since.shifted(jump), self.deadline.shifted(jump));
        self.reminder = self.reminder.map(|reminder| reminder.shifted(jump));
        self.since.since(before)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{DAY, HOUR, MINUTE};

    #[test]
    fn an_outage_is_not_given_back_twice_to_a_turn_that_was_held_through_it() {
        let start = Time(1_800_000_000_000);
        let mut clock = TurnClock::start(start, Downtime::default(), 5 * MINUTE, None);
        clock.extend_to(start + HOUR + 4 * MINUTE);
        let outage = Downtime { total: HOUR, ended: start + HOUR, clock_jumps: 0 };
        assert_eq!((clock.refund(outage, 5 * MINUTE, MINUTE), clock.deadline), (MINUTE, start + HOUR + 5 * MINUTE));
    }

    #[test]
    fn a_jump_of_the_wall_clock_and_back_leaves_the_time_left_as_it_was() {
        let start = Time(1_800_000_000_000);
        let mut clock = TurnClock::start(start, Downtime::default(), 5 * MINUTE, Some(MINUTE));
        let before = clock;
        let jumped = Downtime { clock_jumps: DAY.as_millis() as i64, ..Downtime::default() };
        assert_eq!(clock.refund(jumped, 5 * MINUTE, MINUTE), Duration::ZERO);
        assert_eq!((clock.deadline, clock.reminder), (start + DAY + 5 * MINUTE, Some(start + DAY + MINUTE)));
        clock.refund(Downtime::default(), 5 * MINUTE, MINUTE);
        assert_eq!(clock, before);
    }
}
