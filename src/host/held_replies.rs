//! Replies that wait a moment for the computer's answer, so that one edit shows both moves.

use std::collections::HashMap;

use tokio::sync::oneshot;

use crate::chat::{Place, Screen};
use crate::store::Subject;

/// At most one for each subject: its latest reply.
#[derive(Default)]
pub struct HeldReplies(HashMap<Subject, (Place, oneshot::Sender<Drawing>)>);

/// A subject as it stood when this entry was added to its outbox.
pub struct Drawing {
    pub subject: Subject,
    pub entry: i64,
    pub screen: Screen,
}

/// Ends without a drawing if a newer reply shows the subject first.
pub type NextDrawing = oneshot::Receiver<Drawing>;

impl HeldReplies {
    pub fn hold(&mut self, subject: Subject, place: Place) -> NextDrawing {
        let (sender, receiver) = oneshot::channel();
        self.0.insert(subject, (place, sender));
        receiver
    }

    pub fn release(&mut self, subject: Subject) {
        self.0.remove(&subject);
    }

    /// Where the subject's reply will be shown, if one is still waiting.
    pub fn place_of(&self, subject: Subject) -> Option<Place> {
        self.0.get(&subject).filter(|(_, sender)| !sender.is_closed()).map(|&(place, _)| place)
    }

    /// Only for a drawing that has been committed.
    pub fn pass_on(&mut self, drawing: Drawing) {
        if let Some((_, sender)) = self.0.remove(&drawing.subject) {
            sender.send(drawing).ok();
        }
    }

    /// Forgets those that have stopped waiting.
    pub fn prune(&mut self) {
        self.0.retain(|_, (_, sender)| !sender.is_closed());
    }
}
