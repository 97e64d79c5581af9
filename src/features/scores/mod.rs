//! Results, ratings, `/leaderboard` and `/stats`. It hears of each game as it finishes.

mod control;
mod handlers;
mod page;
mod queries;
mod rules;
mod screen;

use async_trait::async_trait;

pub use handlers::{add_points, champions, crown_champions, reset};
pub use page::{PAGE_SIZE, Page, Ranked};
pub use queries::{latest_result, latest_trophy, ratings};
pub use rules::{Outcome, Period, Scoreboard, Season};

use crate::host::{About, Context, Feature, FinishedGame, Result, Scope, TimerResult};
use crate::store::PersonalData;

const NAME: &str = "scores";

pub struct Scores;

#[async_trait(?Send)]
impl Feature for Scores {
    fn about(&self) -> About {
        About { control_prefixes: vec![control::PREFIX], ..About::with_scope(NAME, Scope::AllowedChannels) }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    fn server_data(&self) -> &'static [&'static str] {
        queries::SERVER_DATA
    }

    async fn on_timer(&self, cx: &mut Context, id: i64) -> Result<TimerResult> {
        handlers::continue_reset(cx, id).await.map(|()| TimerResult::Done)
    }

    async fn on_game_finished(&self, cx: &mut Context, game: &mut FinishedGame) -> Result<()> {
        handlers::record_results(cx, game).await
    }
}
