//! The table `season_channels`.

use crate::chat::{ChannelId, GuildId, Language};
use crate::features::scores::Season;
use crate::store::{Result, Store};
use crate::values;

pub const SERVER_DATA: &[&str] = &["DELETE FROM season_channels WHERE guild_id = $1"];

/// Gives the channel's count of games in the season. Those where Parlor cannot post count as one channel.
pub async fn count_game(
    store: &mut Store,
    guild: GuildId,
    season: Season,
    channel: Option<ChannelId>,
    language: Language,
) -> Result<i64> {
    let sql = "INSERT INTO season_channels VALUES ($1, $2, coalesce($3, 0), 1, $4, 0)
               ON CONFLICT (guild_id, season, channel_id) DO UPDATE SET games = season_channels.games + 1, language = $4
               RETURNING games";
    store.one(sql, values![guild, season.0, channel, language.tag()]).await
}

pub async fn oldest_open(store: &mut Store, guild: GuildId) -> Result<Option<Season>> {
    let sql = "SELECT min(season) FROM season_channels WHERE guild_id = $1 AND is_over = 0";
    Ok(store.one::<Option<i32>>(sql, values![guild]).await?.map(Season))
}

/// Marks it over and forgets earlier ones. Gives the channels that Parlor can post in, the busiest first.
pub async fn end(store: &mut Store, guild: GuildId, season: Season) -> Result<Vec<ChannelId>> {
    let sql = "DELETE FROM season_channels WHERE guild_id = $1 AND season < $2;
               UPDATE season_channels SET is_over = 1 WHERE guild_id = $1 AND season = $2";
    store.queue(sql, values![guild, season.0]);
    let sql = "SELECT channel_id FROM season_channels WHERE guild_id = $1 AND season = $2 AND channel_id <> 0
               ORDER BY games DESC, channel_id";
    store.all(sql, values![guild, season.0]).await
}

/// With the language of its busiest channel.
pub async fn last_ended(store: &mut Store, guild: GuildId) -> Result<Option<(Season, Language)>> {
    let sql = "SELECT season, language FROM season_channels WHERE guild_id = $1 AND is_over = 1
               ORDER BY games DESC, channel_id LIMIT 1";
    let row: Option<(i32, String)> = store.optional(sql, values![guild]).await?;
    Ok(row.map(|(season, tag)| (Season(season), Language::tagged(&tag).unwrap_or_default())))
}
