//! The tables `results`, `tallies` and `score_resets`.

mod resets;
mod results;
mod scoreboards;
mod stats;

pub use resets::{begin_reset, reset_slice};
pub use results::{add_result, latest_pairings, pairings_since, recent_scores};
pub use scoreboards::{crown, demote_idle, lines, page, ratings, set_tally, tallies};
pub use stats::{game_stats, head_to_head, latest_result, latest_trophy, trophies};

use crate::store::PersonalData;

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "results",
        export: "SELECT * FROM results WHERE user_id = $1",
        erase: Some(
            "DELETE FROM results
             WHERE (session_id, seat) IN (SELECT session_id, seat FROM results WHERE user_id = $1 LIMIT $2)",
        ),
    },
    PersonalData {
        table: "tallies",
        export: "SELECT * FROM tallies WHERE user_id = $1",
        erase: Some(
            "DELETE FROM tallies WHERE (user_id, guild_id, season, game, board) IN (
                 SELECT user_id, guild_id, season, game, board FROM tallies WHERE user_id = $1 LIMIT $2
             )",
        ),
    },
    PersonalData {
        table: "score_resets",
        export: "SELECT guild_id, game, user_id FROM score_resets WHERE user_id = $1",
        erase: Some("DELETE FROM score_resets WHERE user_id = $1"),
    },
];

pub const SERVER_DATA: &[&str] = &[
    "DELETE FROM score_resets WHERE guild_id = $1",
    "DELETE FROM results
     WHERE (session_id, seat) IN (SELECT session_id, seat FROM results WHERE guild_id = $1 LIMIT $2)",
    "DELETE FROM tallies
     WHERE (user_id, guild_id, season, game, board) IN (
         SELECT user_id, guild_id, season, game, board FROM tallies WHERE guild_id = $1 LIMIT $2
     )",
];
