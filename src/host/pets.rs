//! `/pet`, and the buttons on its card.

use super::desk::{Desk, Result, refuse};
use crate::chat::{Arguments, Person, Refusal, Reply, Request, Screen, Text, UserId};
use crate::pet::{self, Action, Card, Control, Event, LatestGame, Life, Pet, Species};
use crate::scores::Outcome;
use crate::text;

impl Desk {
    pub async fn pet_command(&mut self, request: &Request, verb: &str, arguments: &Arguments) -> Result<Reply> {
        let (caller, now) = (&request.person, self.moment.now);
        if let Some(friend) = arguments.user("user").filter(|user| user.id != caller.id) {
            return self.visit(caller, friend).await;
        }
        let Some(mut pet) = self.present_pet(caller.id).await? else {
            return match verb {
                "adopt" => self.adopt(request, arguments).await,
                _ => refuse("You have no pet yet. Find one with /pet adopt."),
            };
        };
        let events = match (verb, Action::named(verb)) {
            ("adopt", _) => return Ok(Reply::Private(card(&pet, caller).adopted_already())),
            ("rename", _) => {
                pet.name = pet::name(arguments.text("name").unwrap_or_default()).map_err(Refusal::from)?;
                vec![Event::Renamed]
            }
            ("sitter", _) => vec![pet.life.leave_with_sitter(now)],
            (_, Some(Action::Release)) => return Ok(Reply::Private(pet.release_prompt())),
            (_, Some(Action::Care(care))) => pet.life.care(care, now, &mut self.moment.chance),
            (_, Some(Action::Discipline)) => vec![pet.life.discipline(now)],
            _ => vec![Event::Greeted],
        };
        Ok(Reply::Public(self.keep_pet(request, &pet, &events).await?))
    }

    pub async fn pet_control(&mut self, request: &Request, control: &str) -> Result<Reply> {
        let control = Control::parse(control).ok_or_else(Refusal::unknown_control)?;
        self.check_allowed(request, pet::NAME).await?;
        let (caller, now) = (&request.person, self.moment.now);
        let Some(mut pet) = self.present_pet(caller.id).await?.filter(|pet| pet.id == control.pet) else {
            return refuse(match self.store.has_pet(control.pet).await? {
                true => {
                    "Only its owner can care for this pet. See your own with /pet show, or find one with /pet adopt."
                }
                false => "That pet has gone to a new home. See your own with /pet show, or find one with /pet adopt.",
            });
        };
        let screen = match control.action {
            Action::Care(care) => {
                let events = pet.life.care(care, now, &mut self.moment.chance);
                self.keep_pet(request, &pet, &events).await?
            }
            Action::Discipline => {
                let event = pet.life.discipline(now);
                self.keep_pet(request, &pet, &[event]).await?
            }
            Action::Bye => card(&pet, caller).closed(),
            Action::Keep => pet.kept(),
            Action::Release => {
                self.store.release_pet(caller.id).await?;
                pet.released()
            }
        };
        Ok(Reply::Update(screen))
    }

    /// A line for somebody's stats, unless this server has switched pets off.
    pub async fn pet_summary(&mut self, request: &Request, owner: UserId) -> Result<Option<Text>> {
        if let Some(guild) = request.place.guild
            && self.store.house_rules(guild).await?.switched_off.iter().any(|off| off == pet::NAME)
        {
            return Ok(None);
        }
        Ok(self.store.pet(owner).await?.map(|pet| pet.summary()))
    }

    async fn adopt(&mut self, request: &Request, arguments: &Arguments) -> Result<Reply> {
        let name = pet::name(arguments.text("name").unwrap_or_default()).map_err(Refusal::from)?;
        let species = Species::choose(arguments.text("species"), &mut self.moment.chance);
        let life = Life::new(species, self.moment.now, &mut self.moment.chance);
        let id = self.store.save_pet(request.person.id, &name, &life).await?;
        Ok(Reply::Public(card(&Pet { id, name, life }, &request.person).open(&[Event::Adopted])))
    }

    async fn visit(&mut self, visitor: &Person, owner: &Person) -> Result<Reply> {
        match self.present_pet(owner.id).await? {
            Some(pet) => Ok(Reply::Public(card(&pet, owner).visited_by(&visitor.name))),
            None if owner.is_bot => refuse("Bots keep no pets. Name a person instead."),
            None => refuse(text![&owner.name, " has no pet yet. They can find one with /pet adopt."]),
        }
    }

    /// Somebody's pet as it is now, rather than as it was last saved.
    async fn present_pet(&mut self, owner: UserId) -> Result<Option<Pet>> {
        let mut pet = self.store.pet(owner).await?;
        if let Some(pet) = &mut pet {
            pet.life.catch_up(self.moment.now);
        }
        Ok(pet)
    }

    /// Saves the caller's pet and draws its card.
    async fn keep_pet(&mut self, request: &Request, pet: &Pet, events: &[Event]) -> Result<Screen> {
        let owner = &request.person;
        self.store.save_pet(owner.id, &pet.name, &pet.life).await?;
        let latest = self.store.latest_result(request.place.guild, owner.id).await?;
        let latest_game = latest
            .filter(|&(.., at)| self.moment.now.since(at) <= LatestGame::REMEMBERED_FOR)
            .map(|(about, outcome, _)| LatestGame { title: about.title, won: outcome == Outcome::Win });
        Ok(Card { latest_game, ..card(pet, owner) }.open(events))
    }
}

fn card<'a>(pet: &'a Pet, owner: &'a Person) -> Card<'a> {
    Card { pet, owner: &owner.name, latest_game: None }
}
