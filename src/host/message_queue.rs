//! Keeps the edits of one message in the order in which they were committed.

use std::collections::HashMap;

use tokio::sync::oneshot::{self, error::TryRecvError};

use crate::chat::{InteractionId, MessageId};
use crate::store::Subject;

/// What a queue of edits is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QueueKey {
    /// Whichever message shows this subject.
    Subject(Subject),
    /// Whichever subject this message shows, which a rematch changes.
    Message(MessageId),
    /// Whichever message this interaction's token reaches, which is none until it has been answered.
    Token(InteractionId),
}

/// The last ticket of each queue.
#[derive(Default)]
pub struct MessageQueues(HashMap<QueueKey, Ahead>);

/// A place in each of some queues. Dropping it gives them up.
#[derive(Default)]
pub struct Ticket(Vec<Place>);

struct Place {
    ahead: Option<Ahead>,
    behind: Option<oneshot::Sender<Ahead>>,
}

/// Ends when a ticket is dropped, with the one ahead of that if it had not reached the front.
struct Ahead(oneshot::Receiver<Ahead>);

impl MessageQueues {
    pub fn join(&mut self, keys: &[QueueKey]) -> Ticket {
        let place = |&key: &QueueKey| {
            let (behind, dropped) = oneshot::channel();
            Place { ahead: self.0.insert(key, Ahead(dropped)), behind: Some(behind) }
        };
        // Joining one queue twice would leave it waiting for itself.
        let distinct = keys.iter().enumerate().filter(|&(index, key)| !keys[..index].contains(key));
        Ticket(distinct.map(|(_, key)| key).map(place).collect())
    }

    /// Forgets the queues that are empty.
    pub fn prune(&mut self) {
        self.0.retain(|_, last| {
            loop {
                match last.0.try_recv() {
                    Ok(ahead) => *last = ahead,
                    Err(error) => return error == TryRecvError::Empty,
                }
            }
        });
    }
}

impl Ticket {
    /// Waits until every earlier ticket has been dropped. It may be cancelled.
    pub async fn reach_front(&mut self) {
        for place in &mut self.0 {
            while let Some(ahead) = &mut place.ahead {
                place.ahead = (&mut ahead.0).await.ok();
            }
        }
    }

    /// As of the last wait.
    pub fn is_at_front(&self) -> bool {
        self.0.iter().all(|place| place.ahead.is_none())
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Some((behind, ahead)) = self.behind.take().zip(self.ahead.take()) {
            behind.send(ahead).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_ticket_that_leaves_early_lets_nobody_past_those_ahead_of_it() {
        let (mut queues, key) = (MessageQueues::default(), &[QueueKey::Message(MessageId(1))]);
        let first = queues.join(key);
        drop(queues.join(key));
        queues.prune();
        let mut third = queues.join(key);
        assert_eq!(third.reach_front().now_or_never(), None);
        drop(first);
        assert_eq!(third.reach_front().now_or_never(), Some(()));
        drop(third);
        queues.prune();
        assert!(queues.0.is_empty());
    }
}
