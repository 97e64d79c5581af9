//! What a server's managers have allowed and switched off.

use super::{Result, Store};
use crate::chat::{ChannelId, GuildId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HouseRules {
    /// Empty allows every channel.
    pub channels: Vec<ChannelId>,
    /// Commands' names.
    pub switched_off: Vec<String>,
}

impl Store {
    pub async fn house_rules(&mut self, guild: GuildId) -> Result<HouseRules> {
        let query = sqlx::query_as(
            "SELECT channel_id, NULL FROM allowed_channels WHERE guild_id = $1
             UNION ALL SELECT NULL, feature FROM switched_off WHERE guild_id = $1",
        );
        let mut rules = HouseRules::default();
        let rows: Vec<(Option<ChannelId>, Option<String>)> = query.bind(guild).fetch_all(&mut self.connection).await?;
        for (channel, feature) in rows {
            rules.channels.extend(channel);
            rules.switched_off.extend(feature);
        }
        Ok(rules)
    }

    pub async fn set_house_rules(&mut self, guild: GuildId, rules: &HouseRules) -> Result<()> {
        sqlx::query("DELETE FROM allowed_channels WHERE guild_id = $1; DELETE FROM switched_off WHERE guild_id = $1")
            .bind(guild)
            .execute(&mut self.connection)
            .await?;
        for channel in &rules.channels {
            let insert = sqlx::query("INSERT INTO allowed_channels VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(guild).bind(channel).execute(&mut self.connection).await?;
        }
        for feature in &rules.switched_off {
            let insert = sqlx::query("INSERT INTO switched_off VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(guild).bind(feature).execute(&mut self.connection).await?;
        }
        Ok(())
    }
}
