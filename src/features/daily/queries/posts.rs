//! Where and when each server has its morning post.

use crate::chat::{ChannelId, GuildId, Language};
use crate::store::{Result, Store};
use crate::values;

#[derive(Clone, Copy)]
pub struct Post {
    pub channel: ChannelId,
    /// In UTC.
    pub hour: u32,
    /// For a server that has chosen none.
    pub language: Language,
}

pub async fn post(store: &mut Store, guild: GuildId) -> Result<Option<Post>> {
    let sql = "SELECT channel_id, hour, language FROM daily_posts WHERE guild_id = $1";
    let row: Option<(ChannelId, u32, String)> = store.optional(sql, values![guild]).await?;
    Ok(row.map(|(channel, hour, tag)| Post { channel, hour, language: Language::tagged(&tag).unwrap_or_default() }))
}

pub fn save_post(store: &mut Store, guild: GuildId, post: Post) {
    let sql = "INSERT INTO daily_posts VALUES ($1, $2, $3, $4)
               ON CONFLICT (guild_id) DO UPDATE SET channel_id = $2, hour = $3, language = $4";
    store.queue(sql, values![guild, post.channel, post.hour, post.language.tag()]);
}

pub fn delete_post(store: &mut Store, guild: GuildId) {
    store.queue("DELETE FROM daily_posts WHERE guild_id = $1", values![guild]);
}
