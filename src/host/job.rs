//! The kinds of work that need the database, and running a batch of them inside a transaction.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::error::{Error, Result};
use super::feature::{Advice, Answer, Context, Continuation, Effects, ServerEvent, Task, TimerResult};
use super::held_replies::NextDrawing;
use super::message_queue::Ticket;
use super::outbox::{self, Outcome, Sent};
use super::router;
use super::threads::Reservation;
use crate::chat::{Input, InteractionId, Language, MINUTE, Notice, Refusal, Reply, Request, Time, Urgency};
use crate::say;
use crate::store::{self, Subject, Timer};

pub enum Job {
    Request(Arc<Request>),
    Continue(Arc<Request>, Box<dyn Continuation>),
    /// Lists this many of the timers that are due soonest, and by that time.
    ListTimers {
        until: Time,
        limit: usize,
    },
    FireTimer(Timer),
    /// Puts off a timer whose work failed, so that it does not fail in a tight loop.
    PostponeTimer(Timer),
    /// Lists, in [`Response::outbox`], a feature's subjects that have had an entry there for this long.
    ListOutbox {
        after: Subject,
        age: Duration,
        limit: usize,
    },
    NextNotice(Subject),
    Settle(Sent, Outcome),
    ForgetToken(InteractionId),
    Server(ServerEvent),
    Task(Box<dyn Task>),
}

pub enum JobResult {
    Nothing,
    Answer(Box<Answer>),
    /// A request was undone, because there is no thread for its slow work.
    Busy,
    Timers(Vec<Timer>),
    Timer(TimerResult),
    Notice(Box<Notice>, Urgency, Sent),
}

/// What a front end must deliver, in this order. It has been committed.
#[derive(Default)]
pub struct Response {
    /// None for a request that was delivered before, and for work that nobody asked for.
    pub reply: Option<Reply>,
    /// What to word the reply in.
    pub language: Language,
    /// The entry of the outbox that the reply shows. Settle it if the reply lands, and else deliver its subject.
    pub drawn: Option<Sent>,
    /// The subjects that have other new entries in the outbox.
    pub outbox: Vec<(Subject, Urgency)>,
    /// A timer that somebody is waiting for. A front end that does not run the scheduler fires it itself.
    pub follow_up: Option<Timer>,
    /// Hold it until the reply is out and settled.
    pub ticket: Ticket,
    /// Parlor was too busy, or had an error.
    pub failed: bool,
    /// The reply only shows progress. [`Host::go_on`](super::Host::go_on) gives what is to take its place.
    pub unfinished: Option<Box<Unfinished>>,
    pub(super) reservation: Option<Reservation>,
    /// For a reply that the computer is about to answer.
    pub(super) next_drawing: Option<NextDrawing>,
}

pub struct Unfinished {
    pub(super) request: Arc<Request>,
    pub(super) advice: Advice,
    pub(super) thread: Reservation,
    pub(super) language: Language,
}

/// `shown` has earlier replies that have landed. An error means that the whole transaction must be rolled back.
pub async fn run_batch(cx: &mut Context, jobs: &[&Job], shown: &[Sent]) -> Result<Vec<(JobResult, Effects)>> {
    cx.batch = Default::default();
    let requests = Vec::from_iter(jobs.iter().filter_map(|job| job.request_needing_receipt()));
    let mut seen = cx.store.seen(&Vec::from_iter(requests.iter().map(|request| request.id))).await?;
    router::preload(cx, &requests).await?;
    // In order, so that two processes do not each wait for the other.
    for user in BTreeSet::from_iter(requests.iter().map(|request| request.person.id)) {
        cx.store.lock_person(user);
    }
    // An earlier entry stays, so that the outbox tells its feature how late it was.
    shown.iter().for_each(|sent| cx.store.remove_from_outbox(sent.subject, sent.entry));
    let mut results = Vec::with_capacity(jobs.len());
    for job in jobs {
        let request = job.request_needing_receipt();
        let is_redelivered = request.is_some_and(|request| !seen.insert(request.id));
        // A refusal undoes its job, but the interaction's id is stored first, so that a redelivery is still ignored.
        if let Some(request) = request.filter(|_| !is_redelivered) {
            cx.store.add_receipt(request.id, &request.token);
            if let Some(guild) = request.place.guild.filter(|_| request.permissions.is_user_install) {
                cx.announce_server(&ServerEvent::UsedThroughUserInstall(guild)).await?;
            }
        }
        cx.effects = Effects::default();
        let result = if is_redelivered { JobResult::Nothing } else { run_or_undo(cx, job).await? };
        if let (Job::Request(request) | Job::Continue(request, _), JobResult::Answer(answer)) = (job, &result) {
            cx.effects.language = cx.language_of_answer(request, answer).await?;
        }
        results.push((result, std::mem::take(&mut cx.effects)));
    }
    Ok(results)
}

async fn run_or_undo(cx: &mut Context, job: &Job) -> Result<JobResult> {
    // Chance remembers its draws, and only a game's log has a use for them.
    cx.chance.take_draws();
    cx.store.mark();
    cx.acted_at = job.request_needing_receipt().map_or(cx.now, |request| request.made.min(cx.now));
    let is_request = matches!(job, Job::Request(_) | Job::Continue(..));
    let refusal = match run(cx, job).await {
        Err(Error::Refused(refusal)) if is_request => {
            undo(cx).await?;
            refusal
        }
        Err(Error::Busy) if is_request => {
            undo(cx).await?;
            return Ok(JobResult::Busy);
        }
        Err(Error::Store(store::Error::Unreadable { subject, cause })) => {
            undo(cx).await?;
            if matches!(job, Job::NextNotice(_) | Job::Settle(..)) {
                outbox::discard(cx, subject).await?;
            }
            set_aside(cx, subject, &cause).await?
        }
        result => return result,
    };
    Ok(if is_request { JobResult::Answer(Box::new(Reply::Refuse(refusal).into())) } else { JobResult::Nothing })
}

