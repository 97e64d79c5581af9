//! Where and when each server has its morning post.

use crate::chat::{ChannelId, GuildId, Language};
use crate::store::{Result, Store};

#[derive(Clone, Copy)]
pub struct Post {
    pub channel: ChannelId,
    /// In UTC.
    pub hour: u32,
    /// For a server that has chosen none.
    pub language: Language,
}

pub async fn post(store: &mut Store, guild: GuildId) -> Result<Option<Post>> {
    let query = sqlx::query_as("SELECT channel_id, hour, language FROM daily_posts WHERE guild_id = $1").bind(guild);
    let row: Option<(ChannelId, u32, String)> = query.fetch_optional(store.connection().await?).await?;
    Ok(row.map(|(channel, hour, tag)| Post { channel, hour, language: Language::tagged(&tag).unwrap_or_default() }))
}

pub async fn save_post(store: &mut Store, guild: GuildId, post: Post) -> Result<()> {
    let query = sqlx::query("REPLACE INTO daily_posts VALUES ($1, $2, $3, $4)");
    query
        .bind(guild)
        .bind(post.channel)
        .bind(post.hour)
        .bind(post.language.tag())
        .execute(store.connection().await?)
        .await?;
    Ok(())
}

pub async fn delete_post(store: &mut Store, guild: GuildId) -> Result<()> {
    sqlx::query("DELETE FROM daily_posts WHERE guild_id = $1").bind(guild).execute(store.connection().await?).await?;
    Ok(())
}
