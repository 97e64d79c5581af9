//! For each shard, when its moves could last be taken, and for how long in all they could not.

use std::time::Duration;

use super::{Result, Store, list};
use crate::chat::{Shard, Time};
use crate::values;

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
    pub fn use_shards(&mut self, count: u32) {
        let sql = "INSERT INTO uptime (shard, shards, alive_at, downtime, resumed_at)
                   SELECT value, $2, (SELECT min(alive_at) FROM uptime), 0, 0 FROM json_each($1)
                   WHERE value NOT IN (SELECT shard FROM uptime WHERE shards = $2 AND alive_at IS NOT NULL)
                   ON CONFLICT (shards, shard) DO UPDATE SET alive_at = excluded.alive_at;
                   UPDATE uptime SET alive_at = NULL WHERE shards <> $2 AND alive_at IS NOT NULL";
        self.queue(sql, values![list(0..count), count]);
    }

    /// None in a database that has never been run.
    pub async fn last_alive(&mut self) -> Result<Option<Time>> {
        self.one("SELECT max(alive_at) FROM uptime", values![]).await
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
        let sql = "SELECT alive_at, resumed_at FROM uptime WHERE shard = $1 AND shards = $2 AND alive_at IS NOT NULL";
        let saved: Option<(Time, Time)> = self.optional(sql, values![shard.index, shard.count]).await?;
        if let Some((alive, resumed)) = saved.filter(|&(alive, _)| outage.is_some() || alive < now - longest_gap) {
            let lost = now.since(outage.unwrap_or(alive).min(alive).max(resumed));
            let sql = "UPDATE uptime SET downtime = downtime + $4, resumed_at = $3 WHERE shard = $1 AND shards = $2";
            self.queue(sql, values![shard.index, shard.count, now, lost.as_millis() as i64]);
        }
        self.queue(
            "UPDATE uptime SET alive_at = $3 WHERE shard = $1 AND shards = $2",
            values![shard.index, shard.count, now],
        );
        Ok(())
    }

    /// Moves the store's own times along with a wall clock that has jumped by this many milliseconds.
    pub fn follow_clock_jump(&mut self, jump: i64) {
        let sql = "UPDATE clock_jumps SET total = total + $1;
                   UPDATE uptime SET alive_at = alive_at + $1, resumed_at = resumed_at + $1;
                   UPDATE timers SET due_at = due_at + $1 WHERE is_for_date = 0;
                   UPDATE outbox SET created_at = created_at + $1";
        self.queue(sql, values![jump]);
    }

    /// With the sum of the wall clock's jumps.
    pub async fn downtimes(&mut self) -> Result<(Vec<ShardDowntime>, i64)> {
        let sql = "SELECT shard, shards, downtime, resumed_at, total FROM uptime, clock_jumps";
        let rows: Vec<(u32, u32, i64, Time, i64)> = self.all(sql, values![]).await?;
        let downtime = |&(index, count, total, ended, _): &(u32, u32, i64, Time, i64)| ShardDowntime {
            shard: Shard { index, count },
            total: Duration::from_millis(total.unsigned_abs()),
            ended,
        };
        Ok((rows.iter().map(downtime).collect(), rows.first().map_or(0, |&(.., jumps)| jumps)))
    }
}
