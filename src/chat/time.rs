//! Time as a value. Nothing here reads a clock.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

/// How long Parlor has been unable to take one server's moves, over its whole life.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Downtime {
    pub total: Duration,
    /// When the latest outage ended.
    pub ended: Time,
    /// The sum of the wall clock's jumps, in milliseconds. Stored times are out by that much, but no time was lost.
    pub clock_jumps: i64,
}

impl Time {
    /// Zero if the clock has stepped backwards.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0).unsigned_abs())
    }

    /// Later, or earlier if `millis` is negative.
    pub fn shifted(self, millis: i64) -> Time {
        Time(self.0.saturating_add(millis))
    }

    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// The number of the UTC day.
    pub fn day(self) -> i64 {
        self.0.div_euclid(millis(DAY))
    }

    /// Midnight at the start of that UTC day.
    pub fn of_day(day: i64) -> Time {
        Time(day.saturating_mul(millis(DAY)))
    }

    /// From 0 on Monday, in UTC.
    pub fn weekday(self) -> usize {
        // The epoch was a Thursday.
        (self.day() + 3).rem_euclid(7) as usize
    }

    /// The UTC year, month and day.
    pub fn date(self) -> (i32, u8, u8) {
        let moment = time::UtcDateTime::from_unix_timestamp(self.seconds()).unwrap_or(time::UtcDateTime::UNIX_EPOCH);
        (moment.year(), moment.month().into(), moment.day())
    }
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, span: Duration) -> Time {
        Time(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, span: Duration) -> Time {
        Time(self.0.saturating_sub(millis(span)))
    }
}

fn millis(span: Duration) -> i64 {
    i64::try_from(span.as_millis()).unwrap_or(i64::MAX)
}
