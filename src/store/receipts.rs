//! Recent interactions: their ids, so that one delivered twice acts once, and their tokens.

use std::collections::HashSet;
use std::time::Duration;

use super::{Result, Store};
use crate::chat::{InteractionId, Request, Time};

/// Past this, Discord neither redelivers an interaction nor honours its token.
const RECEIPT_LIFE: Duration = Duration::from_secs(20 * 60);
/// A minute short of what Discord allows, so that a token does not expire in use.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

impl Store {
    /// Returns the ids that had no receipt before.
    pub async fn add_receipts(&mut self, requests: &[&Request]) -> Result<HashSet<InteractionId>> {
        if requests.is_empty() {
            return Ok(HashSet::new());
        }
        let rows: Vec<_> = requests.iter().map(|request| (request.id.0.cast_signed(), &request.token)).collect();
        // SQLite needs the WHERE to tell this ON from a join's.
        let query = sqlx::query_scalar(
            "INSERT INTO receipts SELECT value ->> 0, value ->> 1 FROM json_each($1) WHERE true
             ON CONFLICT DO NOTHING RETURNING interaction_id",
        );
        let added = query.bind(serde_json::to_string(&rows)?).fetch_all(self.connection().await?).await?;
        Ok(added.into_iter().collect())
    }

    pub async fn delete_old_receipts(&mut self, now: Time) -> Result<()> {
        let query = sqlx::query("DELETE FROM receipts WHERE interaction_id < $1");
        query.bind(InteractionId::first_at(now - RECEIPT_LIFE)).execute(self.connection().await?).await?;
        Ok(())
    }
}

/// Ids rise with time, so the token of any lower id has expired.
pub fn oldest_usable_token(now: Time) -> InteractionId {
    InteractionId::first_at(now - TOKEN_LIFE)
}
