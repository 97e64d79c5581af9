//! What Parlor keeps about itself: where its commands are, and the heartbeat that measures downtime.

use std::time::Duration;

use super::{Result, Store};
use crate::chat::{GuildId, InteractionId, Time};
use crate::session::Downtime;

/// Past this, Discord neither redelivers an interaction nor honours its token.
const RECEIPT_LIFE: Duration = Duration::from_secs(20 * 60);

impl Store {
    /// The server in which the commands were last registered instead of everywhere.
    pub async fn registered_server(&mut self) -> Result<Option<GuildId>> {
        Ok(sqlx::query_scalar("SELECT guild_id FROM registration").fetch_optional(&mut self.connection).await?)
    }

    pub async fn set_registered_server(&mut self, guild: Option<GuildId>) -> Result<()> {
        let sql = "DELETE FROM registration; INSERT INTO registration SELECT $1 WHERE $1 IS NOT NULL";
        sqlx::query(sql).bind(guild).execute(&mut self.connection).await?;
        Ok(())
    }

    /// Records that moves can be taken. A silence longer than `tolerance` was an outage.
    pub async fn beat(&mut self, now: Time, tolerance: Duration) -> Result<Downtime> {
        let (total, ended): (i64, Time) = sqlx::query_as(
            "UPDATE uptime SET
                 downtime = downtime + CASE WHEN alive_at < $2 THEN $1 - alive_at ELSE 0 END,
                 resumed_at = CASE WHEN alive_at < $2 THEN $1 ELSE resumed_at END,
                 alive_at = $1
             RETURNING downtime, resumed_at",
        )
        .bind(now)
        .bind(now - tolerance)
        .fetch_one(&mut self.connection)
        .await?;
        sqlx::query("DELETE FROM receipts WHERE interaction_id < $1")
            .bind(InteractionId::first_at(now - RECEIPT_LIFE))
            .execute(&mut self.connection)
            .await?;
        Ok(Downtime { total: Duration::from_millis(total.unsigned_abs()), ended })
    }
}
