//! `/settings`: what a person chooses for themselves. The store keeps it, because other features read it.

mod control;
mod handlers;
mod screen;

use crate::host::{About, Feature, Scope};
use crate::store::PersonalData;

/// The command, and the first word of every control.
const NAME: &str = "settings";

pub struct Settings;

impl Feature for Settings {
    fn about(&self) -> About {
        About { saves_names: false, ..About::with_scope(NAME, Scope::Everywhere) }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }
}
