//! A server's ranking. `members.pet_points` copies `pets.points` for each server, so that it is one walk along an index.

use super::pets::{owner, read, row};
use crate::chat::{GuildId, Person, UserId};
use crate::features::pet::screen::scores::Standing;
use crate::features::scores::{PAGE_SIZE, Page, Ranked};
use crate::store::{Result, Row, Store, guild_column, skip_unreadable};
use crate::values;

/// Puts a member's pet, if they have one, on this server's leaderboard.
pub fn rank_in_server(store: &mut Store, guild: Option<GuildId>, owner: UserId) {
    let sql = "UPDATE members SET (pet_days, pet_points) = (SELECT days, points FROM pets WHERE user_id = $2)
               WHERE guild_id = $1 AND user_id = $2";
    store.queue(sql, values![guild_column(guild), owner]);
}

pub async fn page(store: &mut Store, guild: GuildId, number: i64, caller: &Person) -> Result<Page<Standing>> {
    let total = count_above(store, guild, -1).await?;
    let number = Page::<Standing>::nearest(number, total);
    let sql = "SELECT pets.*, members.name AS owner_name FROM (
                   SELECT user_id, pet_points FROM members WHERE guild_id = $1 AND pet_points IS NOT NULL
                   ORDER BY pet_points DESC, user_id LIMIT $2 OFFSET $3
               ) AS page CROSS JOIN members CROSS JOIN pets
               WHERE members.user_id = page.user_id AND members.guild_id = $1 AND pets.user_id = page.user_id
               ORDER BY page.pet_points DESC, page.user_id";
    let rows: Vec<Row> = store.all(sql, values![guild, PAGE_SIZE, number * PAGE_SIZE]).await?;
    let mut lines: Vec<Ranked<Standing>> = Vec::new();
    for (row, place) in rows.iter().zip(number * PAGE_SIZE + 1..) {
        let detail = standing(row)?;
        let rank = match lines.last() {
            Some(above) if above.detail.points == detail.points => above.rank,
            Some(_) => place,
            None => count_above(store, guild, detail.points).await? + 1,
        };
        lines.push(Ranked { rank, name: owner(row)?.name, detail });
    }
    let mut own = None;
    if let Some(detail) = row(store, caller.id, Some(guild)).await?.as_ref().map(standing).transpose()? {
        let rank = count_above(store, guild, detail.points).await? + 1;
        own = Some(Ranked { rank, name: caller.name.clone(), detail });
    }
    Ok(Page { number, total, lines, caller: own })
}

async fn count_above(store: &mut Store, guild: GuildId, points: i64) -> Result<i64> {
    store.one("SELECT count(*) FROM members WHERE guild_id = $1 AND pet_points > $2", values![guild, points]).await
}

fn standing(row: &Row) -> Result<Standing> {
    let life = skip_unreadable(read(row).map(Some))?.map(|pet| pet.life);
    Ok(Standing { points: row.get("points")?, days: row.get("days")?, life })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::chat::{InteractionId, Species, Time, UserText};
    use crate::features::pet::queries::{adopt, release};
    use crate::features::pet::rules::Life;
    use crate::store;
    use crate::store::scratch::Scratch;

    const HERE: GuildId = GuildId(1);
    const ELSEWHERE: GuildId = GuildId(2);

    async fn keeper(store: &mut Store, guild: GuildId, id: u64, points: i64) -> Person {
        let (person, chance) = (Person::human(UserId(id), &format!("owner {id}")), &mut Chance::seeded(id));
        let mut life = Life::new(Species::Cat, Time(0), chance);
        life.care_points = points;
        store.save_member(Some(guild), &person).await.unwrap();
        release(store, person.id);
        adopt(store, &person, UserText::new("Tom"), life, InteractionId(0)).await.unwrap();
        person
    }

    async fn ranks(store: &mut Store, guild: GuildId, number: i64, caller: &Person) -> Vec<i64> {
        page(store, guild, number, caller).await.unwrap().lines.iter().map(|line| line.rank).collect()
    }

    #[tokio::test]
    async fn equals_share_a_rank_across_pages() {
        let scratch = Scratch::new();
        let store = &mut scratch.open().await;
        for (id, points) in (1..).zip([9, 8, 8, 7, 6, 5, 4, 3, 2, 2, 2, 1]) {
            keeper(store, HERE, id, points).await;
        }
        let last = keeper(store, HERE, 99, 0).await;
        assert_eq!(ranks(store, HERE, 0, &last).await, [1, 2, 2, 4, 5, 6, 7, 8, 9, 9]);
        assert_eq!(ranks(store, HERE, i64::MAX, &last).await, [9, 12, 13]);
        assert_eq!(page(store, HERE, 0, &last).await.unwrap().caller.unwrap().rank, 13);
    }

    #[tokio::test]
    async fn owners_are_ranked_only_where_they_have_been_seen() {
        let scratch = Scratch::new();
        let store = &mut scratch.open().await;
        let ann = keeper(store, HERE, 1, 3).await;
        let bob = keeper(store, ELSEWHERE, 2, 5).await;
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1]);
        store.save_member(Some(HERE), &bob).await.unwrap();
        rank_in_server(store, Some(HERE), bob.id);
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1, 2]);
        keeper(store, ELSEWHERE, 1, 5).await;
        assert_eq!(ranks(store, HERE, 0, &ann).await, [1, 1]);
        release(store, bob.id);
        store.run_slice(store::MEMBERS.erase, ann.id.0).await.unwrap();
        assert_eq!(page(store, HERE, 0, &ann).await.unwrap().total, 0);
    }
}