async fn run(cx: &mut Context, job: &Job) -> Result<JobResult> {
    match job {
        Job::Request(request) => return router::route(cx, request).await.map(Box::new).map(JobResult::Answer),
        Job::Continue(request, rest) => {
            let answer = rest.run(cx, request).await?;
            return router::admit(cx, request, answer).map(Box::new).map(JobResult::Answer);
        }
        Job::ListTimers { until, limit } => return list_timers(cx, *until, *limit).await.map(JobResult::Timers),
        Job::FireTimer(timer) => return fire_timer(cx, *timer).await.map(JobResult::Timer),
        Job::PostponeTimer(timer) => cx.store.postpone_timer(*timer, cx.now + MINUTE),
        Job::ListOutbox { after, age, limit } => {
            cx.effects.outbox = cx.store.subjects_in_outbox(*after, &cx.uptime.served(), cx.now - *age, *limit).await?;
        }
        Job::NextNotice(subject) => {
            if let Some((notice, urgency, sent)) = outbox::next(cx, *subject).await? {
                return Ok(JobResult::Notice(Box::new(notice), urgency, sent));
            }
        }
        Job::Settle(sent, outcome) => outbox::settle(cx, *sent, outcome).await?,
        Job::ForgetToken(interaction) => cx.store.forget_token(*interaction),
        Job::Server(event) => cx.announce_server(event).await?,
        Job::Task(task) => {
            task.run(cx).await?;
            outbox::redraw_held_reply(cx).await?;
        }
    }
    Ok(JobResult::Nothing)
}

async fn list_timers(cx: &mut Context, until: Time, limit: usize) -> Result<Vec<Timer>> {
    let mut timers = Vec::new();
    for (feature, id, due) in cx.store.next_timers(&cx.uptime.served(), until, limit).await? {
        match cx.features.find(&feature) {
            Some(owner) => timers.push(Timer { subject: Subject { feature: owner.about.name, id }, due }),
            None => {
                // Left as it is, it would stay at the head of the list and hide the others.
                tracing::error!(feature, id, "a timer belongs to no feature of this release, and is set aside");
                cx.store.suspend_timer(&feature, id, None);
            }
        }
    }
    Ok(timers)
}

async fn fire_timer(cx: &mut Context, timer: Timer) -> Result<TimerResult> {
    if !cx.store.is_still_set(timer).await? {
        return Ok(TimerResult::Done);
    }
    let Timer { subject, .. } = timer;
    outbox::report_waiting(cx, subject).await?;
    cx.effects.timers_set.clear();
    let result = cx.features.owner(subject)?.on_timer(cx, subject.id).await?;
    match result {
        TimerResult::Done if !cx.effects.timers_set.contains(&subject) => cx.cancel_timer(subject),
        TimerResult::AwaitHeartbeat(guild) => {
            let shard = cx.uptime.shard(guild);
            cx.store.suspend_timer(subject.feature, subject.id, Some(shard.index));
            cx.effects.awaited_shard = Some(shard);
        }
        TimerResult::Done | TimerResult::Think(_) | TimerResult::Prepare(_) => {}
    }
    Ok(result)
}

async fn undo(cx: &mut Context) -> Result<()> {
    cx.effects = Effects::default();
    Ok(cx.store.undo().await?)
}

async fn set_aside(cx: &mut Context, subject: Subject, cause: &str) -> Result<Refusal> {
    tracing::error!(%subject, cause, "a stored row cannot be read, and is set aside");
    let refusal = cx.features.owner(subject)?.set_aside(cx, subject.id).await?;
    cx.store.suspend_timer(subject.feature, subject.id, None);
    Ok(refusal)
}

impl Job {
    /// For the operator's log: nothing that anybody typed, and nobody's id.
    pub fn describe(&self) -> String {
        match self {
            Job::Request(request) | Job::Continue(request, _) => match &request.input {
                Input::Command { name, .. } | Input::Typing { name, .. } => format!("/{name} ({})", request.id),
                Input::Click(control) | Input::Submit(control, _) => {
                    format!("{:?} ({})", control.0.split(':').take(2).collect::<Vec<_>>().join(":"), request.id)
                }
            },
            Job::ListTimers { .. } => "the list of timers".to_owned(),
            Job::FireTimer(timer) | Job::PostponeTimer(timer) => format!("the timer of {}", timer.subject),
            Job::ListOutbox { .. } => "the list of the outbox".to_owned(),
            Job::NextNotice(subject) | Job::Settle(Sent { subject, .. }, _) => format!("the outbox of {subject}"),
            Job::ForgetToken(interaction) => format!("the lost answer to {interaction}"),
            Job::Server(_) => "a change in Parlor's servers".to_owned(),
            Job::Task(_) => "a task".to_owned(),
        }
    }

    /// Autocomplete changes nothing, so it needs no receipt.
    fn request_needing_receipt(&self) -> Option<&Request> {
        match self {
            Job::Request(request) if !matches!(request.input, Input::Typing { .. }) => Some(request),
            _ => None,
        }
    }
}

impl From<Error> for Response {
    fn from(error: Error) -> Response {
        let apology = match error {
            Error::Refused(refusal) => return Response { reply: Some(Reply::Refuse(refusal)), ..Response::default() },
            Error::Busy => say!("common-busy"),
            _ => say!("common-error"),
        };
        Response { reply: Some(Reply::Refuse(Refusal::new(apology))), failed: true, ..Response::default() }
    }
}
