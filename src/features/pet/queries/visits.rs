//! Who has given a pet a treat or a pat. Only the latest day on which it had a visitor is kept.

use crate::chat::UserId;
use crate::features::pet::rules::PetId;
use crate::store::{Result, Store};

/// False if they have been counted today already.
pub async fn count_visit(store: &mut Store, pet: PetId, visitor: UserId, day: i64) -> Result<bool> {
    let query = sqlx::query(
        "DELETE FROM pet_visits WHERE pet_id = $1 AND day < $3;
         INSERT INTO pet_visits (pet_id, user_id, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING day",
    );
    Ok(!query.bind(pet.0).bind(visitor).bind(day).fetch_all(store.connection().await?).await?.is_empty())
}
