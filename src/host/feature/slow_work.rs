//! Work that is too slow to do inside a transaction. It starts after the commit, on another thread.

use std::time::Duration;

use async_trait::async_trait;

use super::Context;
use crate::chat::{Reply, Screen, UserId};
use crate::host::error::Result;
use crate::host::threads::SlowWork;
use crate::store::Store;

/// A private reply that must be thought out first: a hint or a review.
pub struct Advice {
    pub time: Duration,
    pub think: SlowWork<Screen>,
}

/// A reply that may take long to read. It has a connection of its own, which cannot write.
#[async_trait(?Send)]
pub trait LongRead: Send {
    fn is_public(&self) -> bool;
    async fn read(&self, store: &mut Store) -> Result<Reply>;
}

/// The computer's turn. Thinking gives the task that plays its move, or nothing if it failed.
pub struct ComputerTurn {
    /// Whose share of the threads it uses.
    pub opponent: UserId,
    pub time: Duration,
    pub think: SlowWork<Option<Box<dyn Task>>>,
}

/// The part of slow work that needs the database again. Anything may have changed since the work
/// began, and a task is run again if its transaction is rolled back for another job's error.
#[async_trait(?Send)]
pub trait Task: Send {
    async fn run(&self, cx: &mut Context) -> Result<()>;
}
