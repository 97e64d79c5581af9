//! A pet that goes with its owner to every server.

mod adoption;
mod commands;
mod content;
mod control;
mod handlers;
mod names;
mod queries;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

use async_trait::async_trait;

use self::rules::PetId;
use crate::chat::{GuildId, MessageRef, Person, Ping, Place, Refusal, Screen, Text, UserId};
use crate::host::{About, Context, Feature, Leaderboard, Result, Topic};
use crate::store::{PersonalData, skip_unreadable};
use crate::{key, say};

/// The command, the leaderboard, the server's switch and the first word of every control.
const NAME: &str = "pet";

pub struct Pets;

#[async_trait(?Send)]
impl Feature for Pets {
    fn about(&self) -> About {
        About {
            parent_about: Some(key!("command-pet")),
            topics: vec![Topic::new(NAME, key!("pet-guide-title"), key!("pet-guide"))],
            first_step: Some(adoption::offer()),
            leaderboard: Some(Leaderboard::Own),
            ..About::new(NAME)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    async fn draw(&self, cx: &mut Context, id: i64, place: Place) -> Result<Option<Screen>> {
        handlers::card::draw(cx, PetId(id), place).await
    }

    async fn on_posted(&self, cx: &mut Context, id: i64, message: &MessageRef) -> Result<Option<MessageRef>> {
        handlers::card::note_posted(cx, PetId(id), message).await.map(Some)
    }

    async fn word_ping(&self, cx: &mut Context, id: i64, ping: &str) -> Result<Option<Ping>> {
        handlers::playdate::word_ping(cx, PetId(id), ping).await
    }

    async fn on_member_saved(&self, cx: &mut Context, guild: Option<GuildId>, user: UserId) -> Result<()> {
        queries::rank_in_server(&mut cx.store, guild, user);
        Ok(())
    }

    async fn set_aside(&self, _: &mut Context, _: i64) -> Result<Refusal> {
        Ok(Refusal::new(say!("pet-set-aside")))
    }

    async fn leaderboard(&self, cx: &mut Context, guild: GuildId, caller: &Person, page: i64) -> Result<Screen> {
        Ok(screen::scores::leaderboard(&queries::page(&mut cx.store, guild, page, caller).await?))
    }

    async fn stats_lines(&self, cx: &mut Context, _: Option<GuildId>, user: UserId) -> Result<Vec<Text>> {
        Ok(skip_unreadable(queries::load(&mut cx.store, user, None).await)?
            .iter()
            .map(screen::scores::stats_line)
            .collect())
    }
}
