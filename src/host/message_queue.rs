//! Keeps the edits of one message in the order in which they were committed.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::oneshot::{self, error::TryRecvError};

use crate::chat::MessageId;
use crate::store::Subject;

/// What a queue of edits is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QueueKey {
    /// Whichever message shows this subject.
    Subject(Subject),
    Message(MessageId),
}

/// For each queue, the signal that its last ticket has been dropped.
#[derive(Default)]
pub struct MessageQueues(HashMap<QueueKey, oneshot::Receiver<()>>);

/// A place in a queue. Dropping it lets the next one go.
pub struct Ticket {
    ahead: Option<oneshot::Receiver<()>>,
    _held: oneshot::Sender<()>,
}

impl MessageQueues {
    pub fn join(&mut self, key: QueueKey) -> Ticket {
        let (held, dropped) = oneshot::channel();
        Ticket { ahead: self.0.insert(key, dropped), _held: held }
    }

    /// Forgets the queues that are empty.
    pub fn prune(&mut self) {
        self.0.retain(|_, dropped| dropped.try_recv() == Err(TryRecvError::Empty));
    }
}

impl Ticket {
    /// Waits for the ticket ahead, but not for ever: a click must be answered.
    pub async fn wait(&mut self, timeout: Duration) {
        if let Some(ahead) = self.ahead.take() {
            tokio::time::timeout(timeout, ahead).await.ok();
        }
    }
}
