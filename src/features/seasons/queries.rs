//! The table `season_channels`.

use crate::chat::{ChannelId, GuildId, Language};
use crate::features::scores::Season;
use crate::store::{Result, Store};

pub const SERVER_DATA: &[&str] = &["DELETE FROM season_channels WHERE guild_id = $1"];

/// Gives the channel's count of games in the season. Those where Parlor cannot post count as one channel.
pub async fn count_game(
    store: &mut Store,
    guild: GuildId,
    season: Season,
    channel: Option<ChannelId>,
    language: Language,
) -> Result<i64> {
    let query = sqlx::query_scalar(
        "INSERT INTO season_channels VALUES ($1, $2, coalesce($3, 0), 1, $4, 0)
         ON CONFLICT DO UPDATE SET games = games + 1, language = excluded.language RETURNING games",
    );
    Ok(query.bind(guild).bind(season.0).bind(channel).bind(language.tag()).fetch_one(store.connection().await?).await?)
}

pub async fn oldest_open(store: &mut Store, guild: GuildId) -> Result<Option<Season>> {
    let query = sqlx::query_scalar("SELECT min(season) FROM season_channels WHERE guild_id = $1 AND NOT is_over");
    let season: Option<i32> = query.bind(guild).fetch_one(store.connection().await?).await?;
    Ok(season.map(Season))
}

/// Marks it over and forgets earlier ones. Gives the channels that Parlor can post in, the busiest first.
pub async fn end(store: &mut Store, guild: GuildId, season: Season) -> Result<Vec<ChannelId>> {
    let query = sqlx::query_scalar(
        "DELETE FROM season_channels WHERE guild_id = $1 AND season < $2;
         UPDATE season_channels SET is_over = 1 WHERE guild_id = $1 AND season = $2;
         SELECT channel_id FROM season_channels WHERE guild_id = $1 AND season = $2 AND channel_id <> 0 ORDER BY games DESC",
    );
    Ok(query.bind(guild).bind(season.0).fetch_all(store.connection().await?).await?)
}

/// With the language of its busiest channel.
pub async fn last_ended(store: &mut Store, guild: GuildId) -> Result<Option<(Season, Language)>> {
    let query = sqlx::query_as(
        "SELECT season, language FROM season_channels WHERE guild_id = $1 AND is_over ORDER BY games DESC LIMIT 1",
    );
    let row: Option<(i32, String)> = query.bind(guild).fetch_optional(store.connection().await?).await?;
    Ok(row.map(|(season, tag)| (Season(season), Language::tagged(&tag).unwrap_or_default())))
}
