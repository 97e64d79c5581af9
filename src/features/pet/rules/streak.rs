//! Visits in a row, and the sitter who keeps them safe for a holiday.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, Life};
use crate::chat::{DAY, HOUR, Time};

const LONGEST_GAP: Duration = HOUR.saturating_mul(48);
const LONGEST_HOLIDAY: Duration = DAY.saturating_mul(21);
const EARNED_BY_A_DAY_OF_CARE: Duration = HOUR.saturating_mul(12);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holiday {
    used: Duration,
    /// False for a stay that began under 0.1.0, which promised that it could last for ever.
    is_limited: bool,
}

impl Life {
    pub fn leave_with_sitter(&mut self) -> Event {
        (self.with_sitter, self.holiday.is_limited) = (true, true);
        Event::WentToSitter
    }

    /// When the streak ends without another visit.
    pub fn streak_deadline(&self) -> Option<Time> {
        let holiday = self.holiday_left();
        (self.streak > 0 && holiday < Duration::MAX).then(|| self.as_of + holiday + LONGEST_GAP - self.alone_for)
    }

    pub(super) fn spend_alone(&mut self, elapsed: Duration) {
        let on_holiday = elapsed.min(self.holiday_left());
        self.holiday.used = (self.holiday.used + on_holiday).min(LONGEST_HOLIDAY);
        self.alone_for = self.alone_for.saturating_add(elapsed - on_holiday);
        if self.alone_for > LONGEST_GAP {
            self.streak = 0;
        }
    }

    /// For the day's first care.
    pub(super) fn extend_streak(&mut self) {
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.holiday.used = self.holiday.used.saturating_sub(EARNED_BY_A_DAY_OF_CARE);
    }

    fn holiday_left(&self) -> Duration {
        match (self.with_sitter, self.holiday.is_limited) {
            (false, _) => Duration::ZERO,
            (true, true) => LONGEST_HOLIDAY.saturating_sub(self.holiday.used),
            (true, false) => Duration::MAX,
        }
    }
}
