//! Pets, and each server's ranking of their owners.

use super::{Result, Store};
use crate::chat::{GuildId, Person, UserId, UserText};
use crate::pet::{Life, Pet, PetId};
use crate::scores::{PAGE_SIZE, Page, Ranked};

impl Store {
    pub async fn pet(&mut self, owner: UserId) -> Result<Option<Pet>> {
        let query = sqlx::query_as("SELECT id, name, life FROM pets WHERE user_id = $1");
        let row: Option<(PetId, String, String)> = query.bind(owner).fetch_optional(&mut self.connection).await?;
        let Some((id, name, life)) = row else { return Ok(None) };
        Ok(Some(Pet { id, name: UserText::new(&name), life: serde_json::from_str(&life)? }))
    }

    pub async fn has_pet(&mut self, id: PetId) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM pets WHERE id = $1)");
        Ok(query.bind(id).fetch_one(&mut self.connection).await?)
    }

    /// Saves the owner's one pet, which is new if they had none.
    pub async fn save_pet(&mut self, owner: UserId, name: &UserText, life: &Life) -> Result<PetId> {
        let query = sqlx::query_scalar(
            "UPDATE members SET pet_days = $3 WHERE user_id = $1 AND pet_days IS NOT $3;
             INSERT INTO pets (user_id, name, days, life) VALUES ($1, $2, $3, $4)
             ON CONFLICT (user_id) DO UPDATE SET name = $2, days = $3, life = $4 RETURNING id",
        );
        let query = query.bind(owner).bind(name.unescaped()).bind(life.days_of_care());
        Ok(query.bind(serde_json::to_string(life)?).fetch_one(&mut self.connection).await?)
    }

    pub async fn release_pet(&mut self, owner: UserId) -> Result<()> {
        let sql = "DELETE FROM pets WHERE user_id = $1; UPDATE members SET pet_days = NULL WHERE user_id = $1";
        sqlx::query(sql).bind(owner).execute(&mut self.connection).await?;
        Ok(())
    }

    pub async fn pet_page(&mut self, guild: GuildId, number: i64, caller: &Person) -> Result<Page<Life>> {
        let total = self.owners_above(guild, -1).await?;
        let number = Page::<Life>::nearest(number, total);
        let query = sqlx::query_as(
            "SELECT members.name, life FROM (
                 SELECT user_id, pet_days FROM members WHERE guild_id = $1 AND pet_days IS NOT NULL
                 ORDER BY pet_days DESC, user_id LIMIT $2 OFFSET $3
             ) AS page
             CROSS JOIN members ON members.user_id = page.user_id AND members.guild_id = $1
             CROSS JOIN pets ON pets.user_id = page.user_id
             ORDER BY page.pet_days DESC, page.user_id",
        );
        let query = query.bind(guild).bind(PAGE_SIZE).bind(number * PAGE_SIZE);
        let rows: Vec<(String, String)> = query.fetch_all(&mut self.connection).await?;
        let mut lines: Vec<Ranked<Life>> = Vec::new();
        for ((name, life), place) in rows.iter().zip(number * PAGE_SIZE + 1..) {
            let life: Life = serde_json::from_str(life)?;
            let rank = match lines.last() {
                Some(above) if above.detail.days_of_care() == life.days_of_care() => above.rank,
                Some(_) => place,
                None => self.pet_rank(guild, &life).await?,
            };
            lines.push(Ranked { rank, name: UserText::new(name), detail: life });
        }
        let mut own = None;
        if let Some(Pet { life, .. }) = self.pet(caller.id).await? {
            own = Some(Ranked { rank: self.pet_rank(guild, &life).await?, name: caller.name.clone(), detail: life });
        }
        Ok(Page { number, total, lines, caller: own })
    }

    async fn pet_rank(&mut self, guild: GuildId, life: &Life) -> Result<i64> {
        Ok(self.owners_above(guild, life.days_of_care().into()).await? + 1)
    }

    async fn owners_above(&mut self, guild: GuildId, days: i64) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT count(*) FROM members WHERE guild_id = $1 AND pet_days > $2");
        Ok(query.bind(guild).bind(days).fetch_one(&mut self.connection).await?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::chat::{DAY, Time};
    use crate::pet::{Care, Species};
    use crate::store::Location;

    const HERE: GuildId = GuildId(1);
    const ELSEWHERE: GuildId = GuildId(2);

    async fn owner(store: &mut Store, guild: GuildId, id: u64, days: u32) -> Person {
        let (person, chance) = (Person::human(UserId(id), &format!("owner {id}")), &mut Chance::seeded(id));
        let mut life = Life::new(Species::Cat, Time(0), chance);
        for day in 0..days {
            life.care(Care::Feed, Time(0) + DAY * day, chance);
        }
        store.remember(Some(guild), &person).await.unwrap();
        store.save_pet(person.id, &UserText::new("Tom"), &life).await.unwrap();
        person
    }

    async fn ranks(store: &mut Store, guild: GuildId, number: i64, caller: &Person) -> Vec<i64> {
        store.pet_page(guild, number, caller).await.unwrap().lines.iter().map(|line| line.rank).collect()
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
        assert_eq!(store.pet_page(HERE, 0, &last).await.unwrap().caller.unwrap().rank, 13);
    }

    #[tokio::test]
    async fn owners_are_ranked_only_where_they_have_been_seen() {
        let store = &mut Store::open(&Location::Memory).await.unwrap();
        let ann = owner(store, HERE, 1, 3).await;
        let bob = owner(store, ELSEWHERE, 2, 5).await;
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1]);
        store.remember(Some(HERE), &bob).await.unwrap();
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1, 2]);
        owner(store, ELSEWHERE, 1, 5).await;
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1, 1]);
        store.release_pet(bob.id).await.unwrap();
        store.erase(ann.id).await.unwrap();
        assert_eq!(store.pet_page(HERE, 0, &ann).await.unwrap().total, 0);
    }
}
