//! Growing up and learning, which take days of care rather than days on the calendar.

use super::Life;
use crate::chat::Stage;

/// The day of care that brings each stage.
const GROWTH: [u32; Stage::ALL.len()] = [0, 3, 12, 30, 90, 365];
/// The day of play that teaches each trick.
const PRACTICE: [u32; 12] = [5, 10, 15, 20, 25, 30, 35, 40, 80, 140, 220, 330];

impl Life {
    pub fn stage(&self) -> Stage {
        let reached = Stage::ALL.into_iter().zip(GROWTH).rfind(|&(_, from)| from <= self.days.count);
        reached.map_or(Stage::Baby, |(stage, _)| stage)
    }

    pub fn days_to_next_stage(&self) -> Option<u32> {
        still_needed(&GROWTH, self.days.count)
    }

    /// How many it knows. Each species learns its own, in order.
    pub fn tricks(&self) -> u32 {
        PRACTICE.partition_point(|&needed| needed <= self.practices.count) as u32
    }

    pub fn days_to_next_trick(&self) -> Option<u32> {
        still_needed(&PRACTICE, self.practices.count)
    }
}

fn still_needed(steps: &[u32], done: u32) -> Option<u32> {
    steps.iter().find(|&&step| step > done).map(|step| step - done)
}
