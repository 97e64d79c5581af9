//! Ending each server's seasons, and announcing their champions. It has no commands: the standings are the scores'.

mod handlers;
mod queries;
mod screen;

use async_trait::async_trait;

pub use handlers::note_play;

use crate::chat::{GuildId, Place, Screen};
use crate::host::{About, Context, Feature, FinishedGame, Result, Scope, TimerResult};
use crate::store::PersonalData;

/// Its subjects are servers.
const NAME: &str = "seasons";

pub struct Seasons;

#[async_trait(?Send)]
impl Feature for Seasons {
    fn about(&self) -> About {
        About::with_scope(NAME, Scope::Everywhere)
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }

    fn server_data(&self) -> &'static [&'static str] {
        queries::SERVER_DATA
    }

    async fn on_game_finished(&self, cx: &mut Context, game: &mut FinishedGame) -> Result<()> {
        if game.is_rated || (game.seats.len() == 1 && game.about.solo_ranking.is_some()) {
            note_play(cx, game.place, game.bot_can_post, game.language).await?;
        }
        Ok(())
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::end_seasons(cx, GuildId(id.cast_unsigned())).await.map(|()| TimerResult::Done)
    }

    async fn draw(&self, cx: &mut Context, id: i64, _: Place) -> Result<Option<Screen>> {
        handlers::draw(cx, GuildId(id.cast_unsigned())).await
    }
}
