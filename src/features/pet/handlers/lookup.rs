//! Finding a pet, with the hunger and boredom that it has gained since it was saved.

use crate::chat::{GuildId, Person, Request};
use crate::features::pet::queries;
use crate::features::pet::rules::{Pet, PetId};
use crate::host::{Context, Result, refuse};
use crate::say;

pub async fn any_pet_of(cx: &mut Context, request: &Request, owner: &Person) -> Result<Option<Pet>> {
    let pet = queries::load(&mut cx.store, owner.id, request.place.guild).await?;
    Ok(pet.map(|pet| as_of_now(cx, Pet { owner: owner.clone(), ..pet })))
}

pub async fn pet_of(cx: &mut Context, request: &Request, owner: &Person) -> Result<Pet> {
    match any_pet_of(cx, request, owner).await? {
        Some(pet) => Ok(pet),
        None if owner.id == request.person.id => refuse(say!("pet-none-yet")),
        None if owner.is_bot => refuse(say!("pet-bots-have-none")),
        None => refuse(say!("pet-friend-has-none", owner = &owner.name)),
    }
}

pub async fn by_id(cx: &mut Context, id: PetId, guild: Option<GuildId>) -> Result<Option<Pet>> {
    Ok(queries::load_by_id(&mut cx.store, id, guild).await?.map(|pet| as_of_now(cx, pet)))
}

pub async fn pet_on_control(cx: &mut Context, request: &Request, id: PetId) -> Result<Pet> {
    let is_its_own = queries::created_by(&mut cx.store, id).await?.is_some_and(|by| !request.control_predates(by));
    match by_id(cx, id, request.place.guild).await?.filter(|_| is_its_own) {
        Some(pet) if pet.owner.id == request.person.id => Ok(Pet { owner: request.person.clone(), ..pet }),
        Some(pet) => Ok(pet),
        None => refuse(say!("pet-gone")),
    }
}

fn as_of_now(cx: &Context, mut pet: Pet) -> Pet {
    pet.life.catch_up(cx.now);
    pet
}
