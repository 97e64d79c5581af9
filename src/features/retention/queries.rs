//! The table `servers`.

use crate::chat::{GuildId, Shard};
use crate::store::{Result, Store, list};
use crate::values;

pub fn add(store: &mut Store, guilds: &[GuildId]) {
    // Without a `WHERE`, SQLite would take the `ON` for a join's.
    let sql = "INSERT INTO servers SELECT DISTINCT value, 1, 0 FROM json_each($1) WHERE true
               ON CONFLICT (guild_id) DO UPDATE SET has_bot = 1 WHERE servers.has_bot = 0";
    store.queue(sql, values![list(guilds)]);
}

pub fn remove(store: &mut Store, guild: GuildId) {
    store.queue(
        "INSERT INTO servers VALUES ($1, 0, 0) ON CONFLICT (guild_id) DO UPDATE SET has_bot = 0",
        values![guild],
    );
}

/// Gives the shard's servers that had Parlor and are not among `guilds`: they removed it while it was offline.
pub async fn remove_others(store: &mut Store, shard: Shard, guilds: &[GuildId]) -> Result<Vec<GuildId>> {
    let sql = "UPDATE servers SET has_bot = 0
               WHERE has_bot = 1 AND (guild_id >> 22) % $2 = $1 AND guild_id NOT IN (SELECT value FROM json_each($3))
               RETURNING guild_id";
    store.all(sql, values![shard.index, shard.count, list(guilds)]).await
}

pub fn note_user_install(store: &mut Store, guild: GuildId) {
    let sql = "INSERT INTO servers VALUES ($1, 0, 1)
               ON CONFLICT (guild_id) DO UPDATE SET has_user_installs = 1 WHERE servers.has_user_installs = 0";
    store.queue(sql, values![guild]);
}

pub async fn is_abandoned(store: &mut Store, guild: GuildId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM servers WHERE guild_id = $1 AND has_bot = 0 AND has_user_installs = 0)";
    store.one(sql, values![guild]).await
}

pub fn forget(store: &mut Store, guild: GuildId) {
    store.queue("DELETE FROM servers WHERE guild_id = $1", values![guild]);
}
