//! A scorecard: which boxes dice may go in, and the two bonuses.

use serde::{Deserialize, Serialize};

use super::DICE;
use super::category::{Category, YAHTZEE};
use crate::dice::Dice;

pub const UPPER_GOAL: u32 = 63;
pub const UPPER_BONUS: u32 = 35;
const YAHTZEE_BONUS: u32 = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Card {
    /// In the order of [`Category::ALL`].
    boxes: [Option<u32>; 13],
    /// The points for further Yahtzees.
    extra: u32,
}

/// All of a card that matters to the turns still to come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// A bit for each box, from Ones up.
    pub filled: u16,
    /// The upper boxes' sum, counted no further than the goal.
    pub upper: u32,
    /// Whether the Yahtzee box holds 50.
    pub has_yahtzee: bool,
}

impl Card {
    pub fn get(&self, category: Category) -> Option<u32> {
        self.boxes[category as usize]
    }

    /// Writes one of the [choices](Progress::choices) for `dice`.
    pub fn fill(&mut self, category: Category, points: u32, dice: &Dice) {
        self.extra += self.progress().extra(dice);
        self.boxes[category as usize] = Some(points);
    }

    pub fn upper(&self) -> u32 {
        self.boxes[..6].iter().flatten().sum()
    }

    pub fn upper_bonus(&self) -> u32 {
        if self.upper() >= UPPER_GOAL { UPPER_BONUS } else { 0 }
    }

    pub fn extra(&self) -> u32 {
        self.extra
    }

    pub fn total(&self) -> u32 {
        self.boxes.iter().flatten().sum::<u32>() + self.upper_bonus() + self.extra
    }

    pub fn progress(&self) -> Progress {
        Progress {
            filled: self.boxes.iter().rev().fold(0, |bits, points| bits << 1 | u16::from(points.is_some())),
            upper: self.upper().min(UPPER_GOAL),
            has_yahtzee: self.get(Category::Yahtzee) == Some(YAHTZEE),
        }
    }
}

impl Progress {
    pub fn is_open(self, category: Category) -> bool {
        self.filled & 1 << category as u16 == 0
    }

    pub fn open(self) -> impl Iterator<Item = Category> {
        Category::ALL.into_iter().filter(move |&category| self.is_open(category))
    }

    /// The sum of the faces whose upper boxes are open.
    pub fn open_faces(self) -> u32 {
        self.open().filter_map(Category::face).map(u32::from).sum()
    }

    pub fn is_joker(self, dice: &Dice) -> bool {
        !self.is_open(Category::Yahtzee) && dice.get(0).is_some_and(|face| dice.count(face) == DICE)
    }

    /// The boxes that `dice` may go in, with their points.
    pub fn choices(self, dice: &Dice) -> Vec<(Category, u32)> {
        let is_joker = self.is_joker(dice);
        let precedence = |category: Category| match category.face() {
            _ if !is_joker => 0,
            face if face == dice.get(0) => 0,
            None => 1,
            Some(_) => 2,
        };
        let first = self.open().map(precedence).min();
        let allowed = self.open().filter(|&category| Some(precedence(category)) == first);
        allowed.map(|category| (category, category.points(dice, is_joker))).collect()
    }

    /// The bonus that `dice` earn as a further Yahtzee, wherever they go.
    pub fn extra(self, dice: &Dice) -> u32 {
        if self.has_yahtzee && self.is_joker(dice) { YAHTZEE_BONUS } else { 0 }
    }

    /// The card with `points` in a box, and the upper bonus if they earn it.
    pub fn after(self, category: Category, points: u32) -> (Progress, u32) {
        let upper = if category.face().is_some() { (self.upper + points).min(UPPER_GOAL) } else { self.upper };
        let has_yahtzee = self.has_yahtzee || (category == Category::Yahtzee && points == YAHTZEE);
        let bonus = if self.upper < UPPER_GOAL && upper == UPPER_GOAL { UPPER_BONUS } else { 0 };
        (Progress { filled: self.filled | 1 << category as u16, upper, has_yahtzee }, bonus)
    }
}
