//! Recent interactions: their ids, so that one delivered twice acts once, and their tokens.

use std::time::Duration;

use serde_json::json;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Result, Store, guild_from_column};
use crate::chat::{InteractionId, MessageRef, Place, ReplyToken, Time};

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

    /// For an interaction that got no answer, whose token therefore reaches nothing. Its id is kept.
    pub async fn forget_token(&mut self, interaction: InteractionId) -> Result<()> {
        let query = sqlx::query("UPDATE receipts SET token = '' WHERE interaction_id = $1");
        query.bind(interaction).execute(self.connection().await?).await?;
        Ok(())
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

/// From a row that has `guild_id`, `channel_id`, `message_id`, `interaction_id` and `bot_can_post`, and `token` from
/// a join to `receipts`.
pub fn message_ref(row: &SqliteRow) -> sqlx::Result<MessageRef> {
    Ok(MessageRef {
        place: Place { guild: guild_from_column(row.try_get("guild_id")?), channel: row.try_get("channel_id")? },
        message: row.try_get("message_id")?,
        token: reply_token(row)?,
        bot_can_post: row.try_get("bot_can_post")?,
    })
}

/// From the same row's `interaction_id` and `token`.
pub fn reply_token(row: &SqliteRow) -> sqlx::Result<Option<ReplyToken>> {
    let (interaction, secret): (Option<_>, Option<String>) = (row.try_get("interaction_id")?, row.try_get("token")?);
    let token = interaction.zip(secret).map(|(interaction, secret)| ReplyToken { interaction, secret });
    Ok(token.filter(|token| !token.secret.is_empty()))
}
