//! Results, ratings, `/leaderboard` and `/stats`. It hears of each game as it finishes.

mod control;
mod handlers;
mod page;
mod queries;
mod rules;
mod screen;

use async_trait::async_trait;

pub use page::{PAGE_SIZE, Page, Ranked};
pub use queries::{latest_result, reset};
pub use rules::Outcome;

use crate::host::{About, Context, Feature, FinishedGame, Result, Scope};
use crate::store::PersonalData;

pub struct Scores;

#[async_trait(?Send)]
impl Feature for Scores {
    fn about(&self) -> About {
        About { control_prefixes: vec![control::PREFIX], ..About::with_scope("scores", Scope::AllowedChannels) }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        queries::PERSONAL_DATA
    }

    async fn on_game_finished(&self, cx: &mut Context, game: &mut FinishedGame) -> Result<()> {
        handlers::record_results(cx, game).await
    }
}
