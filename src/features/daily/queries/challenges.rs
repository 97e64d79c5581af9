//! Each day's challenges. They are stored when they are made, since no seed could make them again.

use serde::{Deserialize, Serialize};

use super::subject;
use crate::features::daily::challenge::{Aim, Challenge, ChallengeId};
use crate::store::{Result, Store};
use crate::values;
use crate::versioned::Format;

const FORMAT: Format<Stored> = Format::new(&[]);

#[derive(Serialize, Deserialize)]
struct Stored {
    snapshot: String,
    aim: Aim,
    solution: Vec<String>,
}

pub async fn challenge(store: &mut Store, id: ChallengeId) -> Result<Option<Challenge>> {
    let Some(text) = text(store, id).await? else { return Ok(None) };
    let Stored { snapshot, aim, solution } = FORMAT.read(&text).map_err(|cause| subject(id).unreadable(cause))?;
    let opening = (id.kind.load)(&snapshot).map_err(|cause| subject(id).unreadable(cause))?;
    Ok(Some(Challenge { id, opening, aim, solution }))
}

pub async fn is_made(store: &mut Store, id: ChallengeId) -> Result<bool> {
    Ok(text(store, id).await?.is_some())
}

/// If two have been made at once, the first stands.
pub fn add_challenge(store: &mut Store, Challenge { id, opening, aim, solution }: &Challenge) -> Result<()> {
    let text = FORMAT.write(&Stored { snapshot: opening.save()?, aim: aim.clone(), solution: solution.clone() })?;
    let sql = "INSERT INTO daily_challenges VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    store.queue(sql, values![id.day, id.kind.about.name, text]);
    Ok(())
}

async fn text(store: &mut Store, id: ChallengeId) -> Result<Option<String>> {
    let sql = "SELECT challenge FROM daily_challenges WHERE day = $1 AND game = $2";
    store.optional(sql, values![id.day, id.kind.about.name]).await
}
