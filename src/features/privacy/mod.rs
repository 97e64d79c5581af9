//! `/privacy`: exporting and erasing what every feature stores about a person.

mod handlers;
mod screen;

use crate::host::{About, Feature, Scope};
use crate::store::PersonalData;

const NAME: &str = "privacy";

pub struct Privacy;

impl Feature for Privacy {
    fn about(&self) -> About {
        About { saves_names: false, ..About::with_scope(NAME, Scope::Everywhere) }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }
}
