//! Recent interactions: their ids, so that one delivered twice acts once, and their tokens.

use std::collections::HashSet;
use std::time::Duration;

use super::{Result, Row, Store, guild_from_column, list};
use crate::chat::{InteractionId, MessageRef, Place, ReplyToken, Time};
use crate::values;

/// Past this, Discord neither redelivers an interaction nor honours its token.
const RECEIPT_LIFE: Duration = Duration::from_secs(20 * 60);
/// A minute short of what Discord allows, so that a token does not expire in use.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

impl Store {
    pub fn add_receipt(&mut self, interaction: InteractionId, token: &str) {
        self.queue("INSERT INTO receipts VALUES ($1, $2)", values![interaction, token]);
    }

    /// Those of these that have a receipt.
    pub async fn seen(&mut self, interactions: &[InteractionId]) -> Result<HashSet<InteractionId>> {
        if interactions.is_empty() {
            return Ok(HashSet::new());
        }
        let sql = "SELECT interaction_id FROM json_each($1) CROSS JOIN receipts WHERE interaction_id = value";
        Ok(self.all(sql, values![list(interactions)]).await?.into_iter().collect())
    }

    /// For an interaction that got no answer, whose token therefore reaches nothing. Its id is kept.
    pub fn forget_token(&mut self, interaction: InteractionId) {
        self.queue("UPDATE receipts SET token = '' WHERE interaction_id = $1", values![interaction]);
    }

    pub fn delete_old_receipts(&mut self, now: Time) {
        self.queue(
            "DELETE FROM receipts WHERE interaction_id < $1",
            values![InteractionId::first_at(now - RECEIPT_LIFE)],
        );
    }
}

/// Ids rise with time, so the token of any lower id has expired.
pub fn oldest_usable_token(now: Time) -> InteractionId {
    InteractionId::first_at(now - TOKEN_LIFE)
}

/// From a row that has `guild_id`, `channel_id`, `message_id`, `interaction_id` and `bot_can_post`, and `token` from
/// a join to `receipts`.
pub fn message_ref(row: &Row) -> Result<MessageRef> {
    Ok(MessageRef {
        place: Place { guild: guild_from_column(row.get("guild_id")?), channel: row.get("channel_id")? },
        message: row.get("message_id")?,
        token: reply_token(row)?,
        bot_can_post: row.get("bot_can_post")?,
    })
}

/// From the same row's `interaction_id` and `token`.
pub fn reply_token(row: &Row) -> Result<Option<ReplyToken>> {
    let (interaction, secret): (Option<_>, Option<String>) = (row.get("interaction_id")?, row.get("token")?);
    let token = interaction.zip(secret).map(|(interaction, secret)| ReplyToken { interaction, secret });
    Ok(token.filter(|token| !token.secret.is_empty()))
}
