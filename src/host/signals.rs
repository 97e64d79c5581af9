//! What the worker's thread, the scheduler and the front end tell each other outside jobs.

use std::sync::atomic::{AtomicBool, AtomicI64};

use tokio::sync::Notify;

pub struct Signals {
    /// Wakes the scheduler for a timer that should not wait for its next look.
    pub timer_added: Notify,
    /// Moves could not be taken at some point since uptime was last saved.
    pub was_down: AtomicBool,
    /// Every move made before this time has arrived.
    pub received_until: AtomicI64,
    /// A timeout is waiting for `received_until` to pass its deadline.
    pub awaiting_heartbeat: AtomicBool,
}

impl Default for Signals {
    fn default() -> Signals {
        Signals {
            timer_added: Notify::new(),
            was_down: AtomicBool::new(true),
            // A front end without a network never lowers this.
            received_until: AtomicI64::new(i64::MAX),
            awaiting_heartbeat: AtomicBool::new(false),
        }
    }
}
