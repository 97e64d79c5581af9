//! The time allowed for the current turn, or for answering an invitation.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{Downtime, MINUTE, Time};

/// Part of a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnClock {
    /// When it was started or stopped.
    pub since: Time,
    pub deadline: Time,
    /// When the player is to be pinged, unless they have been.
    pub reminder: Option<Time>,
    /// Parlor's total downtime, in milliseconds, when these times were last corrected for it.
    #[serde(rename = "allowed_for")]
    downtime_refunded: u64,
}

impl TurnClock {
    pub fn start(now: Time, downtime: Downtime, allowance: Duration, remind_after: Option<Duration>) -> TurnClock {
        let reminder = remind_after.filter(|&wait| wait < allowance).map(|wait| now + wait);
        TurnClock {
            since: now,
            deadline: now + allowance,
            reminder,
            downtime_refunded: downtime.total.as_millis() as u64,
        }
    }

    pub fn stop(&mut self, now: Time) {
        *self = TurnClock { since: now, deadline: now, reminder: None, ..*self };
    }

    /// Gives back any downtime that has not been given back yet, and says how much that was.
    pub fn refund(&mut self, downtime: Downtime, allowance: Duration) -> Duration {
        let owed = downtime.total.saturating_sub(Duration::from_millis(self.downtime_refunded));
        if !owed.is_zero() {
            // Whoever had seconds left needs a moment to notice that Parlor is back.
            self.deadline = (self.deadline + owed).max(downtime.ended + allowance.min(MINUTE));
            self.reminder = self.reminder.map(|reminder| reminder + owed);
            self.downtime_refunded = downtime.total.as_millis() as u64;
        }
        owed
    }
}
