//! What a feature is, and what it is given to work with.
//!
//! A feature implements [`Feature`] for what it declares and hears, and [`Handlers`] for its
//! commands and controls. It keeps nothing in memory between jobs.

mod about;
mod audiences;
mod context;
mod finished_game;
mod handlers;
mod languages;
mod registry;
mod server_event;
mod slow_work;

use async_trait::async_trait;

pub use about::{About, Leaderboard, Scope, Topic};
pub use context::{Context, Effects};
pub use finished_game::{FinishedGame, FinishedSeat};
pub use handlers::{Answer, Handlers};
pub use registry::{Registered, Registry};
pub use server_event::ServerEvent;
pub use slow_work::{Advice, ComputerTurn, Continuation, LongRead, Preparation, Task, Thought};

use super::error::Result;
use crate::chat::{GuildId, MessageId, MessageRef, Person, Ping, Place, Refusal, Reply, Request, Screen, Text, UserId};
use crate::games::Position;
use crate::say;
use crate::store::{OutboxEntry, PersonalData};

/// Each method that takes a [`Context`] runs inside the transaction of whatever caused it.
#[async_trait(?Send)]
pub trait Feature: Send + Sync + 'static {
    fn about(&self) -> About;

    /// Every table of this feature that holds anything about a person. Export and erasure follow from it.
    fn personal_data(&self) -> &'static [PersonalData];

    /// The statements that delete what it holds about a server, for [`Store::run_slice`](crate::store::Store::run_slice).
    fn server_data(&self) -> &'static [&'static str] {
        &[]
    }

    /// The timer of this feature's subject `id` is due.
    async fn on_timer(&self, _cx: &mut Context, _id: i64) -> Result<TimerResult> {
        Ok(TimerResult::Done)
    }

    async fn on_game_finished(&self, _cx: &mut Context, _game: &mut FinishedGame) -> Result<()> {
        Ok(())
    }

    /// The subject as it now stands, for the outbox to show in `place`. None if there is nothing to show any more.
    /// Nobody has asked for it, so the screen must name its own language.
    async fn draw(&self, _cx: &mut Context, _id: i64, _place: Place) -> Result<Option<Screen>> {
        Ok(None)
    }

    /// Words what was given to [`Context::ping`]. None if it is no longer true.
    async fn word_ping(&self, _cx: &mut Context, _id: i64, _ping: &str) -> Result<Option<Ping>> {
        Ok(None)
    }

    /// A ping has become this message, in the subject's own channel. It may be called twice for one message.
    async fn on_pinged(&self, _cx: &mut Context, _id: i64, _message: MessageId) -> Result<()> {
        Ok(())
    }

    /// These entries of the subject's were not shown promptly. Called before each attempt, before the subject's
    /// timer fires, and when they land, so that the feature can hold a clock for them. It is also called when a
    /// turn's drawing lands promptly, unless that is an edit in a reply: see [`Context::time_reply`].
    async fn on_late(&self, _cx: &mut Context, _id: i64, _entries: &[OutboxEntry], _lateness: Lateness) -> Result<()> {
        Ok(())
    }

    /// What [`Context::post_in_reply`] asked for has become this message. Gives the one that is kept up to date from
    /// now on, if any: see [`Context::keep_newer_message`]. It may be called twice for one message.
    async fn on_posted(&self, _cx: &mut Context, _id: i64, _message: &MessageRef) -> Result<Option<MessageRef>> {
        Ok(None)
    }

    /// The public message that shows the subject, for another feature to link to.
    async fn message_of(&self, _cx: &mut Context, _id: i64) -> Result<Option<MessageId>> {
        Ok(None)
    }

    /// Refuses if the computer's advice on this position would let the person cheat at something of this feature's.
    async fn check_advice(&self, _cx: &mut Context, _user: UserId, _position: &Position) -> Result<()> {
        Ok(())
    }

    async fn on_server_event(&self, _cx: &mut Context, _event: &ServerEvent) -> Result<()> {
        Ok(())
    }

    /// Somebody has been seen in a server for the first time, or under a new name.
    async fn on_member_saved(&self, _cx: &mut Context, _guild: Option<GuildId>, _user: UserId) -> Result<()> {
        Ok(())
    }

    /// Takes somebody out of whatever is under way, before their [`Feature::personal_data`] is erased.
    async fn before_erasure(&self, _cx: &mut Context, _user: UserId) -> Result<()> {
        Ok(())
    }

    /// A job was undone because this feature's subject `id` cannot be read. Gives the words for
    /// whoever asked. The row must be kept, since a later release may read it.
    async fn set_aside(&self, _cx: &mut Context, _id: i64) -> Result<Refusal> {
        Ok(Refusal::new(say!("common-set-aside")))
    }

    /// A page, counted from 0, of a [`Leaderboard::Own`].
    async fn leaderboard(&self, _cx: &mut Context, _guild: GuildId, _caller: &Person, _page: i64) -> Result<Screen> {
        Err(Refusal::unknown_control().into())
    }

    /// Where the person could move now, in a feature that [takes moves](About::takes_moves).
    async fn position_to_move_in(&self, _cx: &mut Context, _user: UserId) -> Result<Option<Position>> {
        Ok(None)
    }

    /// Plays what was typed there.
    async fn take_move(&self, _cx: &mut Context, _request: &Request, _typed: &str) -> Result<Reply> {
        Err(Refusal::unknown_control().into())
    }

    /// For somebody's stats card.
    async fn stats_lines(&self, _cx: &mut Context, _guild: Option<GuildId>, _user: UserId) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }
}

pub enum TimerResult {
    /// The timer is deleted, unless the feature has set it again.
    Done,
    /// The timer stays set until the turn's task replaces it, so that a kill meanwhile loses nothing.
    Think(ComputerTurn),
    /// The same for work in the background.
    Prepare(Preparation),
    /// It must not act while something that happened in this server may be on its way: see `received_until` on
    /// [`Context::uptime`]. The timer fires again after the next heartbeat of the server's shard.
    AwaitHeartbeat(Option<GuildId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lateness {
    StillWaiting,
    JustShown,
    /// There was no way even to try, as in a user install whose last token has expired.
    Unreachable,
    /// Discord will never take them, as when the message has been deleted.
    Refused,
}
