//! `/pet`, and the buttons on its card.

use async_trait::async_trait;

use super::commands::{Command, declarations};
use super::control::{Action, Control};
use super::news::LatestGame;
use super::rules::{Event, Life, Pet, PetId, name};
use super::screen::Card;
use super::species::Species;
use super::{Pets, adoption, queries};
use crate::chat::{Arguments, Person, Place, Refusal, Reply, Request, Screen, SlashCommand, Urgency, UserId, UserText};
use crate::features::scores::{self, Outcome};
use crate::host::{About, Answer, Context, Handlers, Result, refuse};
use crate::say;

pub enum Pressed {
    Adopt,
    OnCard(Control),
}

#[async_trait(?Send)]
impl Handlers for Pets {
    type Command = Command;
    type Control = Pressed;

    fn commands(_: &[&About]) -> Vec<(Command, SlashCommand)> {
        declarations()
    }

    fn parse_control(_: &str, rest: &str) -> Option<Pressed> {
        if rest == adoption::CONTROL { Some(Pressed::Adopt) } else { Control::parse(rest).map(Pressed::OnCard) }
    }

    async fn command(cx: &mut Context, request: &Request, command: Command, arguments: &Arguments) -> Result<Answer> {
        let caller = &request.person;
        if let Some(friend) = arguments.user("user").filter(|user| user.id != caller.id) {
            return Ok(Reply::Public(visit(cx, caller, friend).await?).into());
        }
        let Some(mut pet) = load_as_of_now(cx, caller.id).await? else {
            return match command {
                Command::Adopt => {
                    let species = arguments.text("species").and_then(Species::named);
                    Ok(adopt(cx, request, chosen_name(arguments)?, species).await?.into())
                }
                _ => refuse(say!("pet-none-yet")),
            };
        };
        let events = match command {
            Command::Adopt => return Ok(Reply::Private(card(&pet, caller).adopted_already()).into()),
            Command::Release => return Ok(Reply::Private(pet.release_prompt()).into()),
            Command::Show => vec![Event::Greeted],
            Command::Care(care) => pet.life.care(care, cx.now, &mut cx.chance),
            Command::Discipline => vec![pet.life.discipline(cx.now)],
            Command::Sitter => vec![pet.life.leave_with_sitter(cx.now)],
            Command::Rename => {
                pet.name = chosen_name(arguments)?;
                vec![Event::Renamed]
            }
        };
        cx.post_in_reply(queries::subject(pet.id), request, None, Urgency::News);
        Ok(Reply::Public(save_and_draw(cx, request, &mut pet, &events).await?).into())
    }

    async fn control(cx: &mut Context, request: &Request, pressed: Pressed, form: &[String]) -> Result<Answer> {
        let caller = &request.person;
        let Pressed::OnCard(control) = pressed else { return Ok(adopt_by_form(cx, request, form).await?.into()) };
        if queries::created_by(&mut cx.store, control.pet).await?.is_none_or(|by| request.control_predates(by)) {
            return refuse(say!("pet-gone"));
        }
        let Some(mut pet) = load_as_of_now(cx, caller.id).await?.filter(|pet| pet.id == control.pet) else {
            return refuse(say!("pet-not-yours"));
        };
        let screen = match control.action {
            Action::Care(care) => {
                let events = pet.life.care(care, cx.now, &mut cx.chance);
                cx.redraw_in_reply(queries::subject(pet.id), request, None, Urgency::News);
                save_and_draw(cx, request, &mut pet, &events).await?
            }
            Action::Discipline => {
                let event = pet.life.discipline(cx.now);
                cx.redraw_in_reply(queries::subject(pet.id), request, None, Urgency::News);
                save_and_draw(cx, request, &mut pet, &[event]).await?
            }
            Action::Bye => card(&pet, caller).closed(),
            Action::Keep => pet.kept(),
            Action::Release => {
                queries::release(&mut cx.store, caller.id).await?;
                pet.released()
            }
        };
        Ok(Reply::Update(screen).into())
    }
}

/// The card as it stands. What had just happened is not stored.
pub async fn draw(cx: &mut Context, id: PetId, place: Place) -> Result<Option<Screen>> {
    let Some((mut pet, owner)) = queries::load_by_id(&mut cx.store, id, place.guild).await? else { return Ok(None) };
    pet.life.catch_up(cx.now);
    Ok(Some(card(&pet, &owner).open(&[Event::Greeted]).in_language(pet.life.language)))
}

async fn adopt_by_form(cx: &mut Context, request: &Request, answers: &[String]) -> Result<Reply> {
    if let Some(pet) = load_as_of_now(cx, request.person.id).await? {
        return Ok(Reply::Private(card(&pet, &request.person).adopted_already()));
    }
    let [typed_name, species] = answers else { return Ok(Reply::Form(adoption::id(), adoption::form())) };
    let name = name(typed_name).map_err(Refusal::from)?;
    let species = adoption::species(species, cx.private_language(request).await?)?;
    cx.save_member(request.place.guild, &request.person).await?;
    adopt(cx, request, name, species).await
}

async fn adopt(cx: &mut Context, request: &Request, name: UserText, species: Option<Species>) -> Result<Reply> {
    let (owner, species) = (&request.person, species.unwrap_or_else(|| Species::surprise(&mut cx.chance)));
    let mut life = Life::new(species, cx.now, &mut cx.chance);
    life.language = cx.public_language(request).await?;
    let id = queries::save(&mut cx.store, owner.id, &name, &life, request.id).await?;
    cx.post_in_reply(queries::subject(id), request, None, Urgency::News);
    Ok(Reply::Public(card(&Pet { id, name, life }, owner).open(&[Event::Adopted])))
}

async fn visit(cx: &mut Context, visitor: &Person, owner: &Person) -> Result<Screen> {
    match load_as_of_now(cx, owner.id).await? {
        Some(pet) => Ok(card(&pet, owner).visited_by(&visitor.name)),
        None if owner.is_bot => refuse(say!("pet-bots-have-none")),
        None => refuse(say!("pet-friend-has-none", owner = &owner.name)),
    }
}

/// With the hunger and boredom that it has gained since it was saved.
async fn load_as_of_now(cx: &mut Context, owner: UserId) -> Result<Option<Pet>> {
    let mut pet = queries::load(&mut cx.store, owner).await?;
    if let Some(pet) = &mut pet {
        pet.life.catch_up(cx.now);
    }
    Ok(pet)
}

async fn save_and_draw(cx: &mut Context, request: &Request, pet: &mut Pet, events: &[Event]) -> Result<Screen> {
    let owner = &request.person;
    pet.life.language = cx.public_language(request).await?;
    queries::save(&mut cx.store, owner.id, &pet.name, &pet.life, request.id).await?;
    let latest = scores::latest_result(&mut cx.store, request.place.guild, owner.id).await?;
    let latest_game = latest
        .filter(|&(.., at)| cx.now.since(at) <= LatestGame::REMEMBERED_FOR)
        .map(|(about, outcome, _)| LatestGame { title: about.title, won: outcome == Outcome::Win });
    Ok(Card { latest_game, ..card(pet, owner) }.open(events))
}

fn chosen_name(arguments: &Arguments) -> Result<UserText, Refusal> {
    Ok(name(arguments.text("name").unwrap_or_default())?)
}

fn card<'a>(pet: &'a Pet, owner: &'a Person) -> Card<'a> {
    Card { pet, owner: &owner.name, latest_game: None }
}
