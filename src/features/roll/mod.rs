//! `/roll`: dice in the notation of tabletop games. It stores nothing.

mod handlers;
mod screen;
mod suggestions;
mod working;

use crate::host::{About, Feature, Topic};
use crate::key;
use crate::store::PersonalData;

/// The command, the server's switch and the first word of its control.
const NAME: &str = "roll";

pub struct Roll;

impl Feature for Roll {
    fn about(&self) -> About {
        About {
            saves_names: false,
            topics: vec![Topic::new(NAME, key!("roll-guide-title"), key!("roll-guide"))],
            ..About::new(NAME)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }
}
