//! A leaderboard's buttons, written `top:chess:ladder:2:n`. This is a released format.

use crate::chat::ControlId;

pub const PREFIX: &str = "top";

pub struct Control {
    /// A game, a feature that has a leaderboard, or nothing for the overall one.
    pub game_or_feature: String,
    pub scoreboard: String,
    pub page: i64,
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let [game_or_feature, scoreboard, page, _] = text.split(':').collect::<Vec<_>>()[..] else { return None };
        Some(Control {
            game_or_feature: game_or_feature.to_owned(),
            scoreboard: scoreboard.to_owned(),
            page: page.parse().ok()?,
        })
    }
}

/// The letter tells apart buttons that lead to the same page.
pub fn id((game_or_feature, scoreboard): (&str, &str), page: i64, letter: char) -> ControlId {
    ControlId(format!("{PREFIX}:{game_or_feature}:{scoreboard}:{page}:{letter}"))
}
