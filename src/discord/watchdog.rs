//! Frees the runtime from a shard that is stuck in a loop.
//!
//! After a close frame with no code, serenity reads the ended socket again and again without
//! yielding, so only another thread can act. A failed write ends the shard, for `heartbeats` to restart.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use serenity::all::ShardMessenger;

const TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct Watchdog {
    resets: Sender<Vec<ShardMessenger>>,
    last_reset: Instant,
}

impl Watchdog {
    /// If it is not reset in time, it calls `write` on each shard that it was last told of.
    pub(super) fn start(write: fn(&ShardMessenger)) -> Watchdog {
        let (resets, received) = channel();
        std::thread::spawn(move || {
            let mut shards: Vec<ShardMessenger> = Vec::new();
            loop {
                match received.recv_timeout(TIMEOUT) {
                    Ok(latest) => shards = latest,
                    Err(RecvTimeoutError::Timeout) => shards.drain(..).for_each(|shard| write(&shard)),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Watchdog { resets, last_reset: Instant::now() }
    }

    pub(super) fn reset(&mut self, shards: Vec<ShardMessenger>) {
        self.last_reset = Instant::now();
        self.resets.send(shards).ok();
    }

    pub(super) fn has_expired(&self) -> bool {
        self.last_reset.elapsed() >= TIMEOUT
    }
}
