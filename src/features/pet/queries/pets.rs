//! A pet's own row.

use super::subject;
use crate::chat::{GuildId, InteractionId, Person, UserId, UserText};
use crate::features::pet::rules::{Life, Pet, PetId};
use crate::store::{self, Result, Row, Store, guild_column};
use crate::values;
use crate::versioned::Format;

const LIFE: Format<Life> = Format::new(&[]);

pub async fn load(store: &mut Store, owner: UserId, guild: Option<GuildId>) -> Result<Option<Pet>> {
    row(store, owner, guild).await?.as_ref().map(read).transpose()
}

pub async fn load_by_id(store: &mut Store, id: PetId, guild: Option<GuildId>) -> Result<Option<Pet>> {
    let sql = "SELECT pets.*, members.name AS owner_name FROM pets
               LEFT JOIN members ON members.user_id = pets.user_id AND guild_id = $2 WHERE id = $1";
    store.optional(sql, values![id.0, guild_column(guild)]).await?.as_ref().map(read).transpose()
}

/// The interaction that adopted it. None if there is no such pet.
pub async fn created_by(store: &mut Store, id: PetId) -> Result<Option<InteractionId>> {
    store.optional("SELECT created_by FROM pets WHERE id = $1", values![id.0]).await
}

pub async fn adopt(store: &mut Store, owner: &Person, name: UserText, life: Life, by: InteractionId) -> Result<Pet> {
    let sql = "INSERT INTO pets (user_id, name, days, life, created_by) VALUES ($1, '', 0, '', $2) RETURNING id";
    let pet = Pet { id: PetId(store.one(sql, values![owner.id, by]).await?), owner: owner.clone(), name, life };
    save(store, &pet)?;
    Ok(pet)
}

pub fn save(store: &mut Store, Pet { owner, name, life, .. }: &Pet) -> Result<()> {
    // The owner may be joining another server's leaderboard at this moment.
    store.lock_person(owner.id);
    let sql = "UPDATE members SET pet_days = $3, pet_points = $4
               WHERE user_id = $1 AND (pet_days, pet_points) IS DISTINCT FROM ($3, $4);
               UPDATE pets SET name = $2, days = $3, points = $4, life = $5 WHERE user_id = $1";
    store.queue(sql, values![owner.id, name.unescaped(), life.days_of_care(), life.care_points, LIFE.write(life)?]);
    Ok(())
}

pub fn release(store: &mut Store, owner: UserId) {
    let sql = "DELETE FROM pets WHERE user_id = $1;
               UPDATE members SET pet_days = NULL, pet_points = NULL WHERE user_id = $1";
    store.queue(sql, values![owner]);
}

pub(super) async fn row(store: &mut Store, owner: UserId, guild: Option<GuildId>) -> Result<Option<Row>> {
    let sql = "SELECT pets.*, members.name AS owner_name FROM pets
               LEFT JOIN members ON members.user_id = pets.user_id AND guild_id = $2 WHERE pets.user_id = $1";
    store.optional(sql, values![owner, guild_column(guild)]).await
}

pub(super) fn read(row: &Row) -> Result<Pet> {
    let subject = subject(PetId(row.get("id")?));
    let text = |column: &str| row.get::<&str>(column).map_err(|cause| subject.unreadable(cause));
    let mut life = LIFE.read(text("life")?).map_err(|cause| subject.unreadable(cause))?;
    life.care_points = row.get("points")?;
    Ok(Pet { id: PetId(subject.id), owner: owner(row)?, name: UserText::new(text("name")?), life })
}

pub(super) fn owner(row: &Row) -> Result<Person> {
    Ok(store::person(row.get("user_id")?, row.get("owner_name")?))
}
