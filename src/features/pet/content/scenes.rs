//! The places and plots of `scenes.toml`, whose head describes the format.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::weather::Weather;
use crate::chat::Character;

pub const SOURCE: &str = include_str!("scenes.toml");

/// The tests refuse a file that cannot be read.
pub static SCENES: LazyLock<Scenes> = LazyLock::new(|| toml::from_str(SOURCE).unwrap_or_default());

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenes {
    /// Nearest first.
    pub places: Vec<Place>,
    #[serde(rename = "plot")]
    pub plots: Vec<Plot>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub id: String,
    pub emoji: String,
    pub miles: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plot {
    pub id: String,
    pub place: String,
    pub weather: Option<Weather>,
    pub month: Option<u8>,
    pub character: Option<Character>,
    pub days: Option<u32>,
    pub needs: Option<Need>,
    pub follows: Option<Cause>,
    a: Outcome,
    b: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Friend,
    Trick,
    Garment,
}

/// The earlier choice that a sequel comes of.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cause {
    pub plot: String,
    pub choice: Decision,
    pub days: i64,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub grows: Character,
    pub find: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    A,
    B,
}

impl Scenes {
    pub fn plot(&self, id: &str) -> Option<&Plot> {
        self.plots.iter().find(|plot| plot.id == id)
    }

    pub fn place(&self, id: &str) -> Option<&Place> {
        self.places.iter().find(|place| place.id == id)
    }
}

impl Plot {
    pub fn outcome(&self, decision: Decision) -> &Outcome {
        match decision {
            Decision::A => &self.a,
            Decision::B => &self.b,
        }
    }

    pub fn has_condition(&self) -> bool {
        self.weather.is_some()
            || self.month.is_some()
            || self.character.is_some()
            || self.days.is_some()
            || self.needs.is_some()
    }
}

impl Decision {
    pub const BOTH: [Decision; 2] = [Decision::A, Decision::B];

    /// As keys and control ids have it.
    pub fn letter(self) -> &'static str {
        ["a", "b"][self as usize]
    }
}
