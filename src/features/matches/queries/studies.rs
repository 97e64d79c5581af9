//! What the coach has worked out about finished games.

use crate::features::matches::id::SessionId;
use crate::games::coach::Study;
use crate::store::{Result, Store};
use crate::values;

/// One that is missing or cannot be read is simply begun again.
pub async fn study(store: &mut Store, id: SessionId) -> Result<Study> {
    let stored: Option<String> =
        store.optional("SELECT study FROM studies WHERE session_id = $1", values![id.0]).await?;
    Ok(stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

/// Does nothing if the session has been deleted meanwhile.
pub fn save_study(store: &mut Store, id: SessionId, study: &Study) -> Result<()> {
    let sql = "INSERT INTO studies SELECT id, $2 FROM sessions WHERE id = $1 ON CONFLICT (session_id) DO UPDATE SET study = $2";
    store.queue(sql, values![id.0, serde_json::to_string(study)?]);
    Ok(())
}
