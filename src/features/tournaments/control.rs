//! A tournament's controls, and their ids, such as `tournament:7:join` and `checkin:7`.

use super::NAME;
use crate::chat::ControlId;

/// It has a prefix of its own, because its reply must be private even when that is deferred.
pub const PLAY: &str = "checkin";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub tournament: i64,
    pub action: Action,
}

/// Pages and rounds count from 0. A letter tells equal buttons apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Join,
    Start,
    Play,
    Leave,
    ConfirmLeave,
    /// Opens at the caller's own line.
    OpenStandings,
    Standings(usize, char),
    /// Opens at the caller's own game.
    OpenRounds,
    Round(usize, usize, char),
}

impl Control {
    pub fn parse(prefix: &str, rest: &str) -> Option<Control> {
        let words: Vec<&str> = rest.split(':').collect();
        let action = match (prefix, &words[1..]) {
            (PLAY, []) => Action::Play,
            (NAME, ["join"]) => Action::Join,
            (NAME, ["start"]) => Action::Start,
            (NAME, ["leave"]) => Action::Leave,
            (NAME, ["confirm"]) => Action::ConfirmLeave,
            (NAME, ["standings"]) => Action::OpenStandings,
            (NAME, ["standings", page, button]) => Action::Standings(page.parse().ok()?, button.parse().ok()?),
            (NAME, ["round"]) => Action::OpenRounds,
            (NAME, ["round", round, page, button]) => {
                Action::Round(round.parse().ok()?, page.parse().ok()?, button.parse().ok()?)
            }
            _ => return None,
        };
        Some(Control { tournament: words[0].parse().ok()?, action })
    }
}

impl Action {
    pub fn on(self, tournament: i64) -> ControlId {
        let action = match self {
            Action::Play => return ControlId(format!("{PLAY}:{tournament}")),
            Action::Join => "join",
            Action::Start => "start",
            Action::Leave => "leave",
            Action::ConfirmLeave => "confirm",
            Action::OpenStandings => "standings",
            Action::Standings(page, button) => &format!("standings:{page}:{button}"),
            Action::OpenRounds => "round",
            Action::Round(round, page, button) => &format!("round:{round}:{page}:{button}"),
        };
        ControlId(format!("{NAME}:{tournament}:{action}"))
    }
}
