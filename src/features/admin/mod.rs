//! `/admin`: a server's channels, switches, language, daily post and score resets. The router applies what is set here.

mod control;
mod handlers;
mod rules;
mod screen;

use crate::host::{About, Feature, Scope};
use crate::key;
use crate::store::PersonalData;

pub struct Admin;

impl Feature for Admin {
    fn about(&self) -> About {
        About {
            parent_about: Some(key!("command-admin")),
            saves_names: false,
            ..About::with_scope(control::PREFIX, Scope::Managers)
        }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }
}
