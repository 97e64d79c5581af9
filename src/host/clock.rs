//! The one source of the time.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::SystemTime;

use crate::chat::Time;

/// Noon on 1 January 2026, UTC.
const SIMULATION_START: i64 = 1_767_268_800_000;

pub enum Clock {
    Real,
    Simulated(AtomicI64),
}

impl Clock {
    pub(super) fn simulated() -> Clock {
        Clock::Simulated(AtomicI64::new(SIMULATION_START))
    }

    pub fn now(&self) -> Time {
        match self {
            Clock::Real => Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
            Clock::Simulated(time) => Time(time.load(Ordering::Relaxed)),
        }
    }

    /// Moves a simulated clock forward.
    pub fn advance_to(&self, later: Time) {
        if let Clock::Simulated(time) = self {
            time.fetch_max(later.0, Ordering::Relaxed);
        }
    }
}
