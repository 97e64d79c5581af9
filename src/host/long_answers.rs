//! Answering a request, and any slow work that its reply waits for. That is done outside the worker.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;

use super::error::{Error, Result};
use super::feature::{Advice, Answer, Continuation, LongRead, Task, Thought};
use super::handle::Host;
use super::job::{Job, JobResult, Response, Unfinished};
use super::threads::Reservation;
use crate::chat::{Refusal, Reply, Request, Time};
use crate::say;
use crate::store::{Subject, Timer};

const SLICE_RETRY: Duration = Duration::from_secs(1);
const MOST_SLICE_FAILURES: u32 = 30;

impl Host {
    pub async fn handle(&self, request: Request) -> Response {
        // Without the database, this is all that is known of the caller's language.
        let so_far = Response { language: request.locales.client, ..Response::default() };
        self.answer(Arc::new(request), None, so_far).await
    }

    /// Thinks on after a reply that showed progress.
    pub async fn go_on(&self, unfinished: Box<Unfinished>) -> Response {
        let Unfinished { request, advice, thread, language } = *unfinished;
        let so_far = Response { language, ..Response::default() };
        match think(advice, thread).await {
            Ok(Thought::Continue(rest)) => self.answer(request, Some(rest), so_far).await,
            Ok(Thought::Reply(reply)) => so_far.with(Ok(*reply)),
            Err(error) => so_far.with(Err(error)),
        }
    }

    async fn answer(
        &self,
        request: Arc<Request>,
        mut rest: Option<Box<dyn Continuation>>,
        mut response: Response,
    ) -> Response {
        loop {
            let job = match rest {
                None => Job::Request(Arc::clone(&request)),
                Some(rest) => Job::Continue(Arc::clone(&request), rest),
            };
            let (result, mut next) = match self.run(job).await {
                Ok(ran) => ran,
                Err(error) => return response.with(Err(error)),
            };
            next.outbox.append(&mut response.outbox);
            response = next;
            let JobResult::Answer(answer) = result else { return response };
            let answer = *answer;
            if !matches!(answer, Answer::Reply(_)) {
                // The message's other edits must not wait for slow work.
                drop(std::mem::take(&mut response.ticket));
            }
            let reply = match (answer, response.reservation.take()) {
                (Answer::Reply(reply), _) => Ok(reply),
                (Answer::Advice(mut advice), Some(thread)) => match advice.progress.take() {
                    Some(progress) => {
                        let language = response.language;
                        response.unfinished = Some(Box::new(Unfinished { request, advice, thread, language }));
                        Ok(progress)
                    }
                    None => match think(advice, thread).await {
                        Ok(Thought::Continue(next)) => {
                            rest = Some(next);
                            continue;
                        }
                        Ok(Thought::Reply(reply)) => Ok(*reply),
                        Err(error) => Err(error),
                    },
                },
                (Answer::Read(read), Some(thread)) => self.read(read, thread).await,
                (Answer::AfterSlices(subject, reply), _) => match self.finish_slices(subject, &mut response).await {
                    Ok(()) => Ok(reply),
                    Err(_) => Err(Refusal::new(say!("common-taking-long")).into()),
                },
                (Answer::Advice(_) | Answer::Read(_), None) => Err(Error::Internal("no thread was reserved")),
            };
            return response.with(reply);
        }
    }

    /// Runs a task that may leave more slices to the subject's timer, and then those.
    pub async fn run_in_slices(&self, first: Box<dyn Task>, subject: Subject) -> Result<()> {
        let (_, mut response) = self.run(Job::Task(first)).await?;
        self.finish_slices(subject, &mut response).await
    }

    async fn read(&self, read: Box<dyn LongRead>, thread: Reservation) -> Result<Reply> {
        let connector = self.connector.clone();
        let read = move || Handle::current().block_on(async { read.read(&mut connector.reader().await?).await });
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

impl Response {
    fn with(self, reply: Result<Reply>) -> Response {
        match reply {
            Ok(reply) => Response { reply: Some(reply), ..self },
            Err(error) => Response { language: self.language, outbox: self.outbox, ..error.into() },
        }
    }
}

/// The thread is given up before the thought is acted on, which may need another.
async fn think(advice: Advice, thread: Reservation) -> Result<Thought> {
    thread.think(advice.time, advice.think).await
}
