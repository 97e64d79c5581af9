//! The server, if any, in which the commands were last registered instead of everywhere.

use super::{Result, Store};
use crate::chat::GuildId;
use crate::values;

impl Store {
    pub async fn registered_server(&mut self) -> Result<Option<GuildId>> {
        self.optional("SELECT guild_id FROM registration", values![]).await
    }

    pub async fn set_registered_server(&mut self, guild: Option<GuildId>) -> Result<()> {
        let sql = "DELETE FROM registration; INSERT INTO registration SELECT $1 WHERE $1 IS NOT NULL";
        self.queue(sql, values![guild]);
        self.send_queued().await
    }
}
