//! What a server's managers have allowed, switched off and chosen.

use super::{Result, Store};
use crate::chat::{ChannelId, GuildId, Language};

/// Deletes what the store's own tables hold about a server. See [`Store::run_slice`].
pub const SERVER_DATA: &[&str] = &[
    "DELETE FROM members WHERE guild_id = $1 AND user_id IN (SELECT user_id FROM members WHERE guild_id = $1 LIMIT $2)",
    "DELETE FROM allowed_channels WHERE guild_id = $1",
    "DELETE FROM switched_off WHERE guild_id = $1",
    "DELETE FROM server_languages WHERE guild_id = $1",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerRules {
    /// Empty allows every channel.
    pub channels: Vec<ChannelId>,
    /// The names of switches.
    pub switched_off: Vec<String>,
}

impl ServerRules {
    pub fn is_off(&self, switch: &str) -> bool {
        self.switched_off.iter().any(|off| off == switch)
    }
}

impl Store {
    /// Outside servers there are no rules.
    pub async fn server_rules(&mut self, guild: Option<GuildId>) -> Result<ServerRules> {
        let Some(guild) = guild else { return Ok(ServerRules::default()) };
        let query = sqlx::query_as(
            "SELECT channel_id, NULL FROM allowed_channels WHERE guild_id = $1
             UNION ALL SELECT NULL, feature FROM switched_off WHERE guild_id = $1",
        );
        let mut rules = ServerRules::default();
        let rows: Vec<(Option<ChannelId>, Option<String>)> =
            query.bind(guild).fetch_all(self.connection().await?).await?;
        for (channel, feature) in rows {
            rules.channels.extend(channel);
            rules.switched_off.extend(feature);
        }
        Ok(rules)
    }

    pub async fn set_server_rules(&mut self, guild: GuildId, rules: &ServerRules) -> Result<()> {
        sqlx::query("DELETE FROM allowed_channels WHERE guild_id = $1; DELETE FROM switched_off WHERE guild_id = $1")
            .bind(guild)
            .execute(self.connection().await?)
            .await?;
        for channel in &rules.channels {
            let insert = sqlx::query("INSERT INTO allowed_channels VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(guild).bind(channel).execute(self.connection().await?).await?;
        }
        for feature in &rules.switched_off {
            let insert = sqlx::query("INSERT INTO switched_off VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(guild).bind(feature).execute(self.connection().await?).await?;
        }
        Ok(())
    }

    /// None leaves it to the server's locale.
    pub async fn language_of_server(&mut self, guild: GuildId) -> Result<Option<Language>> {
        let query = sqlx::query_scalar("SELECT language FROM server_languages WHERE guild_id = $1").bind(guild);
        let tag: Option<String> = query.fetch_optional(self.connection().await?).await?;
        Ok(tag.as_deref().and_then(Language::tagged))
    }

    pub async fn set_language_of_server(&mut self, guild: GuildId, language: Option<Language>) -> Result<()> {
        let query = match language {
            Some(language) => sqlx::query(
                "INSERT INTO server_languages VALUES ($1, $2)
                 ON CONFLICT (guild_id) DO UPDATE SET language = excluded.language",
            )
            .bind(guild)
            .bind(language.tag()),
            None => sqlx::query("DELETE FROM server_languages WHERE guild_id = $1").bind(guild),
        };
        query.execute(self.connection().await?).await?;
        Ok(())
    }
}
