//! The points that rank a pet. A day earns at most five, however much its owner clicks.

use serde::{Deserialize, Serialize};

use super::Life;
use crate::chat::Mood;

pub const MOST_POINTS_IN_A_DAY: i64 = 5;
const LOST_BY_UNFAIRNESS: u32 = 2;

/// What the owner has done in one UTC day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Today {
    day: i64,
    /// Only those that it answered.
    pub talks: u32,
    pub meals: u32,
    pub walks: u32,
    pub games: u32,
    pub fair_disciplines: u32,
    pub unfair_disciplines: u32,
    was_happy: bool,
}

impl Today {
    fn points(&self) -> i64 {
        let earned = [self.talks, self.meals, self.walks, self.games].map(|times| times.min(1)).iter().sum::<u32>();
        let lost = self.unfair_disciplines.saturating_mul(LOST_BY_UNFAIRNESS);
        (earned + u32::from(self.was_happy)).saturating_sub(lost).into()
    }
}

impl Life {
    pub fn points_today(&self) -> i64 {
        if self.today.day == self.as_of.day() { self.today.points() } else { 0 }
    }

    /// Makes a change that counts towards today's points.
    pub(super) fn scoring<T>(&mut self, change: impl FnOnce(&mut Life) -> T) -> T {
        if self.today.day != self.as_of.day() {
            self.today = Today { day: self.as_of.day(), ..Today::default() };
        }
        let before = self.today.points();
        let result = change(self);
        self.today.was_happy |= self.mood() <= Mood::Happy;
        self.care_points += self.today.points() - before;
        result
    }
}
