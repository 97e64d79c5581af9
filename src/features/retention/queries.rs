//! The table `servers`.

use crate::chat::{GuildId, Shard};
use crate::store::{Result, Store};

pub async fn add(store: &mut Store, guilds: &[GuildId]) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO servers SELECT value, 1, 0 FROM json_each($1) WHERE true
         ON CONFLICT DO UPDATE SET has_bot = 1 WHERE NOT has_bot",
    );
    query.bind(json_list(guilds)?).execute(store.connection().await?).await?;
    Ok(())
}

pub async fn remove(store: &mut Store, guild: GuildId) -> Result<()> {
    let query = sqlx::query("INSERT INTO servers VALUES ($1, 0, 0) ON CONFLICT DO UPDATE SET has_bot = 0");
    query.bind(guild).execute(store.connection().await?).await?;
    Ok(())
}

/// Gives the shard's servers that had Parlor and are not among `guilds`: they removed it while it was offline.
pub async fn remove_others(store: &mut Store, shard: Shard, guilds: &[GuildId]) -> Result<Vec<GuildId>> {
    let query = sqlx::query_scalar(
        "UPDATE servers SET has_bot = 0
         WHERE has_bot AND (guild_id >> 22) % $2 = $1 AND guild_id NOT IN (SELECT value FROM json_each($3))
         RETURNING guild_id",
    );
    let query = query.bind(shard.index).bind(shard.count).bind(json_list(guilds)?);
    Ok(query.fetch_all(store.connection().await?).await?)
}

/// The write is queued, because every such request makes it.
pub fn note_user_install(store: &mut Store, guild: GuildId) {
    const UPSERT: &str = "INSERT INTO servers SELECT value, 0, 1 FROM json_each($1) WHERE true
                          ON CONFLICT DO UPDATE SET has_user_installs = 1 WHERE NOT has_user_installs";
    store.queue(UPSERT, guild.0.cast_signed().into());
}

pub async fn is_abandoned(store: &mut Store, guild: GuildId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM servers WHERE guild_id = $1 AND NOT has_bot AND NOT has_user_installs)";
    Ok(sqlx::query_scalar(sql).bind(guild).fetch_one(store.connection().await?).await?)
}

pub async fn forget(store: &mut Store, guild: GuildId) -> Result<()> {
    sqlx::query("DELETE FROM servers WHERE guild_id = $1").bind(guild).execute(store.connection().await?).await?;
    Ok(())
}

fn json_list(guilds: &[GuildId]) -> Result<String> {
    Ok(serde_json::to_string(&Vec::from_iter(guilds.iter().map(|guild| guild.0.cast_signed())))?)
}
