//! The ids of its controls, such as `admin:off:chess`. These are a released format.

use super::rules::Change;
use crate::chat::{ControlId, LanguageSetting, UserId};

pub const PREFIX: &str = "admin";

pub enum Control {
    Change(Change),
    Language(LanguageSetting),
    /// None stands for every game, or for everybody.
    ResetScores(Option<String>, Option<UserId>),
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let (verb, value) = text.split_once(':')?;
        Some(Control::Change(match verb {
            "add" => Change::AddChannel(value.parse().ok()?),
            "remove" => Change::RemoveChannel(value.parse().ok()?),
            "everywhere" => Change::AllowEverywhere,
            "on" => Change::SwitchOn(value.to_owned()),
            "off" => Change::SwitchOff(value.to_owned()),
            "language" => return LanguageSetting::named(value).map(Control::Language),
            "reset" => {
                let (game, user) = value.split_once(':')?;
                let game = (!game.is_empty()).then(|| game.to_owned());
                let user = if user.is_empty() { None } else { Some(user.parse().ok()?) };
                return Some(Control::ResetScores(game, user));
            }
            _ => return None,
        }))
    }

    pub fn id(&self) -> ControlId {
        let words = match self {
            Control::Change(Change::AddChannel(channel)) => format!("add:{channel}"),
            Control::Change(Change::RemoveChannel(channel)) => format!("remove:{channel}"),
            Control::Change(Change::AllowEverywhere) => "everywhere:".to_owned(),
            Control::Change(Change::SwitchOn(switch)) => format!("on:{switch}"),
            Control::Change(Change::SwitchOff(switch)) => format!("off:{switch}"),
            Control::Language(setting) => format!("language:{}", setting.name()),
            Control::ResetScores(game, user) => {
                let game = game.as_deref().unwrap_or_default();
                format!("reset:{game}:{}", user.map(|user| user.to_string()).unwrap_or_default())
            }
        };
        ControlId(format!("{PREFIX}:{words}"))
    }
}
