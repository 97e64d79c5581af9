//! Playing any game in `games::ALL`, from the invitation to the rematch. One such match is a [`Session`](rules::Session).

mod commands;
mod control;
mod handlers;
mod id;
mod queries;
mod rules;
mod screen;

use async_trait::async_trait;

pub use id::SessionId;

use crate::chat::{PostedMessage, Refusal, UserId};
use crate::games;
use crate::host::{About, Context, Feature, Result, Scope, TimerResult};
use crate::store::PersonalData;

pub struct Matches;

#[async_trait(?Send)]
impl Feature for Matches {
    /// Each game is a switch, which stops new games of it. Those under way can be finished anywhere.
    fn about(&self) -> About {
        About {
            control_prefixes: vec![control::PREFIX],
            switches: games::names().collect(),
            topics: screen::help::topics(),
            ..About::with_scope(id::FEATURE, Scope::Everywhere)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::timers::fire(cx, SessionId(id)).await
    }

    async fn on_posted(&self, cx: &mut Context, id: i64, message: PostedMessage) -> Result<()> {
        handlers::messages::note_posted(cx, SessionId(id), message).await
    }

    async fn before_erasure(&self, cx: &mut Context, user: UserId) -> Result<()> {
        handlers::withdrawal::withdraw_everywhere(cx, user).await
    }

    async fn set_aside(&self, cx: &mut Context, id: i64) -> Result<Refusal> {
        handlers::withdrawal::set_aside(cx, SessionId(id)).await
    }
}
