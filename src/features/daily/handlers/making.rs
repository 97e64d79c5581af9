//! Making challenges: days ahead in the background, or at once for somebody who finds today's missing.

use std::time::Duration;

use async_trait::async_trait;

use super::play;
use crate::chat::{Reply, Request, Screen, Time};
use crate::features::daily::challenge::{Challenge, ChallengeId, kinds};
use crate::features::daily::{MAKING, queries};
use crate::host::{Advice, Answer, Context, Continuation, Result, Task, Thought, TimerResult};
use crate::store::Timer;

const DAYS_AHEAD: i64 = 2;
/// A first start has enough else to do.
const FIRST_WAIT: Duration = Duration::from_secs(5 * 60);

/// What came of one try. Each is short, so that a stop never waits long and a thread is soon free for others.
struct Made(Option<Challenge>);

struct MadeOnRequest {
    made: Made,
    id: ChallengeId,
    reply: fn(Screen) -> Reply,
}

/// Starts the timer that keeps ahead from then on. A terminal makes only what it is asked for.
pub async fn begin(cx: &mut Context) -> Result<()> {
    if cx.uptime.is_always_on() && !cx.store.is_still_set(Timer { subject: MAKING, due: Time(i64::MAX) }).await? {
        cx.set_timer(MAKING, None, cx.now + FIRST_WAIT);
    }
    Ok(())
}

/// The timer stays due, and so fires again, until nothing is missing.
pub async fn make_ahead(cx: &mut Context) -> Result<TimerResult> {
    let today = cx.now.day();
    for id in (today..=today + DAYS_AHEAD).flat_map(|day| kinds().map(move |kind| ChallengeId { day, kind })) {
        if !queries::is_made(&mut cx.store, id).await? {
            let mut chance = cx.chance.split();
            return Ok(TimerResult::Prepare(Box::new(move || Box::new(Made(Challenge::try_to_make(id, &mut chance))))));
        }
    }
    cx.set_timer_for_date(MAKING, None, Time::of_day(today + 1));
    Ok(TimerResult::Done)
}

pub fn make_now(cx: &mut Context, id: ChallengeId, reply: fn(Screen) -> Reply) -> Advice {
    let mut chance = cx.chance.split();
    // Making counts its own work, and so takes no time from the budget.
    Advice::new(Duration::ZERO, move |_| {
        Thought::Continue(Box::new(MadeOnRequest { made: Made(Challenge::try_to_make(id, &mut chance)), id, reply }))
    })
}

#[async_trait(?Send)]
impl Task for Made {
    async fn run(&self, cx: &mut Context) -> Result<()> {
        if let Some(challenge) = &self.0 {
            queries::add_challenge(&mut cx.store, challenge)?;
        }
        Ok(())
    }
}

#[async_trait(?Send)]
impl Continuation for MadeOnRequest {
    async fn run(&self, cx: &mut Context, request: &Request) -> Result<Answer> {
        self.made.run(cx).await?;
        if self.made.0.is_some() && cx.uptime.is_always_on() {
            cx.set_timer(MAKING, None, cx.now);
        }
        play::open(cx, request, self.id.kind, self.reply).await
    }
}
