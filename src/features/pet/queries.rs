//! The table `pets`, and the column `members.pet_days`.
//!
//! That column copies `pets.days` for each server, so that a server's leaderboard is one walk along an index.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::NAME;
use super::rules::{LeaderboardEntry, Life, Pet, PetId};
use crate::chat::{GuildId, InteractionId, Person, UserId, UserText};
use crate::features::scores::{PAGE_SIZE, Page, Ranked};
use crate::store::{self, PersonalData, Result, Store, Subject, guild_column, skip_unreadable};
use crate::versioned::Format;

const LIFE: Format<Life> = Format::new(&[]);

pub const PERSONAL_DATA: &[PersonalData] = &[PersonalData {
    table: "pets",
    export: "SELECT id, user_id, name, days, life FROM pets WHERE user_id = $1",
    erase: Some("DELETE FROM pets WHERE user_id = $1"),
}];

pub async fn load(store: &mut Store, owner: UserId) -> Result<Option<Pet>> {
    row(store, owner).await?.as_ref().map(read).transpose()
}

/// With its owner, as this server knows them.
pub async fn load_by_id(store: &mut Store, id: PetId, guild: Option<GuildId>) -> Result<Option<(Pet, Person)>> {
    let query = sqlx::query(
        "SELECT pets.*, members.name AS owner_name FROM pets
         LEFT JOIN members ON members.user_id = pets.user_id AND guild_id = $2 WHERE id = $1",
    );
    let row = query.bind(id.0).bind(guild_column(guild)).fetch_optional(store.connection().await?).await?;
    row.map(|row| Ok((read(&row)?, store::person(row.try_get("user_id")?, row.try_get("owner_name")?)))).transpose()
}

/// The interaction that adopted it. None if there is no such pet.
pub async fn created_by(store: &mut Store, id: PetId) -> Result<Option<InteractionId>> {
    let query = sqlx::query_scalar("SELECT created_by FROM pets WHERE id = $1");
    Ok(query.bind(id.0).fetch_optional(store.connection().await?).await?)
}

pub fn subject(id: PetId) -> Subject {
    Subject { feature: NAME, id: id.0 }
}

/// Saves the owner's one pet, which is new if they had none.
pub async fn save(store: &mut Store, owner: UserId, name: &UserText, life: &Life, by: InteractionId) -> Result<PetId> {
    let query = sqlx::query_scalar(
        "UPDATE members SET pet_days = $3 WHERE user_id = $1 AND pet_days IS NOT $3;
         INSERT INTO pets (user_id, name, days, life, created_by) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (user_id) DO UPDATE SET name = $2, days = $3, life = $4 RETURNING id",
    );
    let query = query.bind(owner).bind(name.unescaped()).bind(life.days_of_care()).bind(LIFE.write(life)?).bind(by);
    Ok(PetId(query.fetch_one(store.connection().await?).await?))
}

pub async fn release(store: &mut Store, owner: UserId) -> Result<()> {
    let sql = "DELETE FROM pets WHERE user_id = $1; UPDATE members SET pet_days = NULL WHERE user_id = $1";
    sqlx::query(sql).bind(owner).execute(store.connection().await?).await?;
    Ok(())
}

/// Puts a member's pet, if they have one, on this server's leaderboard.
pub async fn rank_in_server(store: &mut Store, guild: Option<GuildId>, owner: UserId) -> Result<()> {
    let sql =
        "UPDATE members SET pet_days = (SELECT days FROM pets WHERE user_id = $2) WHERE guild_id = $1 AND user_id = $2";
    sqlx::query(sql).bind(guild_column(guild)).bind(owner).execute(store.connection().await?).await?;
    Ok(())
}

pub async fn page(store: &mut Store, guild: GuildId, number: i64, caller: &Person) -> Result<Page<LeaderboardEntry>> {
    let total = count_above(store, guild, -1).await?;
    let number = Page::<LeaderboardEntry>::nearest(number, total);
    let query = sqlx::query(
        "SELECT pets.*, members.name AS owner_name FROM (
             SELECT user_id, pet_days FROM members WHERE guild_id = $1 AND pet_days IS NOT NULL
             ORDER BY pet_days DESC, user_id LIMIT $2 OFFSET $3
         ) AS page
         CROSS JOIN members ON members.user_id = page.user_id AND members.guild_id = $1
         CROSS JOIN pets ON pets.user_id = page.user_id
         ORDER BY page.pet_days DESC, page.user_id",
    );
    let rows = query.bind(guild).bind(PAGE_SIZE).bind(number * PAGE_SIZE).fetch_all(store.connection().await?).await?;
    let mut lines: Vec<Ranked<LeaderboardEntry>> = Vec::new();
    for (row, place) in rows.iter().zip(number * PAGE_SIZE + 1..) {
        let detail = entry(row)?;
        let rank = match lines.last() {
            Some(above) if above.detail.days_of_care == detail.days_of_care => above.rank,
            Some(_) => place,
            None => count_above(store, guild, detail.days_of_care).await? + 1,
        };
        let owner = store::person(row.try_get("user_id")?, row.try_get("owner_name").ok());
        lines.push(Ranked { rank, name: owner.name, detail });
    }
    let mut own = None;
    if let Some(detail) = row(store, caller.id).await?.as_ref().map(entry).transpose()? {
        let rank = count_above(store, guild, detail.days_of_care).await? + 1;
        own = Some(Ranked { rank, name: caller.name.clone(), detail });
    }
    Ok(Page { number, total, lines, caller: own })
}

