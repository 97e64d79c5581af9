//! The rankings that a server has.

use crate::chat::Key;
use crate::games::{self, About, SoloRanking};
use crate::host::{self, Leaderboard};

#[derive(Clone, Copy, Debug)]
pub enum Scoreboard {
    /// Everybody by rated wins.
    Overall,
    /// By rating for all time, and by wins in a season.
    Ladder(&'static About),
    /// Games played alone, in one mode.
    Solo(&'static About, &'static str),
    /// What another feature gives out.
    Points { feature: &'static str, title: Key, rule: Key },
}

impl Scoreboard {
    pub fn all<'a>(features: impl Iterator<Item = &'a host::About>) -> Vec<Scoreboard> {
        let of_games = games::ALL.iter().flat_map(|kind| Scoreboard::all_of(kind.about));
        [Scoreboard::Overall].into_iter().chain(of_games).chain(features.filter_map(Scoreboard::of_feature)).collect()
    }

    /// A game's scoreboards, the main one first.
    pub fn all_of(about: &'static About) -> Vec<Scoreboard> {
        let ladder = (*about.seats.end() > 1).then_some(Scoreboard::Ladder(about));
        let modes = match about.solo_ranking {
            None => &[],
            Some(SoloRanking::Best) => &[""][..],
            Some(SoloRanking::RecentMean { modes, .. }) => modes,
        };
        ladder.into_iter().chain(modes.iter().map(|mode| Scoreboard::Solo(about, mode))).collect()
    }

    pub fn of_feature(about: &host::About) -> Option<Scoreboard> {
        match about.leaderboard? {
            Leaderboard::Points { title, rule } => Some(Scoreboard::Points { feature: about.name, title, rule }),
            Leaderboard::Own => None,
        }
    }

    /// That of its game or feature.
    pub fn title(self) -> Option<Key> {
        match self {
            Scoreboard::Overall => None,
            Scoreboard::Ladder(about) | Scoreboard::Solo(about, _) => Some(about.title),
            Scoreboard::Points { title, .. } => Some(title),
        }
    }

    /// The game and the scoreboard, as the database and controls name them.
    pub fn key(self) -> (&'static str, &'static str) {
        match self {
            Scoreboard::Overall => ("", "overall"),
            Scoreboard::Ladder(about) => (about.name, "ladder"),
            Scoreboard::Solo(about, "") => (about.name, "solo"),
            Scoreboard::Solo(about, mode) => (about.name, mode),
            Scoreboard::Points { feature, .. } => (feature, "points"),
        }
    }
}

impl PartialEq for Scoreboard {
    fn eq(&self, other: &Scoreboard) -> bool {
        self.key() == other.key()
    }
}
