//! The tallies that scoreboards are made of.

use serde_json::json;
use skillratings::glicko2::Glicko2Rating;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::chat::{GuildId, Person, Time, UserId};
use crate::features::scores::page::{PAGE_SIZE, Page, Ranked};
use crate::features::scores::rules::ladder::{VARIANCE_A_DAY, VARIANCE_A_POINT};
use crate::features::scores::rules::{Period, Scoreboard, Season, Tally};
use crate::store::{self, Result, Store, guild_column};

/// One query for all that are asked for. Somebody who is not on a scoreboard has a tally of no games.
pub async fn tallies<const N: usize>(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
    wanted: [(Scoreboard, Period); N],
) -> Result<[Tally; N]> {
    let query = sqlx::query(
        "SELECT key, tallies.* FROM json_each($3) CROSS JOIN tallies
         WHERE user_id = $1 AND guild_id = $2 AND season = value ->> 0 AND game = value ->> 1 AND board = value ->> 2",
    );
    let keys = wanted.map(|(scoreboard, period)| (period.number(), scoreboard.key().0, scoreboard.key().1));
    let query = query.bind(user).bind(guild_column(guild)).bind(serde_json::to_string(&keys[..])?);
    let mut found = [Tally::default(); N];
    for row in query.fetch_all(store.connection().await?).await? {
        found[usize::from(row.try_get::<u8, _>("key")?)] = read_tally(&row)?;
    }
    Ok(found)
}

/// On a game's ladder, in the order of `users`. Those who are not on it have a newcomer's.
pub async fn ratings(store: &mut Store, guild: Option<GuildId>, game: &str, users: &[UserId]) -> Result<Vec<i32>> {
    let query = sqlx::query_scalar(
        "SELECT coalesce(rating, $4) FROM json_each($3)
         LEFT JOIN tallies ON user_id = value AND guild_id = $1 AND season = 0 AND game = $2 AND board = 'ladder'
         ORDER BY key",
    );
    let users = serde_json::to_string(&Vec::from_iter(users.iter().map(|user| user.0.cast_signed())))?;
    let query = query.bind(guild_column(guild)).bind(game).bind(users).bind(Tally::default().rating.rating);
    let ratings: Vec<f64> = query.fetch_all(store.connection().await?).await?;
    Ok(ratings.into_iter().map(|rating| rating.round() as i32).collect())
}

/// The write is queued.
pub fn set_tally(
    store: &mut Store,
    guild: Option<GuildId>,
    (scoreboard, period): (Scoreboard, Period),
    user: UserId,
    tally: &Tally,
) {
    const REPLACE: &str = "REPLACE INTO tallies
                           SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6,
                                  value ->> 7, value ->> 8, value ->> 9, value ->> 10, value ->> 11, value ->> 12,
                                  value ->> 13, value ->> 14, value ->> 15, value ->> 16, value ->> 17, value ->> 18, 0
                           FROM json_each($1)";
    let row = json!([
        guild_column(guild).0.cast_signed(),
        scoreboard.key().0,
        scoreboard.key().1,
        period.number(),
        user.0.cast_signed(),
        tally.sort_key,
        tally.score,
        tally.rating.rating,
        tally.rating.deviation,
        tally.rating.volatility,
        tally.wins,
        tally.losses,
        tally.draws,
        tally.streak,
        tally.best_streak,
        tally.overall_wins,
        tally.played_at,
        tally.has_few_opponents,
        tally.established_until(),
    ]);
    store.queue(REPLACE, row);
}

/// Gives the ratings that have become provisional since their last game the rank that [`Tally::ranked`] now would.
pub async fn demote_idle(store: &mut Store, guild: GuildId, game: &str, now: Time) -> Result<()> {
    let query = sqlx::query(
        "UPDATE tallies INDEXED BY tallies_established
         SET merit = rating - (deviation * deviation - $4 * (played_at / 86400000)) / $5, established_until = NULL
         WHERE guild_id = $1 AND game = $2 AND established_until < $3",
    );
    let query = query.bind(guild).bind(game).bind(now).bind(VARIANCE_A_DAY).bind(VARIANCE_A_POINT);
    query.execute(store.connection().await?).await?;
    Ok(())
}

