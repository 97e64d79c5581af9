//! The server, if any, in which the commands were last registered instead of everywhere.

use super::{Result, Store};
use crate::chat::GuildId;

impl Store {
    pub async fn registered_server(&mut self) -> Result<Option<GuildId>> {
        Ok(sqlx::query_scalar("SELECT guild_id FROM registration").fetch_optional(self.connection().await?).await?)
    }

    pub async fn set_registered_server(&mut self, guild: Option<GuildId>) -> Result<()> {
        let sql = "DELETE FROM registration; INSERT INTO registration SELECT $1 WHERE $1 IS NOT NULL";
        sqlx::query(sql).bind(guild).execute(self.connection().await?).await?;
        Ok(())
    }
}
