//! Each session's latest ping in its channel.

use crate::chat::{ChannelId, GuildId, MessageId, Place};
use crate::features::matches::id::SessionId;
use crate::store::{Result, Store, guild_from_column};
use crate::values;

/// Gives the one that it replaces, if any.
pub async fn replace_ping(store: &mut Store, id: SessionId, ping: MessageId) -> Result<Option<(Place, MessageId)>> {
    let sql = "SELECT guild_id, channel_id, ping_message_id FROM sessions WHERE id = $1 AND ping_message_id <> $2";
    let row: Option<(GuildId, ChannelId, MessageId)> = store.optional(sql, values![id.0, ping]).await?;
    store.queue("UPDATE sessions SET ping_message_id = $2 WHERE id = $1", values![id.0, ping]);
    Ok(row.map(|(guild, channel, earlier)| (Place { guild: guild_from_column(guild), channel }, earlier)))
}

pub fn forget_ping(store: &mut Store, id: SessionId) {
    store.queue("UPDATE sessions SET ping_message_id = NULL WHERE id = $1", values![id.0]);
}

/// For a rematch, whose first ping is to replace the request for it.
pub fn pass_ping_on(store: &mut Store, from: SessionId, to: SessionId) {
    let sql =
        "UPDATE sessions SET ping_message_id = (SELECT ping_message_id FROM sessions WHERE id = $1) WHERE id = $2;
               UPDATE sessions SET ping_message_id = NULL WHERE id = $1";
    store.queue(sql, values![from.0, to.0]);
}
