//! People's attempts, and the streaks that follow from them.

use serde::{Deserialize, Serialize};

use super::{challenge, subject};
use crate::chat::{InteractionId, UserId};
use crate::features::daily::attempt::{Attempt, Progress};
use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::streak::Streak;
use crate::games;
use crate::store::{Result, Store};
use crate::versioned::Format;

const FORMAT: Format<Stored> = Format::new(&[]);

#[derive(Serialize, Deserialize)]
struct Stored {
    snapshot: String,
    progress: Progress,
}

pub async fn attempt(store: &mut Store, user: UserId, id: ChallengeId) -> Result<Option<Attempt>> {
    let query =
        sqlx::query_as("SELECT state, points FROM daily_attempts WHERE user_id = $1 AND day = $2 AND game = $3");
    let query = query.bind(user).bind(id.day).bind(id.kind.about.name);
    let row: Option<(String, Option<i64>)> = query.fetch_optional(store.connection().await?).await?;
    let Some((state, points)) = row else { return Ok(None) };
    let Stored { snapshot, progress } = FORMAT.read(&state).map_err(|cause| subject(id).unreadable(cause))?;
    let position = (id.kind.load)(&snapshot).map_err(|cause| subject(id).unreadable(cause))?;
    Ok(challenge(store, id).await?.map(|challenge| Attempt { challenge, position, progress, points }))
}

pub async fn save_attempt(store: &mut Store, user: UserId, attempt: &Attempt, used_by: InteractionId) -> Result<()> {
    let state = FORMAT.write(&Stored { snapshot: attempt.position.save()?, progress: attempt.progress.clone() })?;
    let query = sqlx::query("REPLACE INTO daily_attempts VALUES ($1, $2, $3, $4, $5, $6)");
    let query = query.bind(user).bind(attempt.challenge.id.day).bind(attempt.challenge.id.kind.about.name);
    query.bind(state).bind(attempt.points).bind(used_by).execute(store.connection().await?).await?;
    Ok(())
}

/// The one that they were last shown, of those since that day.
pub async fn last_used(store: &mut Store, user: UserId, since: i64) -> Result<Option<ChallengeId>> {
    let sql = "SELECT day, game FROM daily_attempts WHERE user_id = $1 AND day >= $2 ORDER BY used_by DESC LIMIT 1";
    let row: Option<(i64, String)> =
        sqlx::query_as(sql).bind(user).bind(since).fetch_optional(store.connection().await?).await?;
    Ok(row.and_then(|(day, game)| Some(ChallengeId { day, kind: games::find(&game)? })))
}

/// The latest on which they scored.
pub async fn latest_day(store: &mut Store, user: UserId) -> Result<Option<i64>> {
    let query = sqlx::query_scalar("SELECT max(day) FROM daily_attempts WHERE user_id = $1 AND points > 0");
    Ok(query.bind(user).fetch_one(store.connection().await?).await?)
}

pub async fn streak(store: &mut Store, user: UserId, today: i64) -> Result<Streak> {
    let query =
        sqlx::query_scalar("SELECT DISTINCT day FROM daily_attempts WHERE user_id = $1 AND points > 0 ORDER BY day");
    Ok(Streak::of(&query.bind(user).fetch_all(store.connection().await?).await?, today))
}
