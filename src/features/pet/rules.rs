//! What time and care do to a pet. Every level runs from 0 to 100.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::finds::{self, Find};
use super::mood::{Mood, Want};
use super::species::{Lines, Species};
use super::stage::Stage;
use crate::chance::Chance;
use crate::chat::{HOUR, Key, Language, Text, Time, UserText};
use crate::say;

const LONGEST_NAME: usize = 32;

const MISCHIEF_PERCENT: RangeInclusive<u32> = 5..=30;
const STREAK_HOURS: u32 = 48;
const PRACTICES_PER_TRICK: u32 = 5;

const HUNGER_AN_HOUR: f64 = 1.5;
const BOREDOM_AN_HOUR: f64 = 1.25;
const HURT_FADING_AN_HOUR: f64 = 2.0;
/// Each act of care ages the pet's needs by this many hours.
const HOURS_PER_CARE: f64 = 1.0;

const MEAL: f64 = 50.0;
const WALK: f64 = 30.0;
const WALK_APPETITE: f64 = 5.0;
const FIRST_GAME: f64 = 45.0;
const LATER_GAME: f64 = 15.0;
/// Enough to worsen any mood by one step, so that it always shows.
const UNFAIR_HURT: f64 = 25.0;
const SOOTHING_TALK: f64 = 25.0;

const MISDEED: f64 = 10.0;
const FAIR_DISCIPLINE: f64 = 15.0;
const TRUST_PER_CARE: f64 = 4.0;
pub const ALOOF: f64 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Pet {
    pub id: PetId,
    pub name: UserText,
    pub life: Life,
}

/// Never reused, so that an old card cannot act on a later pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PetId(pub i64);

#[derive(Debug, PartialEq, Eq)]
pub enum BadName {
    Invisible,
    TooLong(usize),
    CustomEmoji,
}

impl From<BadName> for Text {
    fn from(error: BadName) -> Text {
        match error {
            BadName::Invisible => say!("pet-name-invisible", most = LONGEST_NAME),
            BadName::TooLong(length) => say!("pet-name-too-long", length, most = LONGEST_NAME),
            BadName::CustomEmoji => say!("pet-name-has-custom-emoji"),
        }
    }
}

/// All that there is to a pet but its name. Its JSON is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    pub(super) species: Species,
    /// The chance in a hundred of misbehaving.
    pub(super) mischief: u32,
    pub(super) hunger: f64,
    pub(super) boredom: f64,
    /// From being disciplined for nothing.
    pub(super) hurt: f64,
    pub(super) independence: f64,
    /// The latest misdeed has not been disciplined.
    pub(super) in_disgrace: bool,
    pub(super) with_sitter: bool,
    /// The time up to which the levels have been worked out. It never moves back.
    as_of: Time,
    /// Since the last care, not counting time with the sitter.
    alone_for: Duration,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    days: Daily,
    searches: Daily,
    practices: Daily,
    pub(super) finds: BTreeSet<String>,
    pub(super) talks: u32,
    pub(super) meals: u32,
    pub(super) miles: u32,
    pub(super) games: u32,
    pub(super) misdeeds: u32,
    /// That of the card that last changed it, for redrawing that card.
    #[serde(skip_serializing_if = "Language::is_english")]
    pub(super) language: Language,
}

/// A pet's line on the leaderboard.
pub struct LeaderboardEntry {
    pub days_of_care: i64,
    /// None if it cannot be read, which must not spoil the page for the others.
    pub life: Option<Life>,
}

/// Progress that can be made once in a UTC day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Daily {
    count: u32,
    latest: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    Talk,
    Feed,
    Walk,
    Play,
}

/// Something that has just happened to a pet, which its card reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Adopted,
    Greeted,
    Renamed,
    Talked,
    RefusedToTalk,
    Ate,
    Walked,
    Found { find: &'static Find, is_new: bool },
    Played { is_first_today: bool },
    Learned(Key),
    Misbehaved,
    Disciplined,
    Wronged,
    Grew(Stage),
    WentToSitter,
    CameHome,
}

/// Characters are counted as a reader counts them, so that no script gets fewer.
pub fn name(typed: &str) -> Result<UserText, BadName> {
    match UserText::new(typed) {
        name if name.is_invisible() => Err(BadName::Invisible),
        name if name.has_custom_emoji() => Err(BadName::CustomEmoji),
        name if name.length() > LONGEST_NAME => Err(BadName::TooLong(name.length())),
        name => Ok(name),
    }
}

impl Life {
    /// A newcomer is a little hungry and bored, so that there is something to do.
    pub fn new(species: Species, now: Time, chance: &mut Chance) -> Life {
        let mischief = MISCHIEF_PERCENT.start() + chance.below(MISCHIEF_PERCENT.count() as u32);
        Life { species, mischief, hunger: 35.0, boredom: 30.0, as_of: now, ..Life::default() }
    }

    pub fn catch_up(&mut self, now: Time) {
        let elapsed = now.since(self.as_of);
        self.as_of = self.as_of.max(now);
        if self.with_sitter {
            return;
        }
        self.age(elapsed.div_duration_f64(HOUR));
        self.alone_for = self.alone_for.saturating_add(elapsed);
        if self.alone_for > HOUR * STREAK_HOURS {
            self.streak = 0;
        }
    }