/// Gives a trophy to everybody who has this sort key.
pub async fn crown(
    store: &mut Store,
    guild: GuildId,
    scoreboard: Scoreboard,
    season: Season,
    sort_key: f64,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE tallies SET is_champion = 1 WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4 AND merit = $5",
    );
    let query = query.bind(guild).bind(scoreboard.key().0).bind(scoreboard.key().1).bind(season.0).bind(sort_key);
    query.execute(store.connection().await?).await?;
    Ok(())
}

pub async fn page(
    store: &mut Store,
    guild: GuildId,
    scoreboard: Scoreboard,
    period: Period,
    number: i64,
    caller: Option<&Person>,
) -> Result<Page<Tally>> {
    let total = count_above(store, guild, (scoreboard, period), f64::MIN).await?;
    let number = Page::<Tally>::nearest(number, total);
    // The inner query walks only the index, which is what keeps a deep page quick.
    let query = sqlx::query(
        "SELECT tallies.*, name FROM (
             SELECT user_id FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4
             ORDER BY merit DESC, user_id LIMIT $5 OFFSET $6
         ) AS page
         CROSS JOIN tallies
             ON tallies.user_id = page.user_id AND tallies.guild_id = $1 AND game = $2 AND board = $3 AND season = $4
         LEFT JOIN members ON members.user_id = page.user_id AND members.guild_id = $1
         ORDER BY merit DESC, page.user_id",
    );
    let query = query.bind(guild).bind(scoreboard.key().0).bind(scoreboard.key().1).bind(period.number());
    let rows = query.bind(PAGE_SIZE).bind(number * PAGE_SIZE).fetch_all(store.connection().await?).await?;
    let mut lines: Vec<Ranked<Tally>> = Vec::new();
    for (row, place) in rows.iter().zip(number * PAGE_SIZE + 1..) {
        let detail = read_tally(row)?;
        let rank = match lines.last() {
            Some(above) if above.detail.sort_key == detail.sort_key => above.rank,
            None if number > 0 => count_above(store, guild, (scoreboard, period), detail.sort_key).await? + 1,
            _ => place,
        };
        let name = store::person(row.try_get("user_id")?, row.try_get("name").ok().flatten()).name;
        lines.push(Ranked { rank, name, detail });
    }
    let mut own = None;
    if let Some(caller) = caller
        && let [detail] = tallies(store, Some(guild), caller.id, [(scoreboard, period)]).await?
        && detail != Tally::default()
    {
        let rank = count_above(store, guild, (scoreboard, period), detail.sort_key).await? + 1;
        own = Some(Ranked { rank, name: caller.name.clone(), detail });
    }
    Ok(Page { number, total, lines, caller: own })
}

async fn count_above(
    store: &mut Store,
    guild: GuildId,
    (scoreboard, period): (Scoreboard, Period),
    sort_key: f64,
) -> Result<i64> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4 AND merit > $5",
    );
    let query = query.bind(guild).bind(scoreboard.key().0).bind(scoreboard.key().1).bind(period.number());
    Ok(query.bind(sort_key).fetch_one(store.connection().await?).await?)
}

fn read_tally(row: &SqliteRow) -> Result<Tally> {
    Ok(Tally {
        sort_key: row.try_get("merit")?,
        score: row.try_get("score")?,
        rating: Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        },
        wins: row.try_get("wins")?,
        losses: row.try_get("losses")?,
        draws: row.try_get("draws")?,
        streak: row.try_get("streak")?,
        best_streak: row.try_get("best_streak")?,
        overall_wins: row.try_get("overall_wins")?,
        played_at: row.try_get("played_at")?,
        has_few_opponents: row.try_get("has_few_opponents")?,
    })
}
