//! `/daily`: one challenge a day in each game that offers one, the same for everybody.

mod attempt;
mod challenge;
mod control;
mod field;
mod handlers;
mod queries;
mod screen;
mod streak;

use async_trait::async_trait;

pub use handlers::post::{start_posting, stop_posting};
pub use queries::latest_day;

use crate::chat::{GuildId, Place, Reply, Request, Screen, Text, UserId};
use crate::games::Position;
use crate::host::{About, Context, Feature, Leaderboard, Result, ServerEvent, TimerResult, Topic};
use crate::key;
use crate::store::{PersonalData, Subject};

/// The command, the leaderboard, the server's switch and the first word of every control.
const NAME: &str = "daily";
/// Its other subjects are the servers that have a morning post.
const MAKING: Subject = Subject { feature: NAME, id: 0 };

pub struct Dailies;

#[async_trait(?Send)]
impl Feature for Dailies {
    fn about(&self) -> About {
        About {
            topics: vec![Topic::new(NAME, key!("daily-guide-title"), key!("daily-guide"))],
            first_step: Some(screen::menu::offer()),
            leaderboard: Some(Leaderboard::Points { title: key!("daily-title"), rule: key!("daily-leaderboard-rule") }),
            takes_moves: true,
            ..About::new(NAME)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    fn server_data(&self) -> &'static [&'static str] {
        queries::SERVER_DATA
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        if id == MAKING.id {
            return handlers::making::make_ahead(cx).await;
        }
        handlers::post::send(cx, GuildId(id.cast_unsigned())).await.map(|()| TimerResult::Done)
    }

    async fn draw(&self, cx: &mut Context, id: i64, _: Place) -> Result<Option<Screen>> {
        handlers::post::draw(cx, GuildId(id.cast_unsigned())).await
    }

    async fn check_advice(&self, cx: &mut Context, _: UserId, position: &Position) -> Result<()> {
        handlers::secrecy::check_advice(cx, position).await
    }

    async fn on_server_event(&self, cx: &mut Context, event: &ServerEvent) -> Result<()> {
        if matches!(event, ServerEvent::Listed(..)) { handlers::making::begin(cx).await } else { Ok(()) }
    }

    async fn position_to_move_in(&self, cx: &mut Context, user: UserId) -> Result<Option<Position>> {
        Ok(handlers::play::open_attempt(cx, user).await?.map(|attempt| attempt.position))
    }

    async fn take_move(&self, cx: &mut Context, request: &Request, typed: &str) -> Result<Reply> {
        handlers::play::take_move(cx, request, typed).await
    }

    async fn stats_lines(&self, cx: &mut Context, _: Option<GuildId>, user: UserId) -> Result<Vec<Text>> {
        Ok(Vec::from_iter(screen::words::stats(queries::streak(&mut cx.store, user, cx.now.day()).await?)))
    }
}
