//! Who a pet becomes. What its owner does pulls it towards one character or another, and recent days pull hardest.

use serde::{Deserialize, Serialize};

use crate::chat::Character;

/// It settles after this many days of care, and may change after as many again.
const DAYS_TO_SETTLE: u32 = 30;
const KEPT_EACH_DAY: f64 = 0.97;
/// Another character must be this many times as strong to replace a settled one.
const LEAD_TO_CHANGE: f64 = 1.2;
/// Only so many acts of one kind count in a day, so that clicking cannot hurry it.
const ACTS_THAT_COUNT: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Upbringing {
    /// In the order of [`Character::ALL`].
    leanings: [f64; 5],
    days: u32,
    /// Worked out as a day of care begins, so that it does not flicker from click to click.
    forming: Option<Character>,
    settled: Option<Character>,
}

#[derive(Clone, Copy)]
pub enum Influence {
    Meal,
    Walk,
    Game,
    Talk,
    FairDiscipline,
    UnfairDiscipline,
    /// A misdeed was left to stand overnight.
    Indulgence,
    Decision(Character),
}

impl Upbringing {
    pub fn settled(&self) -> Option<Character> {
        self.settled
    }

    /// The one that it would have taken, had it settled today. None until a day has shaped it.
    pub fn forming(&self) -> Option<Character> {
        self.forming
    }

    /// The one that its voice, its mischief and its scenes follow.
    pub fn character(&self) -> Option<Character> {
        self.settled.or(self.forming)
    }

    pub fn days_to_settle(&self) -> u32 {
        DAYS_TO_SETTLE - self.days % DAYS_TO_SETTLE
    }

    /// `times_today` includes this time. An owner who does everything once a day pulls about evenly, so that their
    /// choices on walks decide.
    pub(super) fn shape(&mut self, influence: Influence, times_today: u32) {
        let (character, pull) = match influence {
            Influence::Meal => (Character::Cosy, 4.0),
            Influence::Walk => (Character::Bold, 4.0),
            Influence::Game => (Character::Playful, 4.0),
            Influence::Talk => (Character::Gentle, 2.5),
            Influence::FairDiscipline => (Character::Gentle, 3.0),
            Influence::UnfairDiscipline => (Character::Wild, 6.0),
            Influence::Indulgence => (Character::Wild, 8.0),
            // Routine care gives it nothing, so a choice must count for more.
            Influence::Decision(Character::Wild) => (Character::Wild, 16.0),
            Influence::Decision(character) => (character, 8.0),
        };
        if times_today <= ACTS_THAT_COUNT {
            self.leanings[character as usize] += pull;
        }
    }

    pub(super) fn begin_day(&mut self) {
        self.days += 1;
        self.forming = self.strongest();
        if self.days.is_multiple_of(DAYS_TO_SETTLE) {
            self.settled = self.forming;
        }
        self.leanings = self.leanings.map(|leaning| (leaning * KEPT_EACH_DAY * 100.0).round() / 100.0);
    }

    fn strongest(&self) -> Option<Character> {
        let strength = |character: Character| {
            self.leanings[character as usize] * if self.settled == Some(character) { LEAD_TO_CHANGE } else { 1.0 }
        };
        Character::ALL.into_iter().filter(|&it| strength(it) > 0.0).max_by(|&a, &b| strength(a).total_cmp(&strength(b)))
    }
}
