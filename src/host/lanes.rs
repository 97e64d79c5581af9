//! Keeps the edits of one message in the order in which they were committed.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::oneshot::{self, error::TryRecvError};

use crate::chat::MessageId;
use crate::session::SessionId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Session(SessionId),
    Message(MessageId),
}

/// For each lane, the signal that its latest ticket has been dropped.
#[derive(Default)]
pub struct Lanes(HashMap<Lane, oneshot::Receiver<()>>);

/// A place in a lane. Dropping it lets the next one go.
pub struct Ticket {
    ahead: Option<oneshot::Receiver<()>>,
    _held: oneshot::Sender<()>,
}

impl Lanes {
    pub fn enter(&mut self, lane: Lane) -> Ticket {
        let (held, dropped) = oneshot::channel();
        Ticket { ahead: self.0.insert(lane, dropped), _held: held }
    }

    pub fn prune(&mut self) {
        self.0.retain(|_, dropped| dropped.try_recv() == Err(TryRecvError::Empty));
    }
}

impl Ticket {
    /// Waits for the ticket ahead, but not for ever: a click must be answered.
    pub async fn wait(&mut self, patience: Duration) {
        if let Some(ahead) = self.ahead.take() {
            tokio::time::timeout(patience, ahead).await.ok();
        }
    }
}
