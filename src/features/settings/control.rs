//! The ids of its controls, such as `settings:pings:dm`. These are a released format.

use super::NAME;
use crate::chat::{ControlId, LanguageSetting};
use crate::store::Pings;

#[derive(Clone, Copy)]
pub enum Control {
    Pings(Pings),
    Language(LanguageSetting),
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        match text.split_once(':')? {
            ("pings", name) => Pings::named(name).map(Control::Pings),
            ("language", name) => LanguageSetting::named(name).map(Control::Language),
            _ => None,
        }
    }

    pub fn id(self) -> ControlId {
        ControlId(match self {
            Control::Pings(pings) => format!("{NAME}:pings:{}", pings.name()),
            Control::Language(setting) => format!("{NAME}:language:{}", setting.name()),
        })
    }
}
