//! How a front end empties the outbox.

use std::time::Duration;

use super::error::Result;
use super::handle::Host;
use super::job::{Job, JobResult, Response};
use super::message_queue::Ticket;
use super::outbox::{Outcome, PROMPTLY, Sent};
use crate::chat::{InteractionId, Notice, Urgency};
use crate::store::Subject;

const SUBJECTS_A_LOOK: usize = 1000;

/// One attempt's worth: after a failure, ask again for whatever is newest by then.
pub struct Delivery {
    pub notice: Notice,
    pub urgency: Urgency,
    /// Pass this to [`Host::settle`].
    pub sent: Sent,
    /// Reach its front before drawing, and hold it until the drawing is settled.
    pub ticket: Option<Ticket>,
}

impl Host {
    /// None once the subject has nothing left in the outbox.
    pub async fn next_delivery(&self, subject: Subject) -> Result<Option<Delivery>> {
        Ok(match self.run(Job::NextNotice(subject)).await? {
            (JobResult::Notice(notice, urgency, sent), Response { ticket, .. }) => {
                Some(Delivery { notice: *notice, urgency, sent, ticket })
            }
            _ => None,
        })
    }

    /// Takes entries out of the outbox. That may put others in, for the same subject.
    pub async fn settle(&self, sent: Sent, outcome: Outcome) -> Result<Response> {
        Ok(self.run(Job::Settle(sent, outcome)).await?.1)
    }

    /// The same for [`Response::drawn`]. If this fails, the outbox draws it again.
    pub async fn settle_reply(&self, sent: Sent, outcome: Outcome) -> Result<Response> {
        if matches!(outcome, Outcome::Shown) && self.clock().now().since(sent.created) < PROMPTLY {
            // Nearly every move ends here, so it goes with the next batch instead of costing a job.
            self.shown.send(sent).ok();
            return Ok(Response::default());
        }
        self.settle(sent, outcome).await
    }

    /// Says that an interaction got no answer. Discord punishes calls with such a token, so the outbox must not try it.
    pub async fn forget_token(&self, interaction: InteractionId) {
        self.run(Job::ForgetToken(interaction)).await.ok();
    }

    /// The subjects with an entry that is at least this old: from before a restart, or from another process.
    pub async fn waiting_subjects(&self, age: Duration) -> Vec<(Subject, Urgency)> {
        let mut all = Vec::new();
        for feature in self.features().iter() {
            let mut after = Some(Subject { feature: feature.about.name, id: i64::MIN });
            while let Some(subject) = after.take() {
                let job = Job::ListOutbox { after: subject, age, limit: SUBJECTS_A_LOOK };
                if let Ok((_, Response { outbox, .. })) = self.run(job).await {
                    after = outbox.get(SUBJECTS_A_LOOK - 1).map(|&(last, _)| last);
                    all.extend(outbox);
                }
            }
        }
        all
    }
}
