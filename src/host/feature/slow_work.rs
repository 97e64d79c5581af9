//! Work that is too slow to do inside a transaction. It starts after the commit, on another thread.

use std::time::Duration;

use async_trait::async_trait;

use super::Context;
use crate::chat::Screen;
use crate::host::computer::SlowWork;
use crate::host::error::Result;

/// A private reply that must be thought out first: a hint or a review.
pub struct Advice {
    pub time: Duration,
    pub think: SlowWork<Screen>,
    /// Runs once the thinking is over, whether or not it succeeded.
    pub afterwards: Option<Box<dyn Task>>,
}

/// The computer's turn. Thinking gives the task that plays its move, or nothing if it failed.
pub struct ComputerTurn {
    pub time: Duration,
    pub think: SlowWork<Option<Box<dyn Task>>>,
}

/// The part of slow work that needs the database again. Anything may have changed since the work
/// began, and a task is run again if its transaction is rolled back for another job's error.
#[async_trait(?Send)]
pub trait Task: Send {
    async fn run(&self, cx: &mut Context) -> Result<()>;
}
