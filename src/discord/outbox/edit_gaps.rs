//! Leaving time between the edits of one message, because clients may revert an edit that closely follows another.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::store::Subject;

const GAP: Duration = Duration::from_secs(1);

/// When each subject that has been shown lately may next be redrawn.
#[derive(Default)]
pub struct EditGaps(Mutex<HashMap<Subject, Instant>>);

impl EditGaps {
    pub fn note_edit(&self, subject: Subject) {
        let (mut gaps, now) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if gaps.len() == gaps.capacity() {
            gaps.retain(|_, end| *end > now);
            // With room to spare, the next pruning is as many edits away as this one took steps.
            let kept = gaps.len();
            gaps.reserve(kept);
        }
        gaps.insert(subject, now + GAP);
    }

    /// None if the subject may be redrawn now.
    pub fn end_of(&self, subject: Subject) -> Option<Instant> {
        let gaps = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        gaps.get(&subject).copied().filter(|&end| end > Instant::now())
    }
}
