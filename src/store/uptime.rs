//! For each shard, when its moves could last be taken, and for how long in all they could not.

use std::time::Duration;

use super::{Result, Store};
use crate::chat::{Shard, Time};

/// A server's downtime is the sum over every shard that it has ever been on.
#[derive(Clone, Copy, Debug)]
pub struct ShardDowntime {
    pub shard: Shard,
    pub total: Duration,
    /// When the latest outage ended.
    pub ended: Time,
}

impl Store {
    /// Takes this many shards into use, as of when the last that were in use stopped.
    pub async fn use_shards(&mut self, count: u32) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO uptime (shard, shards, alive_at, downtime, resumed_at)
             SELECT value, $2, (SELECT min(alive_at) FROM uptime), 0, 0 FROM json_each($1) WHERE true
             ON CONFLICT DO UPDATE SET alive_at = coalesce(alive_at, excluded.alive_at);
             UPDATE uptime SET alive_at = NULL WHERE shards <> $2",
        );
        let indexes = serde_json::to_string(&Vec::from_iter(0..count))?;
        query.bind(indexes).bind(count).execute(self.connection().await?).await?;
        Ok(())
    }

    /// None in a database that has never been run.
    pub async fn last_alive(&mut self) -> Result<Option<Time>> {
        Ok(sqlx::query_scalar("SELECT max(alive_at) FROM uptime").fetch_one(self.connection().await?).await?)
    }

    /// Records that the shard's moves can be taken. There has been an outage if `outage` says when one began, or if
    /// this was last recorded over `longest_gap` ago. It counts from whichever of those times is earlier.
    pub async fn save_uptime(
        &mut self,
        shard: Shard,
        now: Time,
        outage: Option<Time>,
        longest_gap: Duration,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE uptime
             SET downtime = downtime + max(0, $3 - max(resumed_at, min(alive_at, coalesce($4, alive_at)))), resumed_at = $3
             WHERE shard = $1 AND shards = $2 AND alive_at IS NOT NULL AND ($4 IS NOT NULL OR alive_at < $5);
             UPDATE uptime SET alive_at = $3 WHERE shard = $1 AND shards = $2",
        );
        let query = query.bind(shard.index).bind(shard.count).bind(now).bind(outage).bind(now - longest_gap);
        query.execute(self.connection().await?).await?;
        Ok(())
    }

    /// Moves the store's own times along with a wall clock that has jumped by this many milliseconds.
    pub async fn follow_clock_jump(&mut self, jump: i64) -> Result<()> {
        let query = sqlx::query(
            "UPDATE clock_jumps SET total = total + $1;
             UPDATE uptime SET alive_at = alive_at + $1, resumed_at = resumed_at + $1;
             UPDATE timers SET due_at = due_at + $1 WHERE NOT is_for_date;
             UPDATE outbox SET created_at = created_at + $1",
        );
        query.bind(jump).execute(self.connection().await?).await?;
        Ok(())
    }

    /// With the sum of the wall clock's jumps.
    pub async fn downtimes(&mut self) -> Result<(Vec<ShardDowntime>, i64)> {
        let query = sqlx::query_as("SELECT shard, shards, downtime, resumed_at, total FROM uptime, clock_jumps");
        let rows: Vec<(u32, u32, i64, Time, i64)> = query.fetch_all(self.connection().await?).await?;
        let downtime = |&(index, count, total, ended, _): &(u32, u32, i64, Time, i64)| ShardDowntime {
            shard: Shard { index, count },
            total: Duration::from_millis(total.unsigned_abs()),
            ended,
        };
        Ok((rows.iter().map(downtime).collect(), rows.first().map_or(0, |&(.., jumps)| jumps)))
    }
}
