//! The announcement of a season's champions.

use crate::chat::{Screen, Text, Tone};
use crate::features::scores::Season;
use crate::say;

pub fn announcement(season: Season, champions: Vec<Text>) -> Screen {
    Screen::new(say!("seasons-title", season)).tone(Tone::Good).lines(champions).gap().line(say!("seasons-begun"))
}
