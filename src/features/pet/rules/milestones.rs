//! The landmarks of a pet's life. They follow from what it is, and only their dates are stored.

use super::{Event, Life};
use crate::chat::{Character, Stage, Time};
use crate::features::pet::content::finds::Set;
use crate::features::pet::content::scenes::Place;

const STREAKS: [u32; 5] = [7, 30, 100, 200, 365];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Adopted,
    Grew(Stage),
    Became(Character),
    /// The trick's number, from 1.
    Learned(u32),
    Opened(&'static Place),
    Completed(&'static Set),
    Streak(u32),
    FirstFriend,
}

impl Milestone {
    /// As stored; it must not change.
    pub(super) fn id(self) -> String {
        match self {
            Milestone::Adopted => "adopted".to_owned(),
            Milestone::Grew(stage) => format!("stage{}", stage as u8),
            Milestone::Became(_) => "character".to_owned(),
            Milestone::Learned(trick) => format!("trick{trick}"),
            Milestone::Opened(place) => format!("place_{}", place.id),
            Milestone::Completed(set) => format!("set_{}", set.id),
            Milestone::Streak(days) => format!("streak{days}"),
            Milestone::FirstFriend => "friend".to_owned(),
        }
    }
}

impl Life {
    /// Oldest first. Those reached under 0.1.0 have no date.
    pub fn history(&self) -> Vec<(Milestone, Option<Time>)> {
        let dated = |milestone: Milestone| (milestone, self.milestones.get(&milestone.id()).copied());
        let mut history = Vec::from_iter(self.reached().into_iter().map(dated));
        history.sort_by_key(|&(_, at)| at);
        history
    }

    /// Makes a change, and adds the milestones that it reaches to its events.
    pub(super) fn noting_milestones(&mut self, change: impl FnOnce(&mut Life) -> Vec<Event>) -> Vec<Event> {
        let before = self.reached();
        let mut events = change(self);
        for milestone in self.reached().into_iter().filter(|milestone| !before.contains(milestone)) {
            self.milestones.insert(milestone.id(), self.as_of);
            self.proud_on = Some(self.as_of.day());
            events.push(Event::Reached(milestone));
        }
        events
    }

    fn reached(&self) -> Vec<Milestone> {
        let stages = Stage::ALL.into_iter().skip(1).filter(|&stage| stage <= self.stage());
        [Milestone::Adopted]
            .into_iter()
            .chain(stages.map(Milestone::Grew))
            .chain(self.upbringing.settled().map(Milestone::Became))
            .chain((1..=self.tricks()).map(Milestone::Learned))
            .chain(self.places().filter(|place| place.miles > 0).map(Milestone::Opened))
            .chain(self.complete_sets().map(Milestone::Completed))
            .chain(STREAKS.into_iter().filter(|&days| days <= self.best_streak).map(Milestone::Streak))
            .chain(self.friends.first().map(|_| Milestone::FirstFriend))
            .collect()
    }
}
