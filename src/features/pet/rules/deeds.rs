//! What a pet notices of its owner's games, dailies and trophies. It brings each up once.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, Life, count};
use crate::chat::{DAY, Key, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    pub kind: DeedKind,
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeedKind {
    Trophy,
    Daily,
    /// With the game's title.
    Won(Key),
    Lost(Key),
}

/// For each kind, when the latest that it brought up was done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Noticed {
    trophy: Mentions,
    daily: Mentions,
    game: Mentions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Mentions {
    times: u32,
    latest: Time,
}

impl DeedKind {
    /// How long it stays news, and how far apart two must be for both to be mentioned.
    fn spans(self) -> (Duration, Duration) {
        match self {
            DeedKind::Trophy => (DAY * 31, Duration::ZERO),
            // A regular does one every day, and would tire of hearing so.
            DeedKind::Daily => (DAY, DAY * 4),
            DeedKind::Won(_) | DeedKind::Lost(_) => (DAY * 7, Duration::ZERO),
        }
    }
}

impl Noticed {
    fn of(&mut self, kind: DeedKind) -> &mut Mentions {
        match kind {
            DeedKind::Trophy => &mut self.trophy,
            DeedKind::Daily => &mut self.daily,
            DeedKind::Won(_) | DeedKind::Lost(_) => &mut self.game,
        }
    }
}

impl Life {
    /// Brings up the first of these that is news, if it is in the mood.
    pub fn notice(&mut self, deeds: &[Deed]) -> Option<Event> {
        let (now, is_in_the_mood) = (self.as_of, self.is_chatty() && !self.with_sitter);
        let deed = *deeds.iter().filter(|_| is_in_the_mood).find(|deed| {
            let (fresh_for, apart) = deed.kind.spans();
            now.since(deed.at) <= fresh_for && deed.at.since(self.noticed.of(deed.kind).latest) > apart
        })?;
        let mentions = self.noticed.of(deed.kind);
        mentions.latest = deed.at;
        count(&mut mentions.times);
        if deed.kind == DeedKind::Trophy {
            self.proud_on = Some(now.day());
        }
        Some(Event::Noticed(deed))
    }

    pub fn times_noticed(&self, kind: DeedKind) -> u32 {
        let mut noticed = self.noticed;
        noticed.of(kind).times
    }
}
