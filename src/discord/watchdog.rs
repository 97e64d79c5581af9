//! Frees the runtime from a shard that spins.
//!
//! After a close frame with no code, serenity reads the ended socket again and again without
//! yielding, so only another thread can act. A failed write ends the shard, for `pulse` to restart.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use serenity::all::ShardMessenger;

const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Watchdog {
    meals: Sender<Vec<ShardMessenger>>,
    fed: Instant,
}

impl Watchdog {
    /// Left unfed, it calls `write` on each shard that it was last told of.
    pub(super) fn start(write: fn(&ShardMessenger)) -> Watchdog {
        let (meals, bowl) = channel();
        std::thread::spawn(move || {
            let mut shards: Vec<ShardMessenger> = Vec::new();
            loop {
                match bowl.recv_timeout(PATIENCE) {
                    Ok(latest) => shards = latest,
                    Err(RecvTimeoutError::Timeout) => shards.drain(..).for_each(|shard| write(&shard)),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Watchdog { meals, fed: Instant::now() }
    }

    pub(super) fn feed(&mut self, shards: Vec<ShardMessenger>) {
        self.fed = Instant::now();
        self.meals.send(shards).ok();
    }

    pub(super) fn went_hungry(&self) -> bool {
        self.fed.elapsed() >= PATIENCE
    }
}
