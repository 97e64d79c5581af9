//! Noticing that something else is answering this bot's interactions.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// One can be a redelivery after a restart.
const RUN: u32 = 3;
const SPAN: Duration = Duration::from_secs(10 * 60);

/// When the present span began, and how many interactions in it were answered before Parlor's first attempt.
#[derive(Default)]
pub struct SecondProcess(Mutex<Option<(Instant, u32)>>);

impl SecondProcess {
    pub fn note_already_answered(&self) {
        let mut run = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (began, count) = run.filter(|(began, _)| began.elapsed() < SPAN).unwrap_or((Instant::now(), 0));
        *run = Some((began, count + 1));
        if count + 1 == RUN {
            tracing::error!(
                "interactions are already answered (40060), so a second process is running on this token. \
                 Stop it, or reset the token"
            );
        }
    }
}
