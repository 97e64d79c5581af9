//! What the host chose when inviting.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Practice;
use crate::chat::{DAY, HOUR, Language};
use crate::games::{Options, TimeControl};

/// Part of a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub options: Options,
    #[serde(rename = "clock")]
    pub time_control: TimeControl,
    pub first: First,
    pub rated: bool,
    /// Anybody may take a free seat.
    #[serde(rename = "open")]
    pub anyone_may_join: bool,
    /// Nobody else can see the message, so nobody is asked to join.
    #[serde(rename = "unseen")]
    pub is_private: bool,
    /// That of the game message and its pings, whoever clicks it.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
}

/// Who moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum First {
    #[default]
    Random,
    Host,
    Guest,
}

impl Terms {
    pub fn is_slow(&self) -> bool {
        self.time_control == TimeControl::Slow
    }

    pub fn has_chosen_position(&self) -> bool {
        !self.options.position().is_empty() || self.practice.is_some()
    }

    /// How long an invitation, or a request for a rematch, stands.
    pub fn time_to_answer(&self) -> Duration {
        if self.is_slow() { 3 * DAY } else { HOUR / 4 }
    }
}
