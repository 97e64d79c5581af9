//! When moves could last be taken, and for how long in all they could not.

use std::time::Duration;

use super::{Result, Store};
use crate::chat::{Downtime, Time};

impl Store {
    /// Records that moves can be taken. If that was last recorded over `longest_gap` ago, the gap was downtime.
    pub async fn save_uptime(&mut self, now: Time, longest_gap: Duration) -> Result<Downtime> {
        let (total, ended): (i64, Time) = sqlx::query_as(
            "UPDATE uptime SET
                 downtime = downtime + CASE WHEN alive_at < $2 THEN $1 - alive_at ELSE 0 END,
                 resumed_at = CASE WHEN alive_at < $2 THEN $1 ELSE resumed_at END,
                 alive_at = $1
             RETURNING downtime, resumed_at",
        )
        .bind(now)
        .bind(now - longest_gap)
        .fetch_one(self.connection().await?)
        .await?;
        Ok(Downtime { total: Duration::from_millis(total.unsigned_abs()), ended })
    }
}
