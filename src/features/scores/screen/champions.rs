//! A season's champions, as they are announced and as their trophies read.

use super::leaderboard::{describe, mode};
use crate::chat::{Text, Tile, all_of, bold};
use crate::features::scores::page::Ranked;
use crate::features::scores::rules::{Period, Scoreboard, Season, Tally};
use crate::{say, text};

const TROPHY: Tile = Tile::new("🏆", "*");
const NAMES_SHOWN: usize = 3;
const NAME_LENGTH: usize = 24;
const TROPHIES_SHOWN: usize = 6;

/// None without a champion.
pub fn line(scoreboard: Scoreboard, season: Season, champions: &[Ranked<Tally>]) -> Option<Text> {
    let tally = Tally { streak: 0, ..champions.first()?.detail };
    let names = champions.iter().take(NAMES_SHOWN).map(|champion| bold(champion.name.shortened(NAME_LENGTH)));
    let names = all_of(names.chain((champions.len() > NAMES_SHOWN).then(|| say!("seasons-others"))));
    let detail = describe(scoreboard, Period::Season(season), &tally, season.end());
    Some(text![TROPHY, " ", say!("seasons-champion", contest = contest(scoreboard), names, detail)])
}

pub fn trophies(trophies: &[(Scoreboard, Season)]) -> Vec<Text> {
    let line = |&(scoreboard, season): &(Scoreboard, Season)| {
        text![TROPHY, " ", say!("seasons-trophy", contest = contest(scoreboard), season)]
    };
    let older = trophies.len().saturating_sub(TROPHIES_SHOWN);
    let older = (older > 0).then(|| say!("seasons-older-trophies", count = older));
    trophies.iter().take(TROPHIES_SHOWN).map(line).chain(older).collect()
}

fn contest(scoreboard: Scoreboard) -> Text {
    let mode = matches!(scoreboard, Scoreboard::Solo(..)).then(|| text![" (", mode(scoreboard), ")"]);
    text![scoreboard.title().map_or(say!("seasons-overall"), Text::from), mode]
}