async fn count_above(store: &mut Store, guild: GuildId, days: i64) -> Result<i64> {
    let query = sqlx::query_scalar("SELECT count(*) FROM members WHERE guild_id = $1 AND pet_days > $2");
    Ok(query.bind(guild).bind(days).fetch_one(store.connection().await?).await?)
}

async fn row(store: &mut Store, owner: UserId) -> Result<Option<SqliteRow>> {
    let query = sqlx::query("SELECT * FROM pets WHERE user_id = $1");
    Ok(query.bind(owner).fetch_optional(store.connection().await?).await?)
}

fn read(row: &SqliteRow) -> Result<Pet> {
    let subject = subject(PetId(row.try_get("id")?));
    let text = |column: &str| row.try_get::<&str, _>(column).map_err(|cause| subject.unreadable(cause));
    let life = LIFE.read(text("life")?).map_err(|cause| subject.unreadable(cause))?;
    Ok(Pet { id: PetId(subject.id), name: UserText::new(text("name")?), life })
}

fn entry(row: &SqliteRow) -> Result<LeaderboardEntry> {
    let life = skip_unreadable(read(row).map(Some))?.map(|pet| pet.life);
    Ok(LeaderboardEntry { days_of_care: row.try_get("days")?, life })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::chat::{DAY, Time};
    use crate::config::Location;
    use crate::features::pet::rules::Care;
    use crate::features::pet::species::Species;

    const HERE: GuildId = GuildId(1);
    const ELSEWHERE: GuildId = GuildId(2);

    async fn owner(store: &mut Store, guild: GuildId, id: u64, days: u32) -> Person {
        let (person, chance) = (Person::human(UserId(id), &format!("owner {id}")), &mut Chance::seeded(id));
        let mut life = Life::new(Species::Cat, Time(0), chance);
        for day in 0..days {
            life.care(Care::Feed, Time(0) + DAY * day, chance);
        }
        store.save_member(Some(guild), &person).await.unwrap();
        save(store, person.id, &UserText::new("Tom"), &life, InteractionId(0)).await.unwrap();
        person
    }

    async fn ranks(store: &mut Store, guild: GuildId, number: i64, caller: &Person) -> Vec<i64> {
        page(store, guild, number, caller).await.unwrap().lines.iter().map(|line| line.rank).collect()
    }

    #[tokio::test]
    async fn equals_share_a_rank_across_pages() {
        let store = &mut Store::open(&Location::Memory).await.unwrap();
        for (id, days) in (1..).zip([9, 8, 8, 7, 6, 5, 4, 3, 2, 2, 2, 1]) {
            owner(store, HERE, id, days).await;
        }
        let last = owner(store, HERE, 99, 0).await;
        assert_eq!(ranks(store, HERE, 0, &last).await, [1, 2, 2, 4, 5, 6, 7, 8, 9, 9]);
        assert_eq!(ranks(store, HERE, i64::MAX, &last).await, [9, 12, 13]);
        assert_eq!(page(store, HERE, 0, &last).await.unwrap().caller.unwrap().rank, 13);
    }

    #[tokio::test]
    async fn owners_are_ranked_only_where_they_have_been_seen() {
        let store = &mut Store::open(&Location::Memory).await.unwrap();
        let ann = owner(store, HERE, 1, 3).await;
        let bob = owner(store, ELSEWHERE, 2, 5).await;
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1]);
        store.save_member(Some(HERE), &bob).await.unwrap();
        rank_in_server(store, Some(HERE), bob.id).await.unwrap();
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1, 2]);
        owner(store, ELSEWHERE, 1, 5).await;
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1, 1]);
        release(store, bob.id).await.unwrap();
        store.run_slice(store::MEMBERS.erase, ann.id.0).await.unwrap();
        assert_eq!(page(store, HERE, 0, &ann).await.unwrap().total, 0);
    }
}
