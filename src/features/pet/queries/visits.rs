//! Who has given a pet a treat or a pat. Only the latest day on which it had a visitor is kept.

use crate::chat::UserId;
use crate::features::pet::rules::PetId;
use crate::store::{Result, Store};
use crate::values;

/// False if they have been counted today already.
pub async fn count_visit(store: &mut Store, pet: PetId, visitor: UserId, day: i64) -> Result<bool> {
    store.queue("DELETE FROM pet_visits WHERE pet_id = $1 AND day < $2", values![pet.0, day]);
    let sql = "INSERT INTO pet_visits (pet_id, user_id, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    Ok(store.change(sql, values![pet.0, visitor, day]).await? > 0)
}
