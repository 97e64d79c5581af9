//! What time, care and company do to a pet. Every level runs from 0 to 100.

mod belongings;
mod care;
mod character;
mod deeds;
mod friends;
mod milestones;
mod mood;
pub mod name;
mod outing;
mod points;
mod stage;
mod streak;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::belongings::Haul;
pub use self::care::Care;
pub use self::deeds::{Deed, DeedKind};
pub use self::friends::{Friend, Kindness};
pub use self::milestones::Milestone;
pub use self::mood::{ALOOF, Want};
pub use self::outing::Outing;
pub use self::points::MOST_POINTS_IN_A_DAY;
use super::content::finds::Find;
use super::content::scenes::{Decision, Plot};
use crate::chance::Chance;
use crate::chat::{Character, HOUR, Language, Person, Species, Time, UserText};

const MISCHIEF_PERCENT: RangeInclusive<u32> = 5..=30;
const HUNGER_AN_HOUR: f64 = 1.5;
const BOREDOM_AN_HOUR: f64 = 1.25;
const HURT_FADING_AN_HOUR: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Pet {
    pub id: PetId,
    /// As the server that shows it knows them.
    pub owner: Person,
    pub name: UserText,
    pub life: Life,
}

/// Never reused, so that an old card cannot act on a later pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PetId(pub i64);

/// All that there is to a pet but its name. Its JSON is a stored format, in which every list has a greatest length.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Life {
    pub species: Species,
    /// The chance in a hundred of misbehaving.
    pub mischief: u32,
    pub hunger: f64,
    pub boredom: f64,
    /// From being disciplined for nothing.
    pub hurt: f64,
    pub independence: f64,
    /// The latest misdeed has not been disciplined.
    pub in_disgrace: bool,
    /// Its character at the latest misdeed, which must read the same until it is disciplined.
    pub misbehaved_as: Option<Character>,
    /// The time up to which the levels have been worked out. It never moves back.
    as_of: Time,

    pub with_sitter: bool,
    holiday: streak::Holiday,
    /// Since the last care, not counting a holiday.
    alone_for: Duration,
    pub streak: u32,
    pub best_streak: u32,

    days: Daily,
    searches: Daily,
    practices: Daily,
    pub talks: u32,
    pub meals: u32,
    pub miles: u32,
    pub games: u32,
    pub misdeeds: u32,
    today: points::Today,
    /// It is stored in a column, which ranks the pet.
    #[serde(skip)]
    pub care_points: i64,

    pub upbringing: character::Upbringing,
    /// When each milestone was reached, if that is known.
    milestones: BTreeMap<String, Time>,
    proud_on: Option<i64>,
    noticed: deeds::Noticed,

    /// The ids of the places that its miles have opened.
    places: BTreeSet<String>,
    /// By plot, its latest meeting with each.
    scenes: BTreeMap<String, outing::Memory>,
    /// The scene that is waiting for a choice.
    outing: Option<outing::Waiting>,

    pub finds: BTreeSet<String>,
    spares: BTreeMap<String, u8>,
    wearing: Option<String>,

    /// Closest first.
    pub friends: Vec<Friend>,
    invitation: Option<friends::Invitation>,
    /// What the owner has yet to hear of.
    visitors: u32,
    gifts: BTreeSet<String>,

    /// Until then the owner's commands belong to a private visit.
    pub private_until: Time,
    /// That of the card that last changed it, for redrawing that card.
    #[serde(skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

/// Progress that can be made once in a UTC day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Daily {
    count: u32,
    latest: Option<i64>,
}

/// Something that has just happened to a pet, which its card reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Adopted,
    Greeted,
    Renamed,
    Talked,
    RefusedToTalk,
    Ate { was_full: bool },
    Walked { met_scene: bool },
    Decided(&'static Plot, Decision),
    Found(&'static Find, Haul),
    WonInScene(&'static Find, Haul),
    Played { is_first_today: bool, toy: Option<&'static Find> },
    Dressed,
    Misbehaved,
    Disciplined,
    Wronged,
    Reached(Milestone),
    Noticed(Deed),
    HadVisitors(u32),
    WasGiven(&'static Find),
    WentToSitter,
    CameHome,
}

impl Life {
    /// A newcomer is a little hungry and bored, so that there is something to do.
    pub fn new(species: Species, now: Time, chance: &mut Chance) -> Life {
        let mischief = MISCHIEF_PERCENT.start() + chance.below(MISCHIEF_PERCENT.count() as u32);
        let milestones = BTreeMap::from([(Milestone::Adopted.id(), now)]);
        Life { species, mischief, hunger: 35.0, boredom: 30.0, as_of: now, milestones, ..Life::default() }
    }

    /// Every other change is made at the time that this has reached.
    pub fn catch_up(&mut self, now: Time) {
        let elapsed = now.since(self.as_of);
        self.as_of = self.as_of.max(now);
        if !self.with_sitter {
            self.age(elapsed.div_duration_f64(HOUR));
        }
        self.spend_alone(elapsed);
    }

    pub fn days_of_care(&self) -> u32 {
        self.days.count
    }

    fn age(&mut self, hours: f64) {
        shift(&mut self.hunger, hours * HUNGER_AN_HOUR);
        shift(&mut self.boredom, hours * BOREDOM_AN_HOUR);
        shift(&mut self.hurt, -hours * HURT_FADING_AN_HOUR);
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

/// Counts one more, and gives the count.
fn count(times: &mut u32) -> u32 {
    *times = times.saturating_add(1);
    *times
}
