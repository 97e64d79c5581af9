//! How a front end empties the outbox.

use std::time::Duration;

use futures_util::future::join_all;

use super::error::Result;
use super::handle::Host;
use super::job::{Job, JobResult, Response};
use super::message_queue::Ticket;
use super::outbox::{Outcome, PROMPTLY, Sent};
use crate::chat::{InteractionId, Notice, Reply, Urgency};
use crate::store::Subject;

const SUBJECTS_A_LOOK: usize = 1000;

/// One attempt's worth: after a failure, ask again for whatever is newest by then.
pub struct Delivery {
    pub notice: Notice,
    pub urgency: Urgency,
    /// Pass this to [`Host::settle`].
    pub sent: Sent,
    /// Reach its front before drawing, and hold it until the drawing is settled.
    pub ticket: Ticket,
}

impl Response {
    /// If the computer is about to answer, waits for that, and has the reply show it too. It may be cancelled.
    pub async fn include_computers_answer(&mut self) {
        let Some(next_drawing) = self.next_drawing.take() else { return };
        if let (Ok(drawing), Some(Reply::Public(screen) | Reply::Update(screen))) =
            (next_drawing.await, &mut self.reply)
        {
            *screen = drawing.screen;
            self.drawn = self.drawn.map(|sent| sent.up_to(drawing.entry));
        }
    }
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

    /// Takes entries out of the outbox. [`Response::outbox`] has the subject if it has any left.
    pub async fn settle(&self, sent: Sent, outcome: Outcome) -> Result<Response> {
        Ok(self.run(Job::Settle(sent, outcome)).await?.1)
    }

    /// Settles [`Response::drawn`] for an edit that has landed, and whose subject has no other drawing waiting. Nearly every
    /// move ends here, so it goes with the next batch instead of costing a job. False if it needs one after all.
    pub fn settle_if_prompt(&self, sent: Sent) -> bool {
        !sent.needs_job && self.clock().now().since(sent.created) < PROMPTLY && self.shown.send(sent).is_ok()
    }

    /// Says that an interaction's reply was lost, and that its token reaches nothing. Discord punishes calls with it.
    pub async fn forget_token(&self, interaction: InteractionId) {
        self.run(Job::ForgetToken(interaction)).await.ok();
    }

    /// The subjects with an entry that is at least this old: from before a restart, or from another process.
    pub async fn waiting_subjects(&self, age: Duration) -> Vec<(Subject, Urgency)> {
        let of_feature = async |feature: &'static str| {
            let (mut all, mut after) = (Vec::new(), Some(Subject { feature, id: i64::MIN }));
            while let Some(subject) = after {
                let job = Job::ListOutbox { after: subject, age, limit: SUBJECTS_A_LOOK };
                let listed = self.run(job).await.map(|(_, response)| response.outbox).unwrap_or_default();
                after = listed.get(SUBJECTS_A_LOOK - 1).map(|&(last, _)| last);
                all.extend(listed);
            }
            all
        };
        // Asked together, they share a batch.
        join_all(self.features().iter().map(|feature| of_feature(feature.about.name))).await.concat()
    }
}
