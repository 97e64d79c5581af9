//! Recent interactions: their ids, so that one delivered twice acts once, and their tokens.

use std::time::Duration;

use serde_json::json;

use super::{Result, Store};
use crate::chat::{InteractionId, Time};

/// Past this, Discord neither redelivers an interaction nor honours its token.
const RECEIPT_LIFE: Duration = Duration::from_secs(20 * 60);
/// A minute short of what Discord allows, so that a token does not expire in use.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

impl Store {
    /// The write is queued. [`Store::begin`] says which interactions have a receipt already.
    pub fn add_receipt(&mut self, interaction: InteractionId, token: &str) {
        const INSERT: &str = "INSERT INTO receipts SELECT value ->> 0, value ->> 1 FROM json_each($1)";
        self.queue(INSERT, json!([interaction.0.cast_signed(), token]));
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
