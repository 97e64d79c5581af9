//! A pet's own row.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::subject;
use crate::chat::{GuildId, InteractionId, Person, UserId, UserText};
use crate::features::pet::rules::{Life, Pet, PetId};
use crate::store::{self, Result, Store, guild_column};
use crate::versioned::Format;

const LIFE: Format<Life> = Format::new(&[]);

pub async fn load(store: &mut Store, owner: UserId, guild: Option<GuildId>) -> Result<Option<Pet>> {
    row(store, owner, guild).await?.as_ref().map(read).transpose()
}

pub async fn load_by_id(store: &mut Store, id: PetId, guild: Option<GuildId>) -> Result<Option<Pet>> {
    let query = sqlx::query(
        "SELECT pets.*, members.name AS owner_name FROM pets
         LEFT JOIN members ON members.user_id = pets.user_id AND guild_id = $2 WHERE id = $1",
    );
    let row = query.bind(id.0).bind(guild_column(guild)).fetch_optional(store.connection().await?).await?;
    row.as_ref().map(read).transpose()
}

/// The interaction that adopted it. None if there is no such pet.
pub async fn created_by(store: &mut Store, id: PetId) -> Result<Option<InteractionId>> {
    let query = sqlx::query_scalar("SELECT created_by FROM pets WHERE id = $1");
    Ok(query.bind(id.0).fetch_optional(store.connection().await?).await?)
}

pub async fn adopt(store: &mut Store, owner: &Person, name: UserText, life: Life, by: InteractionId) -> Result<Pet> {
    let query = sqlx::query_scalar(
        "INSERT INTO pets (user_id, name, days, life, created_by) VALUES ($1, '', 0, '', $2) RETURNING id",
    );
    let id = PetId(query.bind(owner.id).bind(by).fetch_one(store.connection().await?).await?);
    let pet = Pet { id, owner: owner.clone(), name, life };
    save(store, &pet).await?;
    Ok(pet)
}

pub async fn save(store: &mut Store, Pet { owner, name, life, .. }: &Pet) -> Result<()> {
    let query = sqlx::query(
        "UPDATE members SET pet_days = $3, pet_points = $4 WHERE user_id = $1 AND (pet_days, pet_points) IS NOT ($3, $4);
         UPDATE pets SET name = $2, days = $3, points = $4, life = $5 WHERE user_id = $1",
    );
    let query = query.bind(owner.id).bind(name.unescaped()).bind(life.days_of_care()).bind(life.care_points);
    query.bind(LIFE.write(life)?).execute(store.connection().await?).await?;
    Ok(())
}

pub async fn release(store: &mut Store, owner: UserId) -> Result<()> {
    let sql = "DELETE FROM pets WHERE user_id = $1;
               UPDATE members SET pet_days = NULL, pet_points = NULL WHERE user_id = $1";
    sqlx::query(sql).bind(owner).execute(store.connection().await?).await?;
    Ok(())
}

pub(super) async fn row(store: &mut Store, owner: UserId, guild: Option<GuildId>) -> Result<Option<SqliteRow>> {
    let query = sqlx::query(
        "SELECT pets.*, members.name AS owner_name FROM pets
         LEFT JOIN members ON members.user_id = pets.user_id AND guild_id = $2 WHERE pets.user_id = $1",
    );
    Ok(query.bind(owner).bind(guild_column(guild)).fetch_optional(store.connection().await?).await?)
}

pub(super) fn read(row: &SqliteRow) -> Result<Pet> {
    let subject = subject(PetId(row.try_get("id")?));
    let text = |column: &str| row.try_get::<&str, _>(column).map_err(|cause| subject.unreadable(cause));
    let mut life = LIFE.read(text("life")?).map_err(|cause| subject.unreadable(cause))?;
    life.care_points = row.try_get("points")?;
    Ok(Pet { id: PetId(subject.id), owner: owner(row)?, name: UserText::new(text("name")?), life })
}

pub(super) fn owner(row: &SqliteRow) -> Result<Person> {
    Ok(store::person(row.try_get("user_id")?, row.try_get("owner_name").ok().flatten()))
}
