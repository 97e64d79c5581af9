//! Answering a request, and any slow work that its reply waits for. That is done outside the worker.

use std::time::Duration;

use tokio::runtime::Handle;

use super::error::{Error, Result};
use super::feature::{Advice, Answer, LongRead, Task};
use super::handle::Host;
use super::job::{Job, JobResult, Response};
use super::threads::Reservation;
use crate::chat::{Refusal, Reply, Request, Time};
use crate::say;
use crate::store::{Subject, Timer};

const SLICE_RETRY: Duration = Duration::from_secs(1);
const MOST_SLICE_FAILURES: u32 = 30;

impl Host {
    pub async fn handle(&self, request: Request) -> Response {
        // Without the database, this is all that is known of the caller's language.
        let language = request.locales.client;
        let (answer, mut response) = match self.run(Job::Request(Box::new(request))).await {
            Ok((JobResult::Answer(answer), response)) => (answer, response),
            Ok((_, response)) => return response,
            Err(error) => return Response { language, ..error.into() },
        };
        if !matches!(answer, Answer::Reply(_)) {
            // The message's other edits must not wait for slow work.
            drop(std::mem::take(&mut response.ticket));
        }
        let reply = match (answer, response.reservation.take()) {
            (Answer::Reply(reply), _) => Ok(reply),
            (Answer::Advice(Advice { time, think }), Some(thread)) => {
                thread.think(time, think).await.map(Reply::Private)
            }
            (Answer::Read(read), Some(thread)) => self.read(read, thread).await,
            (Answer::AfterSlices(subject, reply), _) => match self.finish_slices(subject, &mut response).await {
                Ok(()) => Ok(reply),
                Err(_) => Err(Refusal::new(say!("common-taking-long")).into()),
            },
            (Answer::Advice(_) | Answer::Read(_), None) => Err(Error::Internal("no thread was reserved")),
        };
        match reply {
            Ok(reply) => Response { reply: Some(reply), ..response },
            Err(error) => Response { language: response.language, outbox: response.outbox, ..error.into() },
        }
    }

    /// Runs a task that may leave more slices to the subject's timer, and then those.
    pub async fn run_in_slices(&self, first: Box<dyn Task>, subject: Subject) -> Result<()> {
        let (_, mut response) = self.run(Job::Task(first)).await?;
        self.finish_slices(subject, &mut response).await
    }

    async fn read(&self, read: Box<dyn LongRead>, thread: Reservation) -> Result<Reply> {
        let reader = self.reader.clone();
        let read = move || Handle::current().block_on(async { read.read(&mut reader.open().await?).await });
        thread.run(read).await?.inspect_err(|error| {
            if !matches!(error, Error::Refused(_)) {
                tracing::error!(%error, "a long read failed");
            }
        })
    }

    /// Fires the subject's timer until it is no longer set again. The scheduler may be doing the same.
    async fn finish_slices(&self, subject: Subject, response: &mut Response) -> Result<()> {
        let mut failures = 0;
        response.follow_up = None;
        loop {
            match self.run(Job::FireTimer(Timer { subject, due: Time(i64::MAX) })).await {
                Ok((_, slice)) => {
                    response.outbox.extend(slice.outbox);
                    if slice.follow_up.is_none() {
                        return Ok(());
                    }
                }
                Err(error) if failures == MOST_SLICE_FAILURES => return Err(error),
                Err(_) => {
                    failures += 1;
                    tokio::time::sleep(SLICE_RETRY).await;
                }
            }
        }
    }
}
