//! Each session's latest ping in its channel.

use crate::chat::{ChannelId, GuildId, MessageId, Place};
use crate::features::matches::id::SessionId;
use crate::store::{Result, Store, guild_from_column};

/// Gives the one that it replaces, if any.
pub async fn replace_ping(store: &mut Store, id: SessionId, ping: MessageId) -> Result<Option<(Place, MessageId)>> {
    let query = sqlx::query_as(
        "SELECT guild_id, channel_id, ping_message_id FROM sessions WHERE id = $1 AND ping_message_id <> $2;
         UPDATE sessions SET ping_message_id = $2 WHERE id = $1",
    );
    let mut rows: Vec<(GuildId, ChannelId, MessageId)> =
        query.bind(id.0).bind(ping).fetch_all(store.connection().await?).await?;
    Ok(rows.pop().map(|(guild, channel, earlier)| (Place { guild: guild_from_column(guild), channel }, earlier)))
}

pub async fn forget_ping(store: &mut Store, id: SessionId) -> Result<()> {
    let query = sqlx::query("UPDATE sessions SET ping_message_id = NULL WHERE id = $1");
    query.bind(id.0).execute(store.connection().await?).await?;
    Ok(())
}

/// For a rematch, whose first ping is to replace the request for it.
pub async fn pass_ping_on(store: &mut Store, from: SessionId, to: SessionId) -> Result<()> {
    let sql =
        "UPDATE sessions SET ping_message_id = (SELECT ping_message_id FROM sessions WHERE id = $1) WHERE id = $2;
               UPDATE sessions SET ping_message_id = NULL WHERE id = $1";
    sqlx::query(sql).bind(from.0).bind(to.0).execute(store.connection().await?).await?;
    Ok(())
}