    pub fn care(&mut self, care: Care, now: Time, chance: &mut Chance) -> Vec<Event> {
        self.catch_up(now);
        let mut events = Vec::from_iter(std::mem::take(&mut self.with_sitter).then_some(Event::CameHome));
        let growth = self.count_visit();
        self.age(HOURS_PER_CARE);
        match care {
            Care::Talk => events.push(self.talk()),
            Care::Feed => events.push(self.feed()),
            Care::Walk => events.extend([Event::Walked].into_iter().chain(self.walk(chance))),
            Care::Play => events.extend(self.play()),
        }
        events.extend(growth);
        if chance.percent(self.mischief) {
            self.misdeeds = self.misdeeds.saturating_add(1);
            self.in_disgrace = true;
            shift(&mut self.independence, MISDEED);
            events.push(Event::Misbehaved);
        } else if care != Care::Talk && !self.in_disgrace {
            shift(&mut self.independence, -TRUST_PER_CARE);
        }
        events
    }

    pub fn discipline(&mut self, now: Time) -> Event {
        self.catch_up(now);
        if std::mem::take(&mut self.in_disgrace) {
            shift(&mut self.independence, -FAIR_DISCIPLINE);
            Event::Disciplined
        } else {
            shift(&mut self.hurt, UNFAIR_HURT);
            Event::Wronged
        }
    }

    pub fn leave_with_sitter(&mut self, now: Time) -> Event {
        self.catch_up(now);
        self.with_sitter = true;
        Event::WentToSitter
    }

    pub fn days_of_care(&self) -> u32 {
        self.days.count
    }

    pub(super) fn mood(&self) -> Mood {
        Mood::of(self.hunger, self.boredom, self.hurt)
    }

    pub(super) fn want(&self) -> Want {
        Want::of(self.hunger, self.boredom)
    }

    pub(super) fn stage(&self) -> Stage {
        Stage::after(self.days.count)
    }

    pub(super) fn is_aloof(&self) -> bool {
        self.independence >= ALOOF
    }

    pub(super) fn tricks(&self) -> Lines {
        let all = self.species.voice().tricks;
        all.get(..(self.practices.count / PRACTICES_PER_TRICK) as usize).unwrap_or(all)
    }

    /// The days of play still needed for the next trick, if there is one.
    pub(super) fn practices_to_go(&self) -> Option<u32> {
        let has_more = self.tricks().len() < self.species.voice().tricks.len();
        has_more.then_some(PRACTICES_PER_TRICK - self.practices.count % PRACTICES_PER_TRICK)
    }

    /// When the streak ends without another visit.
    pub(super) fn streak_deadline(&self) -> Option<Time> {
        (self.streak > 0 && !self.with_sitter).then(|| self.as_of + HOUR * STREAK_HOURS - self.alone_for)
    }

    fn age(&mut self, hours: f64) {
        shift(&mut self.hunger, hours * HUNGER_AN_HOUR);
        shift(&mut self.boredom, hours * BOREDOM_AN_HOUR);
        shift(&mut self.hurt, -hours * HURT_FADING_AN_HOUR);
    }

    fn count_visit(&mut self) -> Option<Event> {
        let stage = self.stage();
        self.alone_for = Duration::ZERO;
        if self.days.advance(self.as_of) {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        }
        (self.stage() != stage).then(|| Event::Grew(self.stage()))
    }

    fn talk(&mut self) -> Event {
        if self.is_aloof() {
            return Event::RefusedToTalk;
        }
        self.talks = self.talks.saturating_add(1);
        shift(&mut self.hurt, -SOOTHING_TALK);
        Event::Talked
    }

    fn feed(&mut self) -> Event {
        self.meals = self.meals.saturating_add(1);
        shift(&mut self.hunger, -MEAL);
        Event::Ate
    }

    fn walk(&mut self, chance: &mut Chance) -> Option<Event> {
        self.miles = self.miles.saturating_add(1);
        shift(&mut self.boredom, -WALK);
        shift(&mut self.hunger, WALK_APPETITE);
        if !self.searches.advance(self.as_of) {
            return None;
        }
        let find = finds::draw(self.streak, &self.finds, chance)?;
        Some(Event::Found { find, is_new: self.finds.insert(find.key.to_owned()) })
    }

    fn play(&mut self) -> Vec<Event> {
        let known = self.tricks().len();
        let is_first_today = self.practices.advance(self.as_of);
        self.games = self.games.saturating_add(1);
        shift(&mut self.boredom, if is_first_today { -FIRST_GAME } else { -LATER_GAME });
        let learned = self.tricks().get(known).copied().map(Event::Learned);
        [Event::Played { is_first_today }].into_iter().chain(learned).collect()
    }
}

impl Daily {
    /// False if today has been counted already.
    fn advance(&mut self, now: Time) -> bool {
        let is_new_day = self.latest < Some(now.day());
        if is_new_day {
            *self = Daily { count: self.count + 1, latest: Some(now.day()) };
        }
        is_new_day
    }
}

fn shift(level: &mut f64, by: f64) {
    *level = (*level + by).clamp(0.0, 100.0);
}
