//! The tables `daily_challenges`, `daily_attempts`, `daily_results` and `daily_posts`.

mod attempts;
mod challenges;
mod posts;
mod results;

pub use attempts::{attempt, last_used, latest_day, save_attempt, streak};
pub use challenges::{add_challenge, challenge, is_made};
pub use posts::{Post, delete_post, post, save_post};
pub use results::{add_result, field};

use super::NAME;
use super::challenge::ChallengeId;
use crate::store::{PersonalData, Subject};

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "daily_attempts",
        export: "SELECT day, game, state, points FROM daily_attempts WHERE user_id = $1",
        erase: Some(
            "DELETE FROM daily_attempts WHERE (user_id, day, game) IN (
                 SELECT user_id, day, game FROM daily_attempts WHERE user_id = $1 LIMIT $2
             )",
        ),
    },
    PersonalData {
        table: "daily_results",
        export: "SELECT * FROM daily_results WHERE user_id = $1",
        erase: Some(
            "DELETE FROM daily_results WHERE (guild_id, day, game, user_id) IN (
                 SELECT guild_id, day, game, user_id FROM daily_results WHERE user_id = $1 LIMIT $2
             )",
        ),
    },
];

pub const SERVER_DATA: &[&str] = &[
    "DELETE FROM daily_posts WHERE guild_id = $1",
    "DELETE FROM daily_results WHERE (guild_id, day, game, user_id) IN (
         SELECT guild_id, day, game, user_id FROM daily_results WHERE guild_id = $1 LIMIT $2
     )",
];

/// For naming what cannot be read. It is negative, and so is no server's.
fn subject(id: ChallengeId) -> Subject {
    Subject { feature: NAME, id: id.day.saturating_neg() }
}
