//! The tables `pets` and `pet_visits`, and the columns `pet_days` and `pet_points` of `members`.

mod card;
mod leaderboard;
mod pets;
mod visits;

pub use card::{card, save_card};
pub use leaderboard::{page, rank_in_server};
pub use pets::{adopt, created_by, load, load_by_id, release, save};
pub use visits::count_visit;

use super::NAME;
use super::rules::PetId;
use crate::store::{PersonalData, Subject};

pub const PERSONAL_DATA: &[PersonalData] = &[
    PersonalData {
        table: "pets",
        export: "SELECT id, user_id, name, days, points, card_channel_id, life FROM pets WHERE user_id = $1",
        erase: Some("DELETE FROM pets WHERE user_id = $1"),
    },
    PersonalData {
        table: "pet_visits",
        export: "SELECT * FROM pet_visits WHERE user_id = $1",
        erase: Some(
            "DELETE FROM pet_visits WHERE user_id = $1 AND pet_id IN (SELECT pet_id FROM pet_visits WHERE user_id = $1 LIMIT $2)",
        ),
    },
];

pub fn subject(id: PetId) -> Subject {
    Subject { feature: NAME, id: id.0 }
}
