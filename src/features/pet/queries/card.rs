//! Where a pet's newest public card is.

use crate::chat::{InteractionId, MessageRef, Time};
use crate::features::pet::rules::PetId;
use crate::store::{Result, Row, Store, oldest_usable_token, reply_token};
use crate::values;

/// None unless it is in the same channel as `beside`, which gives the place and Parlor's permissions there.
pub async fn card(store: &mut Store, pet: PetId, beside: &MessageRef, now: Time) -> Result<Option<MessageRef>> {
    let sql = "SELECT card_message_id, receipts.interaction_id, token FROM pets
               LEFT JOIN receipts ON receipts.interaction_id = card_interaction_id AND receipts.interaction_id >= $3
               WHERE id = $1 AND card_channel_id = $2";
    let row: Option<Row> = store.optional(sql, values![pet.0, beside.place.channel, oldest_usable_token(now)]).await?;
    let Some(row) = row else { return Ok(None) };
    Ok(Some(MessageRef { message: row.get("card_message_id")?, token: reply_token(&row)?, ..*beside }))
}

pub fn save_card(store: &mut Store, pet: PetId, card: &MessageRef) {
    let sql = "UPDATE pets SET card_channel_id = $2, card_message_id = $3, card_interaction_id = $4 WHERE id = $1";
    store.queue(sql, values![pet.0, card.place.channel, card.message, card.interaction().unwrap_or(InteractionId(0))]);
}
