//! `/help`, which is made from every feature's commands and topics.

mod control;
mod handlers;
mod screen;

use crate::host::{About, Feature, Scope};
use crate::store::PersonalData;

pub struct Help;

impl Feature for Help {
    fn about(&self) -> About {
        About {
            control_prefixes: vec![control::READ, control::PLAY],
            saves_names: false,
            ..About::with_scope("help", Scope::Everywhere)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }
}
