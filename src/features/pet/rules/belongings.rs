//! What a pet has found, and what it can wear, play with and give away.

use super::{Event, Life};
use crate::chance::Chance;
use crate::features::pet::content::finds::{COLLECTION, Find, Set};

const RARE_PERCENT: u32 = 5;
/// Each day of a streak adds one to the chance in a hundred of a rare find, up to this.
const STREAK_BONUS: u32 = 20;
/// The chance in a hundred of one of the place's own finds.
const LOCAL_PERCENT: u32 = 25;
const MOST_SPARES_OF_EACH: u8 = 2;

/// What became of a find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haul {
    New,
    Spare,
    /// It has all the spares that it can keep.
    Left,
}

impl Life {
    pub fn has(&self, find: &Find) -> bool {
        self.finds.contains(&find.id)
    }

    pub fn complete_sets(&self) -> impl Iterator<Item = &'static Set> {
        COLLECTION.sets.iter().filter(|set| set.finds.iter().all(|find| self.has(find)))
    }

    pub fn garments(&self) -> impl Iterator<Item = &'static Find> {
        let found = COLLECTION.finds().filter(|find| find.garment.is_some() && self.has(find));
        found.chain(self.complete_sets().map(|set| &set.prize))
    }

    pub fn toys(&self) -> impl Iterator<Item = &'static Find> {
        COLLECTION.finds().filter(|find| self.has(find) && find.is_toy())
    }

    pub fn spares(&self) -> impl Iterator<Item = &'static Find> {
        COLLECTION.finds().filter(|find| self.spares.contains_key(&find.id))
    }

    pub fn worn(&self) -> Option<&'static Find> {
        self.garments().find(|find| self.wearing.as_ref() == Some(&find.id))
    }

    pub fn wear(&mut self, garment: Option<&Find>) -> Event {
        self.wearing = garment.map(|find| find.id.clone());
        Event::Dressed
    }

    /// Only a spare can be given, and only to a pet that lacks it.
    pub fn gifts_for<'a>(&'a self, other: &'a Life) -> impl Iterator<Item = &'static Find> {
        self.spares().filter(|find| !other.has(find))
    }

    /// Gives what the gift completes.
    pub fn give(&mut self, find: &Find, to: &mut Life) -> Vec<Event> {
        self.spares.entry(find.id.clone()).and_modify(|spares| *spares = spares.saturating_sub(1));
        self.spares.retain(|_, spares| *spares > 0);
        to.gifts.insert(find.id.clone());
        to.noting_milestones(|life| {
            life.take_home(find);
            Vec::new()
        })
    }

    /// One that is owned already is drawn again, once, so that a collection fills at a pleasing pace.
    pub(super) fn search(&mut self, place: &str, chance: &mut Chance) -> Option<Event> {
        let is_rare = chance.percent(RARE_PERCENT + self.streak.min(STREAK_BONUS));
        let only_in = Some(place).filter(|_| !is_rare && chance.percent(LOCAL_PERCENT));
        let pool = Vec::from_iter(COLLECTION.finds().filter(|it| it.rare == is_rare && it.place.as_deref() == only_in));
        let find = *chance.pick(&pool).filter(|find| !self.has(find)).or_else(|| chance.pick(&pool))?;
        Some(Event::Found(find, self.take_home(find)))
    }

    pub(super) fn take_home(&mut self, find: &Find) -> Haul {
        if self.finds.insert(find.id.clone()) {
            return Haul::New;
        }
        match self.spares.entry(find.id.clone()).or_default() {
            MOST_SPARES_OF_EACH.. => Haul::Left,
            spares => {
                *spares += 1;
                Haul::Spare
            }
        }
    }
}
