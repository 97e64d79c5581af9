//! The finds and sets of `finds.toml`, whose head describes the format.

use std::sync::LazyLock;

use serde::Deserialize;

use super::lines;
use crate::chat::Garment;

pub const SOURCE: &str = include_str!("finds.toml");

/// The tests refuse a file that cannot be read.
pub static COLLECTION: LazyLock<Collection> = LazyLock::new(|| toml::from_str(SOURCE).unwrap_or_default());

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collection {
    #[serde(rename = "set")]
    pub sets: Vec<Set>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub id: String,
    pub prize: Find,
    pub finds: Vec<Find>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Find {
    pub id: String,
    pub emoji: String,
    #[serde(default)]
    pub rare: bool,
    pub place: Option<String>,
    pub garment: Option<Garment>,
}

impl Collection {
    /// Without the prizes.
    pub fn finds(&self) -> impl Iterator<Item = &Find> {
        self.sets.iter().flat_map(|set| &set.finds)
    }

    pub fn find(&self, id: &str) -> Option<&Find> {
        self.finds().find(|find| find.id == id)
    }

    pub fn find_or_prize(&self, id: &str) -> Option<&Find> {
        self.finds().chain(self.sets.iter().map(|set| &set.prize)).find(|find| find.id == id)
    }
}

impl Find {
    /// The list of lines about playing with it.
    pub fn games(&self) -> String {
        format!("toy-{}", self.id)
    }

    pub fn is_toy(&self) -> bool {
        !lines::keys(&self.games()).is_empty()
    }
}
