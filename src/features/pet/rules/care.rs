//! What an owner can do, and the mischief that may come of it.

use std::time::Duration;

use super::character::Influence;
use super::{Event, Life, count, shift};
use crate::chance::Chance;
use crate::features::pet::content::finds::Find;

/// Each act of care ages the pet's needs by this many hours.
const HOURS_PER_CARE: f64 = 1.0;

const MEAL: f64 = 50.0;
const FULL: f64 = 10.0;
const WALK: f64 = 30.0;
const WALK_APPETITE: f64 = 5.0;
const FIRST_GAME: f64 = 45.0;
const LATER_GAME: f64 = 15.0;
const LATER_GAME_WITH_TOY: f64 = 30.0;
const UNFAIR_HURT: f64 = 25.0;
const SOOTHING_TALK: f64 = 25.0;

const MISDEED: f64 = 10.0;
const FAIR_DISCIPLINE: f64 = 15.0;
const TRUST_PER_CARE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Care {
    Talk,
    Feed,
    Walk,
    Play(Option<&'static Find>),
}

impl Life {
    pub fn care(&mut self, care: Care, chance: &mut Chance) -> Vec<Event> {
        self.scoring(|life| {
            life.noting_milestones(|life| {
                let mut events = Vec::from_iter(std::mem::take(&mut life.with_sitter).then_some(Event::CameHome));
                life.count_visit();
                life.age(HOURS_PER_CARE);
                // This comes first, so that a pet that it silences does not speak on the same card.
                events.extend(life.behave(care, chance));
                match care {
                    Care::Talk => events.push(life.talk()),
                    Care::Feed => events.push(life.feed()),
                    Care::Walk => events.extend(life.walk(chance)),
                    Care::Play(toy) => events.push(life.play(toy)),
                }
                events
            })
        })
    }

    pub fn discipline(&mut self) -> Event {
        self.scoring(|life| {
            if std::mem::take(&mut life.in_disgrace) {
                shift(&mut life.independence, -FAIR_DISCIPLINE);
                life.upbringing.shape(Influence::FairDiscipline, count(&mut life.today.fair_disciplines));
                Event::Disciplined
            } else {
                shift(&mut life.hurt, UNFAIR_HURT);
                life.upbringing.shape(Influence::UnfairDiscipline, count(&mut life.today.unfair_disciplines));
                Event::Wronged
            }
        })
    }

    fn count_visit(&mut self) {
        self.alone_for = Duration::ZERO;
        if self.days.advance(self.as_of) {
            self.extend_streak();
            if self.in_disgrace {
                self.upbringing.shape(Influence::Indulgence, 1);
            }
            self.upbringing.begin_day();
        }
    }

    fn behave(&mut self, care: Care, chance: &mut Chance) -> Option<Event> {
        if chance.percent(self.mischief) {
            count(&mut self.misdeeds);
            (self.in_disgrace, self.misbehaved_as) = (true, self.upbringing.character());
            shift(&mut self.independence, MISDEED);
            return Some(Event::Misbehaved);
        }
        if care != Care::Talk && !self.in_disgrace {
            shift(&mut self.independence, -TRUST_PER_CARE);
        }
        None
    }

    fn talk(&mut self) -> Event {
        if self.is_aloof() {
            return Event::RefusedToTalk;
        }
        count(&mut self.talks);
        shift(&mut self.hurt, -SOOTHING_TALK);
        self.upbringing.shape(Influence::Talk, count(&mut self.today.talks));
        Event::Talked
    }

    fn feed(&mut self) -> Event {
        let was_full = self.hunger < FULL;
        if !was_full {
            count(&mut self.meals);
        }
        shift(&mut self.hunger, -MEAL);
        self.upbringing.shape(Influence::Meal, count(&mut self.today.meals));
        Event::Ate { was_full }
    }

    fn walk(&mut self, chance: &mut Chance) -> Vec<Event> {
        count(&mut self.miles);
        shift(&mut self.boredom, -WALK);
        shift(&mut self.hunger, WALK_APPETITE);
        self.upbringing.shape(Influence::Walk, count(&mut self.today.walks));
        let plot = self.searches.advance(self.as_of).then(|| self.set_out(chance)).flatten();
        let found = plot.and_then(|plot| self.search(&plot.place, chance));
        [Event::Walked { met_scene: plot.is_some() }].into_iter().chain(found).collect()
    }

    fn play(&mut self, toy: Option<&'static Find>) -> Event {
        let is_first_today = self.practices.advance(self.as_of);
        let fun = match (is_first_today, toy) {
            (true, _) => FIRST_GAME,
            (false, Some(_)) => LATER_GAME_WITH_TOY,
            (false, None) => LATER_GAME,
        };
        count(&mut self.games);
        shift(&mut self.boredom, -fun);
        self.upbringing.shape(Influence::Game, count(&mut self.today.games));
        Event::Played { is_first_today, toy }
    }
}
