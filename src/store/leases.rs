//! How the processes on one PostgreSQL database share the shards. Each change is one statement, and every time is the
//! server's, so that neither a paused process nor a wrong clock holds up the others.

use std::time::Duration;

use super::value::list;
use super::{Result, Store};
use crate::chat::{GuildId, Shard};
use crate::values;

/// A process and its shards are given up for lost this long after it last renewed them.
pub const LEASE: Duration = Duration::from_secs(10);

/// One run of the bot. It is random, and never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProcessId(pub i64);

/// A process that is alive.
pub struct Process {
    pub id: ProcessId,
    pub application: u64,
    /// A hash of the commands that it registers.
    pub commands: i64,
}

pub struct Lease {
    pub shard: u32,
    /// None once it has been released or has expired.
    pub holder: Option<ProcessId>,
}

/// Some of so many shards.
#[derive(Clone, Debug)]
pub struct ShardSet {
    pub count: u32,
    pub indexes: Vec<u32>,
}

impl ShardSet {
    pub fn all(count: u32) -> ShardSet {
        ShardSet { count, indexes: (0..count).collect() }
    }

    pub fn has(&self, guild: Option<GuildId>) -> bool {
        self.indexes.contains(&Shard::of(guild, self.count).index)
    }
}

impl Store {
    pub async fn live_processes(&mut self) -> Result<Vec<Process>> {
        let rows =
            self.all("SELECT id, application, commands FROM processes WHERE expires_at > now()", values![]).await?;
        let process = |(id, application, commands)| Process { id: ProcessId(id), application, commands };
        Ok(rows.into_iter().map(process).collect())
    }

    /// Makes a lease for each shard. Sessions that were for another number of shards cannot be resumed.
    pub async fn set_shard_count(&mut self, count: u32, application: u64) -> Result<()> {
        self.queue(
            "DELETE FROM leases WHERE shards <> $1 OR application <> $3;
             INSERT INTO leases (shard, shards, application) SELECT value, $1, $3 FROM json_each($2) ON CONFLICT DO NOTHING",
            values![count, list(0..count), application],
        );
        self.send_queued().await
    }

    /// In order of shard.
    pub async fn leases(&mut self) -> Result<Vec<Lease>> {
        let sql = "SELECT shard, CASE WHEN expires_at > now() THEN process_id END FROM leases ORDER BY shard";
        let rows: Vec<(u32, Option<i64>)> = self.all(sql, values![]).await?;
        Ok(rows.into_iter().map(|(shard, holder)| Lease { shard, holder: holder.map(ProcessId) }).collect())
    }

    /// Renews the process and each of these shards that nobody else has taken, with its gateway session.
    pub async fn renew(&mut self, process: &Process, sessions: Vec<(u32, Option<String>)>) -> Result<()> {
        self.queue(
            "INSERT INTO processes VALUES ($1, $2, $3, now() + $4 * interval '1 second')
             ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at",
            values![process.id.0, process.application, process.commands, LEASE.as_secs()],
        );
        for (shard, session) in sessions {
            let sql = "UPDATE leases SET expires_at = now() + $4 * interval '1 second', session = $3, saved_at = now()
                       WHERE shard = $1 AND process_id = $2";
            self.queue(sql, values![shard, process.id.0, session, LEASE.as_secs()]);
        }
        self.send_queued().await
    }

    /// None if somebody else has it. Otherwise any session that its last holder left while a live process was running.
    /// An older one may come from a backup, and only a new session says which servers Parlor is in.
    pub async fn take_lease(&mut self, shard: u32, process: ProcessId) -> Result<Option<Option<String>>> {
        let sql = "UPDATE leases SET process_id = $2, expires_at = now() + $3 * interval '1 second'
                   WHERE shard = $1 AND (expires_at <= now() OR process_id = $2)
                   RETURNING CASE WHEN saved_at > (SELECT min(started_at) FROM processes WHERE expires_at > now())
                             THEN session END";
        self.optional(sql, values![shard, process.0, LEASE.as_secs()]).await
    }

    pub async fn release_lease(&mut self, shard: u32, process: ProcessId, session: Option<String>) -> Result<()> {
        let sql = "UPDATE leases SET process_id = NULL, expires_at = now(), session = $3, saved_at = now()
                   WHERE shard = $1 AND process_id = $2";
        self.change(sql, values![shard, process.0, session]).await.map(drop)
    }

    /// Also forgets the processes that were killed.
    pub async fn remove_process(&mut self, process: ProcessId) -> Result<()> {
        self.change("DELETE FROM processes WHERE id = $1 OR expires_at < now()", values![process.0]).await.map(drop)
    }

    /// For something that only one process may do in so much time. False if it is another's turn.
    pub async fn take_turn(&mut self, name: &str, length: Duration) -> Result<bool> {
        let sql = "INSERT INTO turns VALUES ($1, now() + $2 * interval '1 second')
                   ON CONFLICT (name) DO UPDATE SET ends_at = excluded.ends_at WHERE turns.ends_at <= now()";
        Ok(self.change(sql, values![name, length.as_secs_f64()]).await? > 0)
    }

    /// Ends this process's turn after so long instead.
    pub async fn end_turn(&mut self, name: &str, after: Duration) -> Result<()> {
        let sql = "UPDATE turns SET ends_at = now() + $2 * interval '1 second' WHERE name = $1";
        self.change(sql, values![name, after.as_secs_f64()]).await.map(drop)
    }
}
