//! People's attempts, and the streaks that follow from them.

use serde::{Deserialize, Serialize};

use super::{challenge, subject};
use crate::chat::{InteractionId, UserId};
use crate::features::daily::attempt::{Attempt, Progress};
use crate::features::daily::challenge::ChallengeId;
use crate::features::daily::streak::Streak;
use crate::games;
use crate::store::{Result, Store};
use crate::values;
use crate::versioned::Format;

const FORMAT: Format<Stored> = Format::new(&[]);

#[derive(Serialize, Deserialize)]
struct Stored {
    snapshot: String,
    progress: Progress,
}

pub async fn attempt(store: &mut Store, user: UserId, id: ChallengeId) -> Result<Option<Attempt>> {
    let sql = "SELECT state, points FROM daily_attempts WHERE user_id = $1 AND day = $2 AND game = $3";
    let row: Option<(String, Option<i64>)> = store.optional(sql, values![user, id.day, id.kind.about.name]).await?;
    let Some((state, points)) = row else { return Ok(None) };
    let Stored { snapshot, progress } = FORMAT.read(&state).map_err(|cause| subject(id).unreadable(cause))?;
    let position = (id.kind.load)(&snapshot).map_err(|cause| subject(id).unreadable(cause))?;
    Ok(challenge(store, id).await?.map(|challenge| Attempt { challenge, position, progress, points }))
}

pub fn save_attempt(store: &mut Store, user: UserId, attempt: &Attempt, used_by: InteractionId) -> Result<()> {
    let state = FORMAT.write(&Stored { snapshot: attempt.position.save()?, progress: attempt.progress.clone() })?;
    let sql = "INSERT INTO daily_attempts VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT (user_id, day, game) DO UPDATE SET state = $4, points = $5, used_by = $6";
    let ChallengeId { day, kind } = attempt.challenge.id;
    store.queue(sql, values![user, day, kind.about.name, state, attempt.points, used_by]);
    Ok(())
}

/// The one that they were last shown, of those since that day.
pub async fn last_used(store: &mut Store, user: UserId, since: i64) -> Result<Option<ChallengeId>> {
    let sql = "SELECT day, game FROM daily_attempts WHERE user_id = $1 AND day >= $2 ORDER BY used_by DESC LIMIT 1";
    let row: Option<(i64, String)> = store.optional(sql, values![user, since]).await?;
    Ok(row.and_then(|(day, game)| Some(ChallengeId { day, kind: games::find(&game)? })))
}

/// The latest on which they scored.
pub async fn latest_day(store: &mut Store, user: UserId) -> Result<Option<i64>> {
    store.one("SELECT max(day) FROM daily_attempts WHERE user_id = $1 AND points > 0", values![user]).await
}

pub async fn streak(store: &mut Store, user: UserId, today: i64) -> Result<Streak> {
    let sql = "SELECT DISTINCT day FROM daily_attempts WHERE user_id = $1 AND points > 0 ORDER BY day";
    Ok(Streak::of(&store.all(sql, values![user]).await?, today))
}
