//! Growing up, which takes days of care rather than days on the calendar.

use crate::chat::Key;
use crate::key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Baby,
    Young,
    Teenage,
    Grown,
    Venerable,
    Legendary,
}

/// Each stage after the first, and the day of care that brings it.
const GROWTH: [(Stage, u32); 5] =
    [(Stage::Young, 3), (Stage::Teenage, 12), (Stage::Grown, 30), (Stage::Venerable, 90), (Stage::Legendary, 365)];

impl Stage {
    pub fn after(days: u32) -> Stage {
        GROWTH.iter().rfind(|&&(_, from)| from <= days).map_or(Stage::Baby, |&(stage, _)| stage)
    }

    pub fn days_to_next(days: u32) -> Option<u32> {
        GROWTH.iter().find(|&&(_, from)| from > days).map(|(_, from)| from - days)
    }

    pub fn name(self) -> Key {
        match self {
            Stage::Baby => key!("pet-stage-baby"),
            Stage::Young => key!("pet-stage-young"),
            Stage::Teenage => key!("pet-stage-teenage"),
            Stage::Grown => key!("pet-stage-grown"),
            Stage::Venerable => key!("pet-stage-venerable"),
            Stage::Legendary => key!("pet-stage-legendary"),
        }
    }
}
