//! A leaderboard's buttons, written `top:chess:ladder:2:n`, and then any season's number. This is a released format.

use super::Period;
use crate::chat::ControlId;

pub const PREFIX: &str = "top";

pub struct Control {
    /// A game, a feature that has a leaderboard, or nothing for the overall one.
    pub game_or_feature: String,
    pub scoreboard: String,
    pub period: Period,
    pub page: i64,
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let [game_or_feature, scoreboard, page, _, ref season @ ..] = text.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Control {
            game_or_feature: game_or_feature.to_owned(),
            scoreboard: scoreboard.to_owned(),
            period: Period::numbered(season.first().map_or(Ok(0), |number| number.parse()).ok()?),
            page: page.parse().ok()?,
        })
    }
}

/// The letter tells apart buttons that lead to the same page.
pub fn id((game_or_feature, scoreboard): (&str, &str), period: Period, page: i64, letter: char) -> ControlId {
    let season = if period == Period::AllTime { String::new() } else { format!(":{}", period.number()) };
    ControlId(format!("{PREFIX}:{game_or_feature}:{scoreboard}:{page}:{letter}{season}"))
}
