//! Visitors, playdates and the pets that a pet remembers.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, Life, PetId, count, shift};
use crate::chat::{DAY, Time};
use crate::features::pet::content::finds::COLLECTION;

const TREAT: f64 = 10.0;
const PAT: f64 = 10.0;
const PLAYDATE: f64 = 30.0;
const INVITATION_LASTS: Duration = DAY;
/// To make room for another, it forgets the least close.
const MOST_FRIENDS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kindness {
    Treat,
    Pat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub pet: PetId,
    pub playdates: u32,
    pub met_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    guest: PetId,
    until: Time,
}

impl Life {
    /// It is no care of the owner's, so it adds no day, streak or point.
    pub fn receive(&mut self, kindness: Kindness) {
        count(&mut self.visitors);
        match kindness {
            Kindness::Treat => shift(&mut self.hunger, -TREAT),
            Kindness::Pat => shift(&mut self.boredom, -PAT),
        }
    }

    /// What visitors have done since the owner last heard.
    pub fn tell_of_visitors(&mut self) -> Vec<Event> {
        let (visitors, gifts) = (std::mem::take(&mut self.visitors), std::mem::take(&mut self.gifts));
        let gifts = gifts.iter().filter_map(|id| COLLECTION.find(id)).map(Event::WasGiven);
        (visitors > 0).then_some(Event::HadVisitors(visitors)).into_iter().chain(gifts).collect()
    }

    /// It replaces any other invitation. Gives the time at which it lapses.
    pub fn invite(&mut self, guest: PetId) -> Time {
        self.invitation.insert(Invitation { guest, until: self.as_of + INVITATION_LASTS }).until
    }

    pub fn invited(&self) -> Option<PetId> {
        self.invitation.filter(|invitation| self.as_of < invitation.until).map(|invitation| invitation.guest)
    }

    pub fn withdraw_invitation(&mut self) {
        self.invitation = None;
    }

    pub fn friend(&self, pet: PetId) -> Option<Friend> {
        self.friends.iter().copied().find(|friend| friend.pet == pet)
    }

    pub fn has_met_today(&self, pet: PetId) -> bool {
        self.friend(pet).is_some_and(|friend| friend.met_at.day() == self.as_of.day())
    }

    pub fn meet(&mut self, pet: PetId) -> Vec<Event> {
        let playdates = self.friend(pet).map_or(1, |friend| friend.playdates.saturating_add(1));
        self.noting_milestones(|life| {
            shift(&mut life.boredom, -PLAYDATE);
            life.friends.retain(|friend| friend.pet != pet);
            life.friends.truncate(MOST_FRIENDS - 1);
            life.friends.push(Friend { pet, playdates, met_at: life.as_of });
            life.friends.sort_by_key(|friend| Reverse((friend.playdates, friend.met_at)));
            Vec::new()
        })
    }
}
