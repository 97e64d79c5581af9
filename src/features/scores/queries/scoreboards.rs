//! Results and the scoreboards made from them.

use skillratings::glicko2::Glicko2Rating;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::chat::{GuildId, Person, Time, UserId};
use crate::features::scores::page::{PAGE_SIZE, Page, Ranked};
use crate::features::scores::rules::{GameResult, RECENT_GAMES, Scoreboard, Tally};
use crate::host::FinishedGame;
use crate::store::{self, Result, Store, guild_column};

/// Fails if the seat has a result already.
pub async fn add_result(
    store: &mut Store,
    game: &FinishedGame,
    user: UserId,
    result: &GameResult,
    now: Time,
) -> Result<()> {
    sqlx::query("INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, $12)")
        .bind(game.session_id)
        .bind(result.seat as i64)
        .bind(user)
        .bind(guild_column(game.place.guild))
        .bind(game.about.name)
        .bind(result.outcome.name())
        .bind(result.place as i64)
        .bind(result.score)
        .bind(result.counts_on.map(|scoreboard| scoreboard.key().1))
        .bind(result.rating)
        .bind(result.computer_beaten.map(|level| level as i64))
        .bind(now)
        .execute(store.connection().await?)
        .await?;
    Ok(())
}

/// Rated games that two people have finished together since a time.
pub async fn games_between(
    store: &mut Store,
    guild: GuildId,
    game: &str,
    pair: (UserId, UserId),
    since: Time,
) -> Result<i64> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM results AS ours CROSS JOIN results AS theirs ON theirs.session_id = ours.session_id
         WHERE ours.user_id = $1 AND ours.guild_id = $3 AND ours.game = $4 AND ours.finished_at >= $5
           AND ours.board = 'ladder' AND NOT ours.cleared AND theirs.user_id = $2",
    );
    Ok(query.bind(pair.0).bind(pair.1).bind(guild).bind(game).bind(since).fetch_one(store.connection().await?).await?)
}

/// The scores that count on a solo scoreboard, newest first.
pub async fn recent_scores(
    store: &mut Store,
    guild: Option<GuildId>,
    scoreboard: Scoreboard,
    user: UserId,
) -> Result<Vec<i64>> {
    let (game, scoreboard) = scoreboard.key();
    let query = sqlx::query_scalar(
        "SELECT score FROM results WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND board = $4 AND NOT cleared
         ORDER BY finished_at DESC, session_id DESC LIMIT $5",
    );
    let query = query.bind(user).bind(guild_column(guild)).bind(game).bind(scoreboard).bind(RECENT_GAMES);
    Ok(query.fetch_all(store.connection().await?).await?)
}

pub async fn tally(
    store: &mut Store,
    guild: Option<GuildId>,
    scoreboard: Scoreboard,
    user: UserId,
) -> Result<Option<Tally>> {
    let (game, scoreboard) = scoreboard.key();
    let query = sqlx::query("SELECT * FROM tallies WHERE user_id = $1 AND guild_id = $2 AND game = $3 AND board = $4");
    let row = query
        .bind(user)
        .bind(guild_column(guild))
        .bind(game)
        .bind(scoreboard)
        .fetch_optional(store.connection().await?)
        .await?;
    row.as_ref().map(read_tally).transpose()
}

pub async fn set_tally(
    store: &mut Store,
    guild: Option<GuildId>,
    scoreboard: Scoreboard,
    user: UserId,
    tally: &Tally,
) -> Result<()> {
    let (game, scoreboard) = scoreboard.key();
    sqlx::query("INSERT OR REPLACE INTO tallies VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)")
        .bind(guild_column(guild))
        .bind(game)
        .bind(scoreboard)
        .bind(user)
        .bind(tally.sort_key)
        .bind(tally.rating.rating)
        .bind(tally.rating.deviation)
        .bind(tally.rating.volatility)
        .bind(tally.wins)
        .bind(tally.losses)
        .bind(tally.draws)
        .bind(tally.streak)
        .bind(tally.best_streak)
        .execute(store.connection().await?)
        .await?;
    Ok(())
}

pub async fn page(
    store: &mut Store,
    guild: GuildId,
    scoreboard: Scoreboard,
    number: i64,
    caller: &Person,
) -> Result<Page<Tally>> {
    let total = count_above(store, guild, scoreboard, f64::MIN).await?;
    let number = Page::<Tally>::nearest(number, total);
    // The inner query walks only the index, which is what keeps a deep page quick.
    let query = sqlx::query(
        "SELECT tallies.*, name FROM (
             SELECT user_id FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3
             ORDER BY merit DESC, user_id LIMIT $4 OFFSET $5
         ) AS page
         CROSS JOIN tallies ON tallies.user_id = page.user_id AND tallies.guild_id = $1 AND game = $2 AND board = $3
         LEFT JOIN members ON members.user_id = page.user_id AND members.guild_id = $1
         ORDER BY merit DESC, page.user_id",
    );
    let query =
        query.bind(guild).bind(scoreboard.key().0).bind(scoreboard.key().1).bind(PAGE_SIZE).bind(number * PAGE_SIZE);
    let mut lines: Vec<Ranked<Tally>> = Vec::new();
    for (row, place) in query.fetch_all(store.connection().await?).await?.iter().zip(number * PAGE_SIZE + 1..) {
        let detail = read_tally(row)?;
        let rank = match lines.last() {
            Some(above) if above.detail.sort_key == detail.sort_key => above.rank,
            None if number > 0 => count_above(store, guild, scoreboard, detail.sort_key).await? + 1,
            _ => place,
        };
        let name = store::person(row.try_get("user_id")?, row.try_get("name").ok().flatten()).name;
        lines.push(Ranked { rank, name, detail });
    }
    let mut own = None;
    if let Some(detail) = tally(store, Some(guild), scoreboard, caller.id).await? {
        let rank = count_above(store, guild, scoreboard, detail.sort_key).await? + 1;
        own = Some(Ranked { rank, name: caller.name.clone(), detail });
    }
    Ok(Page { number, total, lines, caller: own })
}

async fn count_above(store: &mut Store, guild: GuildId, scoreboard: Scoreboard, sort_key: f64) -> Result<i64> {
    let (game, scoreboard) = scoreboard.key();
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM tallies WHERE guild_id = $1 AND game = $2 AND board = $3 AND merit > $4",
    );
    Ok(query.bind(guild).bind(game).bind(scoreboard).bind(sort_key).fetch_one(store.connection().await?).await?)
}

fn read_tally(row: &SqliteRow) -> Result<Tally> {
    Ok(Tally {
        sort_key: row.try_get("merit")?,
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
    })
}
