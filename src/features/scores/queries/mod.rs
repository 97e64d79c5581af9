//! The tables `results` and `tallies`.

mod scoreboards;
mod stats;

pub use scoreboards::{add_result, games_between, page, recent_scores, reset, set_tally, tally};
pub use stats::{game_stats, head_to_head, latest_result};

use crate::store::PersonalData;

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "results",
        export: "SELECT * FROM results WHERE user_id = $1",
        erase: Some("DELETE FROM results WHERE user_id = $1"),
    },
    PersonalData {
        table: "tallies",
        export: "SELECT * FROM tallies WHERE user_id = $1",
        erase: Some("DELETE FROM tallies WHERE user_id = $1"),
    },
];
