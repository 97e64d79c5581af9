//! The season and the weather of a day, which are the same for every pet. Seasons are those of the north.

use serde::Deserialize;

use crate::chance::Chance;
use crate::chat::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    Sun,
    Cloud,
    Rain,
    Wind,
    Fog,
    Snow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub fn on(day: i64) -> Season {
        match month(day) {
            3..=5 => Season::Spring,
            6..=8 => Season::Summer,
            9..=11 => Season::Autumn,
            _ => Season::Winter,
        }
    }
}

impl Weather {
    pub fn on(day: i64) -> Weather {
        use Weather::*;
        let usual = match Season::on(day) {
            Season::Spring => [Sun, Sun, Sun, Cloud, Rain, Rain, Wind, Fog],
            Season::Summer => [Sun, Sun, Sun, Sun, Sun, Cloud, Rain, Wind],
            Season::Autumn => [Sun, Cloud, Cloud, Rain, Rain, Wind, Wind, Fog],
            Season::Winter => [Sun, Cloud, Cloud, Rain, Wind, Fog, Snow, Snow],
        };
        Chance::seeded(day.cast_unsigned()).pick(&usual).copied().unwrap_or(Cloud)
    }
}

pub fn month(day: i64) -> u8 {
    Time::of_day(day).date().1
}
