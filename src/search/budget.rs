//! How long a search may run. The caller supplies the elapsed time, so searches stay pure and testable.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

/// Reading the time costs as much as several nodes.
const TICKS_PER_READING: u64 = 256;

#[derive(Clone)]
pub struct Budget {
    meter: Rc<Meter>,
    from: Duration,
    until: Duration,
}

struct Meter {
    ticks: Cell<u64>,
    elapsed: Cell<Duration>,
    read_elapsed: Box<dyn Fn(u64) -> Duration>,
}

impl Budget {
    /// Spent once `elapsed` reaches `limit`.
    pub fn timed(limit: Duration, elapsed: impl Fn() -> Duration + 'static) -> Budget {
        Budget::new(limit, Box::new(move |_| elapsed()))
    }

    /// Counts a tick as a microsecond, so that a search repeats exactly on any machine.
    pub fn counted(limit: Duration) -> Budget {
        Budget::counted_at(limit, 1)
    }

    /// The same, with a tick as this many microseconds.
    pub fn counted_at(limit: Duration, micros: u64) -> Budget {
        Budget::new(limit, Box::new(move |ticks| Duration::from_micros(ticks * micros)))
    }

    fn new(limit: Duration, read_elapsed: Box<dyn Fn(u64) -> Duration>) -> Budget {
        let meter = Meter { ticks: Cell::new(0), elapsed: Cell::new(Duration::ZERO), read_elapsed };
        Budget { meter: Rc::new(meter), from: Duration::ZERO, until: limit }
    }

    /// Counts one node; true once the budget is spent.
    #[inline]
    pub fn tick(&self) -> bool {
        let ticks = self.meter.ticks.get() + 1;
        self.meter.ticks.set(ticks);
        if ticks.is_multiple_of(TICKS_PER_READING) {
            self.read();
        }
        self.meter.elapsed.get() >= self.until
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }

    pub fn left(&self) -> Duration {
        self.until.saturating_sub(self.read())
    }

    /// The share that has gone, from 0 to 1.
    pub fn used(&self) -> f64 {
        let whole = self.until.saturating_sub(self.from).as_secs_f64();
        if whole > 0.0 { 1.0 - self.left().as_secs_f64() / whole } else { 1.0 }
    }

    /// A budget for this share of what is left. Spending it spends this one too.
    pub fn share(&self, share: f64) -> Budget {
        self.next(self.left().mul_f64(share.clamp(0.0, 1.0)))
    }

    /// A budget for this long from now, even if that outlasts this one. Spending it spends this one too.
    pub fn next(&self, time: Duration) -> Budget {
        let from = self.read();
        Budget { meter: Rc::clone(&self.meter), from, until: from + time }
    }

    fn read(&self) -> Duration {
        let elapsed = (self.meter.read_elapsed)(self.meter.ticks.get());
        self.meter.elapsed.set(elapsed);
        elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_spends_the_whole_too() {
        let whole = Budget::counted(Duration::from_micros(2048));
        let half = whole.share(0.5);
        let nodes = std::iter::from_fn(|| (!half.tick()).then_some(())).count();
        assert_eq!(nodes, 1023);
        assert_eq!(whole.left(), Duration::from_micros(1024));
    }
}
