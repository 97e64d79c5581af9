//! Knockouts, Swiss tournaments and arenas, each run from one card. Their games are arranged with `matches`.

mod commands;
mod control;
mod handlers;
mod queries;
mod rules;
mod screen;
mod starts;
mod tournament;

use async_trait::async_trait;

use crate::chat::{GuildId, MessageId, MessageRef, Ping, Place, Screen, Text, UserId};
use crate::host::{About, Context, Feature, Lateness, Result, Scope, TimerResult, Topic};
use crate::key;
use crate::store::{OutboxEntry, PersonalData};

/// The command, the server's switch and the first word of most controls.
const NAME: &str = "tournament";

pub struct Tournaments;

#[async_trait(?Send)]
impl Feature for Tournaments {
    fn about(&self) -> About {
        About {
            control_prefixes: vec![NAME, control::PLAY],
            private_prefixes: vec![control::PLAY],
            switches: vec![NAME],
            unswitched: vec![commands::SHOW, commands::LEAVE, commands::END],
            parent_about: Some(key!("command-tournament")),
            topics: vec![Topic::new(NAME, key!("tournament-guide-title"), key!("tournament-guide"))],
            ..About::with_scope(NAME, Scope::Everywhere)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    fn server_data(&self) -> &'static [&'static str] {
        queries::SERVER_DATA
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::progress::fire(cx, id).await
    }

    async fn draw(&self, cx: &mut Context, id: i64, _: Place) -> Result<Option<Screen>> {
        Ok(queries::load(&mut cx.store, id, cx.now).await?.as_ref().map(screen::card::draw))
    }

    async fn word_ping(&self, cx: &mut Context, id: i64, ping: &str) -> Result<Option<Ping>> {
        handlers::outbox::word_ping(cx, id, ping).await
    }

    async fn on_pinged(&self, cx: &mut Context, id: i64, message: MessageId) -> Result<()> {
        handlers::outbox::note_pinged(cx, id, message).await
    }

    async fn on_late(&self, cx: &mut Context, id: i64, entries: &[OutboxEntry], lateness: Lateness) -> Result<()> {
        handlers::outbox::hold_deadlines(cx, id, entries, lateness).await
    }

    async fn on_posted(&self, cx: &mut Context, id: i64, message: &MessageRef) -> Result<Option<MessageRef>> {
        handlers::outbox::note_posted(cx, id, message).await
    }

    async fn message_of(&self, cx: &mut Context, id: i64) -> Result<Option<MessageId>> {
        Ok(queries::card(&mut cx.store, id).await?)
    }

    async fn before_erasure(&self, cx: &mut Context, user: UserId) -> Result<()> {
        handlers::entry::leave_everywhere(cx, user).await
    }

    async fn stats_lines(&self, cx: &mut Context, guild: Option<GuildId>, user: UserId) -> Result<Vec<Text>> {
        Ok(screen::words::trophies(&queries::trophies(&mut cx.store, guild, user).await?))
    }
}
