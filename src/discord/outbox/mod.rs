//! Emptying the outbox. Each subject that has something there gets one task, which sends it until it lands.

mod edit_gaps;
mod routes;
mod sender;
mod turns;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use self::edit_gaps::EditGaps;
use self::sender::Sender;
use self::turns::Turns;
use super::Bot;
use crate::chat::Urgency;
use crate::store::Subject;

const SWEEP_INTERVAL: Duration = Duration::from_secs(2);
/// A younger entry may be waiting for the reply that shows it.
const SWEEP_AGE: Duration = Duration::from_secs(4);
/// What is not sent by then waits for the next start.
const LAST_CALL: Duration = Duration::from_secs(2);

pub struct Outbox {
    /// Each running task, and the way to tell it that its subject has a new entry.
    tasks: Mutex<HashMap<Subject, watch::Sender<Urgency>>>,
    /// The subjects whose next notice is a drawing.
    drawing: Mutex<HashSet<Subject>>,
    turns: Turns,
    pub(super) edit_gaps: EditGaps,
}

impl Outbox {
    pub fn new() -> Outbox {
        Outbox {
            tasks: Mutex::default(),
            drawing: Mutex::default(),
            turns: Turns::new(),
            edit_gaps: EditGaps::default(),
        }
    }

    /// How many subjects have something waiting.
    pub fn backlog(&self) -> usize {
        self.tasks().len()
    }

    pub fn is_drawing(&self, subject: Subject) -> bool {
        self.drawing.lock().unwrap_or_else(PoisonError::into_inner).contains(&subject)
    }

    fn set_drawing(&self, subject: Subject, is_drawing: bool) {
        let mut drawing = self.drawing.lock().unwrap_or_else(PoisonError::into_inner);
        if is_drawing {
            drawing.insert(subject)
        } else {
            drawing.remove(&subject)
        };
    }

    fn tasks(&self) -> MutexGuard<'_, HashMap<Subject, watch::Sender<Urgency>>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Bot {
    /// Sends whatever these subjects have in the outbox.
    pub(super) fn deliver(self: &Arc<Bot>, subjects: impl IntoIterator<Item = (Subject, Urgency)>) {
        for (subject, urgency) in subjects {
            let mut tasks = self.outbox.tasks();
            match tasks.get(&subject) {
                Some(task) => drop(task.send_replace(urgency)),
                None => {
                    let (task, added) = watch::channel(urgency);
                    tasks.insert(subject, task);
                    tokio::spawn(Arc::clone(self).send_until_stopped(subject, added));
                }
            }
        }
    }

    /// Finds the entries that this process was not told of: from before a restart, or from `parlor erase`.
    pub(super) async fn sweep_outbox(self: &Arc<Bot>) {
        let mut age = Duration::ZERO;
        loop {
            let mut waiting = self.host.waiting_subjects(age).await;
            waiting.retain(|(subject, _)| !self.outbox.tasks().contains_key(subject));
            self.deliver(waiting);
            age = SWEEP_AGE;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    async fn send_until_stopped(self: Arc<Bot>, subject: Subject, mut added: watch::Receiver<Urgency>) {
        let send = async {
            loop {
                Sender::new(&self, subject, &mut added).run().await;
                self.outbox.set_drawing(subject, false);
                let mut tasks = self.outbox.tasks();
                if !added.has_changed().unwrap_or(false) {
                    tasks.remove(&subject);
                    return;
                }
            }
        };
        let last_call = async {
            self.until_stopping().await;
            sleep(LAST_CALL).await;
        };
        tokio::select! { () = send => {}, () = last_call => {} }
    }
}
