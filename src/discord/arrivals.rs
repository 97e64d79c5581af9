//! Turning away interactions that have come twice, or too late to be answered.

use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::chat::{InteractionId, Time};

/// The database remembers for longer, but only the interactions that reach it.
const REMEMBERED: usize = 4096;
/// Discord allows this long for a first response.
pub const WINDOW: Duration = Duration::from_secs(3);
/// Events replayed after a reconnection arrive all at once. If lateness lasts longer, this machine's clock has drifted.
const PERSISTENT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Arrivals(Mutex<Seen>);

#[derive(Default)]
struct Seen {
    ids: HashSet<InteractionId>,
    order: VecDeque<InteractionId>,
    /// Time is counted from the first arrival, so that a jump of the wall clock makes nothing look late.
    first: Option<Instant>,
    /// The least lag lately, in milliseconds: the network's, plus the difference between that count and Discord's.
    usual_lag: Option<i64>,
    late_since: Option<Instant>,
}

#[derive(Debug, PartialEq)]
pub enum Arrival {
    /// With how much of the time to answer it has already passed.
    Fresh(Duration),
    Repeated,
    /// With how long it took to arrive.
    Late(Duration),
}

impl Arrivals {
    /// For when the first arrivals may be old ones, and so cannot set the standard.
    pub fn trust_clock(&self, wall: Time, now: Instant) {
        if let Ok(mut seen) = self.0.lock()
            && seen.first.is_none()
        {
            (seen.first, seen.usual_lag) = (Some(now), Some(-wall.0));
        }
    }

    pub fn admit(&self, id: InteractionId, now: Instant) -> Arrival {
        let Ok(mut seen) = self.0.lock() else { return Arrival::Fresh(Duration::ZERO) };
        if !seen.ids.insert(id) {
            return Arrival::Repeated;
        }
        seen.order.push_back(id);
        if seen.order.len() > REMEMBERED {
            seen.order.pop_front().map(|oldest| seen.ids.remove(&oldest));
        }
        let lag = (now - *seen.first.get_or_insert(now)).as_millis() as i64 - id.created().0;
        let usual = seen.usual_lag.map_or(lag, |usual| usual.min(lag));
        let age = Duration::from_millis(lag.abs_diff(usual));
        if age < WINDOW {
            // The usual lag may rise a little each time, so that it follows a drifting clock.
            (seen.usual_lag, seen.late_since) = (Some(lag.min(usual + 10)), None);
            return Arrival::Fresh(age);
        }
        if now - *seen.late_since.get_or_insert(now) < PERSISTENT {
            return Arrival::Late(age);
        }
        (seen.usual_lag, seen.late_since) = (Some(lag), None);
        Arrival::Fresh(Duration::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lateness_is_judged_against_the_usual_lag() {
        const START: i64 = 1_800_000_000_000;
        let (arrivals, start) = (Arrivals::default(), Instant::now());
        let arrive = |made: i64, seen: u64| {
            arrivals.admit(InteractionId::first_at(Time(START + made)), start + Duration::from_millis(seen))
        };
        assert_eq!(arrive(0, 60_000), Arrival::Fresh(Duration::ZERO));
        assert_eq!(arrive(0, 60_001), Arrival::Repeated);
        assert_eq!(arrive(1000, 66_000), Arrival::Late(Duration::from_secs(5)));
        assert_eq!(arrive(5000, 66_000), Arrival::Fresh(Duration::from_secs(1)));
        assert!(matches!(arrive(7000, 90_000), Arrival::Late(_)), "the clock has drifted");
        assert_eq!(arrive(10_000, 93_000), Arrival::Fresh(Duration::ZERO));
    }
}
