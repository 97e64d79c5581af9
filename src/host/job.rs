//! The kinds of work that need the database, and running a batch of them inside a transaction.

use std::collections::HashSet;

use super::error::{Error, Result};
use super::feature::{Answer, Context, Effects, Feature, Task, TimerResult};
use super::message_queue::Ticket;
use super::router;
use crate::chat::{Input, InteractionId, MINUTE, Notice, PostedMessage, Refusal, Reply, Request};
use crate::store::{self, Subject, Timer};

pub enum Job {
    Request(Box<Request>),
    /// Lists this many of the timers that are due soonest.
    ListTimers(usize),
    FireTimer(Timer),
    /// Puts off a timer whose work failed, so that it does not fail in a tight loop.
    PostponeTimer(Timer),
    Posted(Subject, PostedMessage),
    Task(Box<dyn Task>),
}

pub enum JobResult {
    Nothing,
    Answer(Answer),
    Timers(Vec<Timer>),
    Timer(TimerResult),
}

/// What a front end must deliver, in this order. It has been committed.
#[derive(Default)]
pub struct Response {
    /// None for a request that was delivered before, and for work that nobody asked for.
    pub reply: Option<Reply>,
    pub notices: Vec<Notice>,
    /// Pass this to `Host::posted`, with the message that the reply becomes.
    pub tracked_reply: Option<Subject>,
    /// A timer that somebody is waiting for. A front end that does not run the scheduler fires it itself.
    pub follow_up: Option<Timer>,
    /// Hold it until the reply and any redraws are out.
    pub ticket: Option<Ticket>,
    /// Parlor was too busy, or had an error.
    pub failed: bool,
}

/// `seen` has the batch's interactions that were delivered before. An error means that the whole
/// transaction must be rolled back.
pub async fn run_batch(
    cx: &mut Context,
    jobs: &[&Job],
    mut seen: HashSet<InteractionId>,
) -> Result<Vec<(JobResult, Effects)>> {
    router::preload(cx, &jobs.iter().filter_map(|job| job.request_needing_receipt()).collect::<Vec<_>>()).await?;
    let mut results = Vec::with_capacity(jobs.len());
    for job in jobs {
        let request = job.request_needing_receipt();
        let is_redelivered = request.is_some_and(|request| !seen.insert(request.id));
        // A refusal undoes its job, but the interaction's id is stored first, so that a redelivery is still ignored.
        if let Some(request) = request.filter(|_| !is_redelivered) {
            cx.store.add_receipt(request.id, &request.token);
        }
        cx.effects = Effects::default();
        let result = if is_redelivered { JobResult::Nothing } else { run_or_undo(cx, job).await? };
        results.push((result, std::mem::take(&mut cx.effects)));
    }
    Ok(results)
}

async fn run_or_undo(cx: &mut Context, job: &Job) -> Result<JobResult> {
    // Chance remembers its draws, and only a game's log has a use for them.
    cx.chance.take_draws();
    cx.store.mark();
    let is_request = matches!(job, Job::Request(_));
    let refusal = match run(cx, job).await {
        Err(Error::Refused(refusal)) if is_request => {
            undo(cx).await?;
            refusal
        }
        Err(Error::Store(store::Error::Unreadable { subject, cause })) => {
            undo(cx).await?;
            set_aside(cx, subject, &cause).await?
        }
        result => return result,
    };
    Ok(if is_request { JobResult::Answer(Reply::Refuse(refusal).into()) } else { JobResult::Nothing })
}

async fn run(cx: &mut Context, job: &Job) -> Result<JobResult> {
    match job {
        Job::Request(request) => return router::route(cx, request).await.map(JobResult::Answer),
        Job::ListTimers(limit) => return list_timers(cx, *limit).await.map(JobResult::Timers),
        Job::FireTimer(timer) => return fire_timer(cx, *timer).await.map(JobResult::Timer),
        Job::PostponeTimer(timer) => {
            if cx.store.is_still_set(*timer).await? {
                cx.set_timer(timer.subject, Some(cx.now + MINUTE));
            }
        }
        Job::Posted(subject, message) => owner(cx, *subject)?.on_posted(cx, subject.id, *message).await?,
        Job::Task(task) => task.run(cx).await?,
    }
    Ok(JobResult::Nothing)
}

async fn list_timers(cx: &mut Context, limit: usize) -> Result<Vec<Timer>> {
    let mut timers = Vec::new();
    for (feature, id, due) in cx.store.next_timers(limit).await? {
        match cx.features.find(&feature) {
            Some(owner) => timers.push(Timer { subject: Subject { feature: owner.about.name, id }, due }),
            None => {
                // Left as it is, it would stay at the head of the list and hide the others.
                tracing::error!(feature, id, "a timer belongs to no feature of this release, and is set aside");
                cx.store.suspend_timer(&feature, id).await?;
            }
        }
    }
    Ok(timers)
}

async fn fire_timer(cx: &mut Context, timer: Timer) -> Result<TimerResult> {
    if !cx.store.is_still_set(timer).await? {
        return Ok(TimerResult::Done);
    }
    let result = owner(cx, timer.subject)?.on_timer(cx, timer.subject.id).await?;
    if matches!(result, TimerResult::Done) && !cx.effects.timers_set.contains(&timer.subject) {
        cx.set_timer(timer.subject, None);
    }
    Ok(result)
}

async fn undo(cx: &mut Context) -> Result<()> {
    cx.effects = Effects::default();
    Ok(cx.store.undo().await?)
}

async fn set_aside(cx: &mut Context, subject: Subject, cause: &str) -> Result<Refusal> {
    tracing::error!(%subject, cause, "a stored row cannot be read, and is set aside");
    let refusal = owner(cx, subject)?.set_aside(cx, subject.id).await?;
    cx.store.suspend_timer(subject.feature, subject.id).await?;
    Ok(refusal)
}

fn owner(cx: &Context, subject: Subject) -> Result<&'static dyn Feature> {
    Ok(cx.features.find(subject.feature).ok_or(Error::Internal("a subject names no feature"))?.feature)
}

impl Job {
    /// For the operator's log: nothing that anybody typed, and nobody's id.
    pub fn describe(&self) -> String {
        match self {
            Job::Request(request) => match &request.input {
                Input::Command { name, .. } | Input::Typing { name, .. } => format!("/{name} ({})", request.id),
                Input::Click(control) | Input::Submit(control, _) => {
                    format!("{:?} ({})", control.0.split(':').take(2).collect::<Vec<_>>().join(":"), request.id)
                }
            },
            Job::ListTimers(_) => "the list of timers".to_owned(),
            Job::FireTimer(timer) | Job::PostponeTimer(timer) => format!("the timer of {}", timer.subject),
            Job::Posted(subject, _) => format!("the new message of {subject}"),
            Job::Task(_) => "a task that follows the computer's thinking".to_owned(),
        }
    }

    /// Autocomplete changes nothing, so it needs no receipt.
    pub fn request_needing_receipt(&self) -> Option<&Request> {
        match self {
            Job::Request(request) if !matches!(request.input, Input::Typing { .. }) => Some(request),
            _ => None,
        }
    }
}

impl From<Error> for Response {
    fn from(error: Error) -> Response {
        let apology = match error {
            Error::Busy => "Parlor is busy just now, so nothing was changed. Try again in a moment.",
            _ => "Sorry, something went wrong on Parlor's side, and nothing was changed. Try again in a moment.",
        };
        Response { reply: Some(Reply::Refuse(Refusal::new(apology))), failed: true, ..Response::default() }
    }
}
