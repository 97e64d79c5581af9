//! Work that is too slow to do inside a transaction. It starts after the commit, on another thread.

use std::time::Duration;

use async_trait::async_trait;

use super::{Answer, Context};
use crate::chat::{Reply, Request, UserId};
use crate::host::error::Result;
use crate::host::threads::SlowWork;
use crate::search::Budget;
use crate::store::Store;

/// A private reply that must be thought out first, such as a hint. Long thought is a run of these.
pub struct Advice {
    pub time: Duration,
    pub think: SlowWork<Thought>,
    /// Shown while it thinks. Whatever screen comes next takes its place.
    pub progress: Option<Reply>,
}

pub enum Thought {
    Reply(Box<Reply>),
    /// The request needs the database again.
    Continue(Box<dyn Continuation>),
}

impl From<Reply> for Thought {
    fn from(reply: Reply) -> Thought {
        Thought::Reply(Box::new(reply))
    }
}

/// The rest of a request, in a job of its own. What is said of a [`Task`] holds for it too.
#[async_trait(?Send)]
pub trait Continuation: Send {
    async fn run(&self, cx: &mut Context, request: &Request) -> Result<Answer>;
}

/// Work that nobody is waiting for. It runs only on a processor that has nothing else to do.
pub type Preparation = Box<dyn FnOnce() -> Box<dyn Task> + Send>;

impl Advice {
    pub fn new(time: Duration, think: impl FnOnce(&Budget) -> Thought + Send + 'static) -> Advice {
        Advice { time, think: Box::new(think), progress: None }
    }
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
