//! What Parlor does for people. Each feature is a folder, and a line in [`list`].

mod admin;
mod daily;
mod help;
pub mod matches;
mod pet;
pub mod privacy;
mod retention;
mod roll;
mod scores;
mod seasons;
mod settings;
mod tabletop;
#[cfg(test)]
mod tests;
mod tournaments;

use std::sync::LazyLock;

use crate::host::{Registered, Registry};

pub static ALL: LazyLock<Registry> = LazyLock::new(|| Registry::new(list()));

/// In the order in which `/help` lists their commands.
fn list() -> Vec<Registered> {
    vec![
        Registered::new(&matches::Matches),
        Registered::new(&tournaments::Tournaments),
        Registered::new(&daily::Dailies),
        Registered::new(&pet::Pets),
        Registered::new(&roll::Roll),
        Registered::new(&tabletop::Tabletops),
        Registered::new(&scores::Scores),
        Registered::new(&help::Help),
        Registered::new(&settings::Settings),
        Registered::new(&privacy::Privacy),
        Registered::new(&admin::Admin),
        Registered::without_handlers(&seasons::Seasons),
        Registered::without_handlers(&retention::Retention),
    ]
}
