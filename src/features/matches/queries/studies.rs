//! What the coach has worked out about finished games.

use crate::features::matches::id::SessionId;
use crate::games::coach::Study;
use crate::store::{Result, Store};

/// One that is missing or cannot be read is simply begun again.
pub async fn study(store: &mut Store, id: SessionId) -> Result<Study> {
    let query = sqlx::query_scalar("SELECT study FROM studies WHERE session_id = $1").bind(id.0);
    let stored: Option<String> = query.fetch_optional(store.connection().await?).await?;
    Ok(stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

/// Does nothing if the session has been deleted meanwhile.
pub async fn save_study(store: &mut Store, id: SessionId, study: &Study) -> Result<()> {
    let query = sqlx::query("REPLACE INTO studies SELECT id, $2 FROM sessions WHERE id = $1");
    query.bind(id.0).bind(serde_json::to_string(study)?).execute(store.connection().await?).await?;
    Ok(())
}
