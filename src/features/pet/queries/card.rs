//! Where a pet's newest public card is.

use sqlx::Row;

use crate::chat::{InteractionId, MessageRef, Time};
use crate::features::pet::rules::PetId;
use crate::store::{Result, Store, oldest_usable_token, reply_token};

/// None unless it is in the same channel as `beside`, which gives the place and Parlor's permissions there.
pub async fn card(store: &mut Store, pet: PetId, beside: &MessageRef, now: Time) -> Result<Option<MessageRef>> {
    let query = sqlx::query(
        "SELECT card_message_id, receipts.interaction_id, token FROM pets
         LEFT JOIN receipts ON receipts.interaction_id = card_interaction_id AND receipts.interaction_id >= $3
         WHERE id = $1 AND card_channel_id = $2",
    );
    let query = query.bind(pet.0).bind(beside.place.channel).bind(oldest_usable_token(now));
    let Some(row) = query.fetch_optional(store.connection().await?).await? else { return Ok(None) };
    Ok(Some(MessageRef { message: row.try_get("card_message_id")?, token: reply_token(&row)?, ..*beside }))
}

pub async fn save_card(store: &mut Store, pet: PetId, card: &MessageRef) -> Result<()> {
    let sql = "UPDATE pets SET card_channel_id = $2, card_message_id = $3, card_interaction_id = $4 WHERE id = $1";
    let query = sqlx::query(sql).bind(pet.0).bind(card.place.channel).bind(card.message);
    query.bind(card.interaction().unwrap_or(InteractionId(0))).execute(store.connection().await?).await?;
    Ok(())
}
