//! The tallies that scoreboards are made of.

use std::collections::BTreeSet;

use skillratings::glicko2::Glicko2Rating;

use crate::chat::{GuildId, Person, Time, UserId};
use crate::features::scores::page::{PAGE_SIZE, Page, Ranked};
use crate::features::scores::rules::ladder::{VARIANCE_A_DAY, VARIANCE_A_POINT};
use crate::features::scores::rules::{Period, Scoreboard, Season, Tally};
use crate::store::{self, Result, Row, Store, guild_column, list};
use crate::values;

/// One query for all that are asked for. Somebody who is not on a scoreboard has a tally of no games.
pub async fn tallies<const N: usize>(
    store: &mut Store,
    guild: Option<GuildId>,
    user: UserId,
    wanted: [(Scoreboard, Period); N],
) -> Result<[Tally; N]> {
    let sql = "SELECT tallies.* FROM json_each($3) CROSS JOIN tallies WHERE user_id = $1 AND guild_id = $2 AND season = value";
    let keys = wanted.map(|(scoreboard, period)| (period.number(), scoreboard.key()));
    let seasons = list(BTreeSet::from(keys.map(|(season, _)| season)));
    let mut found = [Tally::default(); N];
    for row in store.all::<Row>(sql, values![user, guild_column(guild), seasons]).await? {
        let key = (row.get("season")?, (row.get("game")?, row.get("board")?));
        for (tally, _) in found.iter_mut().zip(keys).filter(|(_, wanted)| *wanted == key) {
            *tally = read_tally(&row)?;
        }
    }
    Ok(found)
}

/// On a game's ladder, in the order of `users`. Those who are not on it have a newcomer's.
pub async fn ratings(store: &mut Store, guild: Option<GuildId>, game: &str, users: &[UserId]) -> Result<Vec<i32>> {
    let sql = "SELECT coalesce(rating, $4) FROM json_each($3)
               LEFT JOIN tallies ON user_id = value AND guild_id = $1 AND season = 0 AND game = $2 AND board = 'ladder'
               ORDER BY key";
    let newcomer = Tally::default().rating.rating;
    let ratings: Vec<f64> = store.all(sql, values![guild_column(guild), game, list(users), newcomer]).await?;
    Ok(ratings.into_iter().map(|rating| rating.round() as i32).collect())
}

pub fn set_tally(
    store: &mut Store,
    guild: Option<GuildId>,
    (scoreboard, period): (Scoreboard, Period),
    user: UserId,
    tally: &Tally,
) {
    let sql = "DELETE FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4 AND user_id = $5;
               INSERT INTO tallies
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, 0)";
    let row = values![
        guild_column(guild),
        scoreboard.key().0,
        scoreboard.key().1,
        period.number(),
        user,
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
    ];
    store.queue(sql, row);
}

/// Gives the ratings that have become provisional since their last game the rank that [`Tally::ranked`] now would.
pub fn demote_idle(store: &mut Store, guild: GuildId, game: &str, now: Time) {
    let sql = "UPDATE tallies INDEXED BY tallies_established
               SET merit = rating - (deviation * deviation - $4 * (played_at / 86400000)) / $5, established_until = NULL
               WHERE guild_id = $1 AND game = $2 AND established_until < $3";
    store.queue(sql, values![guild, game, now, VARIANCE_A_DAY, VARIANCE_A_POINT]);
}

/// Gives a trophy to everybody who has this sort key.
pub fn crown(store: &mut Store, guild: GuildId, scoreboard: Scoreboard, season: Season, sort_key: f64) {
    let sql = "UPDATE tallies SET is_champion = 1 WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4 AND merit = $5";
    store.queue(sql, values![guild, scoreboard.key().0, scoreboard.key().1, season.0, sort_key]);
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
    let lines = lines(store, guild, (scoreboard, period), number).await?;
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

/// One page's. Unlike a whole page, the first costs the same however many are ranked.
pub async fn lines(
    store: &mut Store,
    guild: GuildId,
    (scoreboard, period): (Scoreboard, Period),
    number: i64,
) -> Result<Vec<Ranked<Tally>>> {
    // The inner query walks only the index, which is what keeps a deep page quick.
    let sql = "SELECT tallies.*, name FROM (
                   SELECT user_id FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4
                   ORDER BY merit DESC, user_id LIMIT $5 OFFSET $6
               ) AS page
               CROSS JOIN tallies LEFT JOIN members ON members.user_id = page.user_id AND members.guild_id = $1
               WHERE tallies.user_id = page.user_id AND tallies.guild_id = $1 AND game = $2 AND board = $3 AND season = $4
               ORDER BY merit DESC, page.user_id";
    let (game, board) = scoreboard.key();
    let rows: Vec<Row> =
        store.all(sql, values![guild, game, board, period.number(), PAGE_SIZE, number * PAGE_SIZE]).await?;
    let mut lines: Vec<Ranked<Tally>> = Vec::new();
    for (row, place) in rows.iter().zip(number * PAGE_SIZE + 1..) {
        let detail = read_tally(row)?;
        let rank = match lines.last() {
            Some(above) if above.detail.sort_key == detail.sort_key => above.rank,
            None if number > 0 => count_above(store, guild, (scoreboard, period), detail.sort_key).await? + 1,
            _ => place,
        };
        let name = store::person(row.get("user_id")?, row.get("name")?).name;
        lines.push(Ranked { rank, name, detail });
    }
    Ok(lines)
}

async fn count_above(
    store: &mut Store,
    guild: GuildId,
    (scoreboard, period): (Scoreboard, Period),
    sort_key: f64,
) -> Result<i64> {
    let sql =
        "SELECT count(*) FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3 AND season = $4 AND merit > $5";
    store.one(sql, values![guild, scoreboard.key().0, scoreboard.key().1, period.number(), sort_key]).await
}

fn read_tally(row: &Row) -> Result<Tally> {
    Ok(Tally {
        sort_key: row.get("merit")?,
        score: row.get("score")?,
        rating: Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        wins: row.get("wins")?,
        losses: row.get("losses")?,
        draws: row.get("draws")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        overall_wins: row.get("overall_wins")?,
        played_at: row.get("played_at")?,
        has_few_opponents: row.get("has_few_opponents")?,
    })
}
