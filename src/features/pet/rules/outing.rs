//! The day's first walk: which scene it meets, and what comes of the choice.

use serde::{Deserialize, Serialize};

use super::character::Influence;
use super::{Event, Life};
use crate::chance::Chance;
use crate::features::pet::content::finds::COLLECTION;
use crate::features::pet::content::scenes::{Decision, Need, Place, Plot, SCENES};
use crate::features::pet::content::weather::{self, Weather};

/// No plot comes round again within this many days.
const REST_DAYS: i64 = 60;
/// The chance in a hundred of taking a new plot whose condition holds today, since it may not hold for long.
const TIMELY_PERCENT: u32 = 40;
/// The same for any other new plot while an old one would do, so that the new ones last until the next place opens.
const NEW_PERCENT: u32 = 30;
/// A plot that comes round again is one of this many that have waited longest.
const OLDEST: usize = 5;

/// The day, and what was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory(i64, Option<Decision>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    plot: String,
    day: i64,
    last_time: Option<Decision>,
}

/// A scene that is waiting for a choice.
#[derive(Clone, Copy, Debug)]
pub struct Outing {
    pub plot: &'static Plot,
    pub day: i64,
    pub last_time: Option<Decision>,
}

impl Life {
    /// A scene waits until the end of the next day, so that midnight does not take one away in the middle.
    pub fn outing(&self) -> Option<Outing> {
        let Waiting { plot, day, last_time } = self.outing.as_ref().filter(|it| self.as_of.day() <= it.day + 1)?;
        Some(Outing { plot: SCENES.plot(plot)?, day: *day, last_time: *last_time })
    }

    /// None if that day's scene is not waiting.
    pub fn decide(&mut self, day: i64, decision: Decision) -> Option<Vec<Event>> {
        let plot = self.outing().filter(|outing| outing.day == day)?.plot;
        let outcome = plot.outcome(decision);
        Some(self.noting_milestones(|life| {
            life.outing = None;
            life.scenes.insert(plot.id.clone(), Memory(day, Some(decision)));
            life.upbringing.shape(Influence::Decision(outcome.grows), 1);
            let found = outcome.find.as_ref().and_then(|id| COLLECTION.find(id));
            let found = found.map(|find| Event::WonInScene(find, life.take_home(find)));
            [Event::Decided(plot, decision)].into_iter().chain(found).collect()
        }))
    }

    pub fn places(&self) -> impl Iterator<Item = &'static Place> {
        SCENES.places.iter().filter(|place| self.has_opened(place))
    }

    pub fn next_place(&self) -> Option<&'static Place> {
        SCENES.places.iter().find(|place| !self.has_opened(place))
    }

    pub fn scenes_met(&self) -> usize {
        self.scenes.len()
    }

    /// One place opens in a day, however many miles there are, and that day's scene is there.
    pub(super) fn set_out(&mut self, chance: &mut Chance) -> Option<&'static Plot> {
        let opened = self.next_place().filter(|place| place.miles <= self.miles);
        self.places.extend(opened.map(|place| place.id.clone()));
        let plot = self.pick_plot(opened, chance)?;
        let day = self.as_of.day();
        let last_time = self.scenes.insert(plot.id.clone(), Memory(day, None)).and_then(|Memory(_, decision)| decision);
        self.outing = Some(Waiting { plot: plot.id.clone(), day, last_time });
        Some(plot)
    }

    fn has_opened(&self, place: &Place) -> bool {
        place.miles == 0 || self.places.contains(&place.id)
    }

    fn pick_plot(&self, only_in: Option<&Place>, chance: &mut Chance) -> Option<&'static Plot> {
        let (mut sequels, mut timely, mut new, mut old) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let nearby = SCENES.plots.iter().filter(|plot| only_in.is_none_or(|place| place.id == plot.place));
        for plot in nearby.filter(|plot| self.can_meet(plot)) {
            match self.met_on(plot) {
                _ if plot.follows.is_some() => sequels.push(plot),
                Some(_) => old.push(plot),
                None if plot.has_condition() => timely.push(plot),
                None => new.push(plot),
            }
        }
        old.sort_by_key(|plot| self.met_on(plot));
        old.truncate(OLDEST);
        let by_preference =
            [(&sequels, 100), (&timely, TIMELY_PERCENT), (&new, NEW_PERCENT), (&old, 100), (&new, 100), (&timely, 100)];
        let (plots, _) =
            by_preference.into_iter().find(|(plots, percent)| !plots.is_empty() && chance.percent(*percent))?;
        chance.pick(plots).copied()
    }

    fn met_on(&self, plot: &Plot) -> Option<i64> {
        self.scenes.get(&plot.id).map(|&Memory(day, _)| day)
    }

    fn can_meet(&self, plot: &Plot) -> bool {
        let today = self.as_of.day();
        let has = |need: Need| match need {
            Need::Friend => !self.friends.is_empty(),
            Need::Trick => self.tricks() > 0,
            Need::Garment => self.wearing.is_some(),
        };
        let is_caused = plot.follows.as_ref().is_none_or(|cause| {
            self.scenes.get(&cause.plot).is_some_and(|&Memory(day, decision)| {
                decision == Some(cause.choice) && day + cause.days <= today && self.met_on(plot) < Some(day)
            })
        });
        is_caused
            && self.met_on(plot).is_none_or(|day| day + REST_DAYS < today)
            && self.places().any(|place| place.id == plot.place)
            && plot.weather.is_none_or(|weather| weather == Weather::on(today))
            && plot.month.is_none_or(|month| month == weather::month(today))
            && plot.character.is_none_or(|character| self.upbringing.character() == Some(character))
            && plot.days.is_none_or(|days| days <= self.days.count)
            && plot.needs.is_none_or(has)
    }
}
