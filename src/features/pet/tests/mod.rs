mod care;
mod content;
mod year;

use std::time::Duration;

use super::rules::*;
use super::screen::card;
use crate::chance::Chance;
use crate::chat::{Person, Species, Time, UserId, UserText};
use crate::console::render::Painter;

const NOON: Time = Time(1_767_268_800_000);
const ROUND: [Care; 4] = [Care::Talk, Care::Feed, Care::Walk, Care::Play(None)];

struct Home {
    life: Life,
    now: Time,
    chance: Chance,
}

impl Home {
    fn new(seed: u64) -> Home {
        let mut chance = Chance::seeded(seed);
        Home { life: Life::new(Species::ALL[seed as usize % 5], NOON, &mut chance), now: NOON, chance }
    }

    fn with_mischief(mischief: u32) -> Home {
        let mut home = Home::new(1);
        home.life.mischief = mischief;
        home
    }

    fn wait(&mut self, span: Duration) {
        self.now = self.now + span;
        self.life.catch_up(self.now);
    }

    fn care(&mut self, care: Care) -> Vec<Event> {
        self.life.care(care, &mut self.chance)
    }

    /// Each button once, and discipline if it is due by the end.
    fn quick_visit(&mut self) {
        for care in ROUND {
            self.care(care);
        }
        self.discipline_if_due();
    }

    /// Does what the card asks until it asks nothing, and counts the care that took.
    fn thorough_visit(&mut self) -> usize {
        for given in 0..200 {
            self.discipline_if_due();
            match self.life.want() {
                Want::Food => self.care(Care::Feed),
                Want::Fun => self.care(Care::Walk),
                Want::Company if self.life.is_aloof() => self.care(Care::Play(None)),
                Want::Company => return given,
            };
        }
        panic!("never satisfied: {:?}", self.life)
    }

    fn discipline_if_due(&mut self) {
        if self.life.in_disgrace {
            self.life.discipline();
        }
    }

    fn pet(&self) -> Pet {
        let owner = Person::human(UserId(1), "Ann");
        Pet { id: PetId(7), owner, name: UserText::new("Rex"), life: self.life.clone() }
    }

    fn card(&self, events: &[Event]) -> String {
        Painter { now: self.now, ..Painter::default() }.screen(&card::open(&self.pet(), events))
    }
}
