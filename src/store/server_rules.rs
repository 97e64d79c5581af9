//! What a server's managers have allowed, switched off and chosen.

use super::{Result, Store};
use crate::chat::{ChannelId, GuildId, Language};
use crate::values;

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
        let sql = "SELECT channel_id, NULL FROM allowed_channels WHERE guild_id = $1
                   UNION ALL SELECT NULL, feature FROM switched_off WHERE guild_id = $1";
        let rows: Vec<(Option<ChannelId>, Option<String>)> = self.all(sql, values![guild]).await?;
        let mut rules = ServerRules::default();
        for (channel, feature) in rows {
            rules.channels.extend(channel);
            rules.switched_off.extend(feature);
        }
        Ok(rules)
    }

    pub fn set_server_rules(&mut self, guild: GuildId, rules: &ServerRules) {
        let sql = "DELETE FROM allowed_channels WHERE guild_id = $1; DELETE FROM switched_off WHERE guild_id = $1";
        self.queue(sql, values![guild]);
        for channel in &rules.channels {
            self.queue("INSERT INTO allowed_channels VALUES ($1, $2) ON CONFLICT DO NOTHING", values![guild, channel]);
        }
        for feature in &rules.switched_off {
            self.queue("INSERT INTO switched_off VALUES ($1, $2) ON CONFLICT DO NOTHING", values![guild, feature]);
        }
    }

    /// None leaves it to the server's locale.
    pub async fn language_of_server(&mut self, guild: GuildId) -> Result<Option<Language>> {
        let sql = "SELECT language FROM server_languages WHERE guild_id = $1";
        Ok(self.optional::<String>(sql, values![guild]).await?.as_deref().and_then(Language::tagged))
    }

    pub fn set_language_of_server(&mut self, guild: GuildId, language: Option<Language>) {
        let sql = "DELETE FROM server_languages WHERE guild_id = $1;
                   INSERT INTO server_languages SELECT $1, $2 WHERE $2 IS NOT NULL";
        self.queue(sql, values![guild, language.map(Language::tag)]);
    }
}
