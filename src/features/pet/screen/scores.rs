//! A pet on the leaderboard, and on its owner's stats.

use crate::chat::{Screen, Text};
use crate::features::pet::NAME;
use crate::features::pet::rules::{Life, Pet};
use crate::features::scores::{Page, Period};
use crate::{say, text};

pub struct Standing {
    pub points: i64,
    pub days: i64,
    /// None if it cannot be read, which must not spoil the page for the others.
    pub life: Option<Life>,
}

/// Pets go unnamed here: a name chosen in one server need not suit another.
pub fn leaderboard(page: &Page<Standing>) -> Screen {
    let describe = |Standing { points, days, life }: &Standing| {
        let care = [say!("pet-points", points = *points), say!("pet-days-of-care", days = *days)];
        Text::join(life.as_ref().map(kind).into_iter().chain(care), " · ")
    };
    page.screen(say!("pet-leaderboard-title"), say!("pet-leaderboard-rule"), (NAME, "care"), Period::AllTime, describe)
}

pub fn stats_line(Pet { name, life, .. }: &Pet) -> Text {
    Text::join([say!("pet-in-stats", name), kind(life), say!("pet-days-of-care", days = life.days_of_care())], " · ")
}

fn kind(life: &Life) -> Text {
    text![life.species.emoji(), " ", say!("pet-kind", stage = life.stage().name(), species = life.species.name())]
}
