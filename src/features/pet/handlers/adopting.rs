//! `/pet adopt`, and the form that does the same.

use super::{card, lookup};
use crate::chat::{Arguments, Refusal, Reply, Request, Species, UserText};
use crate::features::pet::rules::{Event, Life, name};
use crate::features::pet::{adoption, queries, screen};
use crate::host::{Context, Result};

pub async fn by_command(cx: &mut Context, request: &Request, arguments: &Arguments) -> Result<Reply> {
    if let Some(pet) = lookup::any_pet_of(cx, request, &request.person).await? {
        return Ok(Reply::Private(screen::card::adopted_already(&pet)));
    }
    let name = name::check(arguments.text("name").unwrap_or_default()).map_err(Refusal::from)?;
    adopt(cx, request, name, arguments.text("species").and_then(Species::named)).await
}

pub async fn by_form(cx: &mut Context, request: &Request, answers: &[String]) -> Result<Reply> {
    if let Some(pet) = lookup::any_pet_of(cx, request, &request.person).await? {
        return Ok(Reply::Private(screen::card::adopted_already(&pet)));
    }
    let [typed_name, species] = answers else { return Ok(Reply::Form(adoption::id(), adoption::form())) };
    let name = name::check(typed_name).map_err(Refusal::from)?;
    let species = adoption::species(species, cx.private_language(request).await?)?;
    cx.save_member(request.place.guild, &request.person).await?;
    adopt(cx, request, name, species).await
}

async fn adopt(cx: &mut Context, request: &Request, name: UserText, species: Option<Species>) -> Result<Reply> {
    let species = species.or_else(|| cx.chance.pick(&Species::ALL).copied()).unwrap_or_default();
    let life = Life::new(species, cx.now, &mut cx.chance);
    let pet = queries::adopt(&mut cx.store, &request.person, name, life, request.id).await?;
    card::post(cx, request, pet, &[Event::Adopted]).await
}
