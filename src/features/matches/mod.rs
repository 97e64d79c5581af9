//! Playing any game in `games::ALL`, from the invitation to the rematch. One such match is a [`Session`](rules::Session).

mod commands;
mod control;
mod handlers;
mod id;
mod lobby;
mod queries;
mod rules;
mod screen;

use async_trait::async_trait;

pub use handlers::arranged::{arrange, outcomes, resign, show_board};
pub use id::SessionId;
pub use rules::arranged::{Arrangement, Outcome};

use crate::chat::{MessageId, MessageRef, Ping, Place, Refusal, Screen, UserId};
use crate::games::{self, Position};
use crate::host::{About, Context, Feature, Lateness, Result, Scope, TimerResult};
use crate::key;
use crate::store::{OutboxEntry, PersonalData};

pub struct Matches;

#[async_trait(?Send)]
impl Feature for Matches {
    /// Each game is a switch, which stops new games of it. Those under way can be finished anywhere.
    fn about(&self) -> About {
        About {
            control_prefixes: vec![control::PREFIX, lobby::NAME],
            switches: games::names().chain([lobby::NAME]).collect(),
            parent_about: Some(key!("command-game")),
            topics: screen::help::topics(),
            ..About::with_scope(id::FEATURE, Scope::Everywhere)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    fn server_data(&self) -> &'static [&'static str] {
        queries::SERVER_DATA
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::timers::fire(cx, SessionId(id)).await
    }

    async fn draw(&self, cx: &mut Context, id: i64, _: Place) -> Result<Option<Screen>> {
        let (id, seat) = SessionId::of_subject(id);
        handlers::outbox::draw(cx, id, seat).await
    }

    async fn word_ping(&self, cx: &mut Context, id: i64, ping: &str) -> Result<Option<Ping>> {
        handlers::pings::word(cx, SessionId(id), ping).await
    }

    async fn on_pinged(&self, cx: &mut Context, id: i64, message: MessageId) -> Result<()> {
        handlers::pings::note_sent(cx, SessionId(id), message).await
    }

    async fn on_late(&self, cx: &mut Context, id: i64, entries: &[OutboxEntry], lateness: Lateness) -> Result<()> {
        handlers::outbox::hold_clock(cx, SessionId::of_subject(id).0, entries, lateness).await
    }

    async fn on_posted(&self, cx: &mut Context, id: i64, message: &MessageRef) -> Result<Option<MessageRef>> {
        let (id, None) = SessionId::of_subject(id) else { return Ok(None) };
        handlers::outbox::note_posted(cx, id, message).await
    }

    async fn check_advice(&self, cx: &mut Context, user: UserId, position: &Position) -> Result<()> {
        handlers::fair_play::check_advice(cx, user, position).await
    }

    async fn before_erasure(&self, cx: &mut Context, user: UserId) -> Result<()> {
        handlers::withdrawal::withdraw_everywhere(cx, user).await
    }

    async fn set_aside(&self, cx: &mut Context, id: i64) -> Result<Refusal> {
        handlers::withdrawal::set_aside(cx, SessionId(id)).await
    }
}
