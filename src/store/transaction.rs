//! Transactions, undoing one job within them, and writes that are queued to go together.
//!
//! A trip to a database server costs far more than the work done there. So a job that only queues
//! writes makes no trip at all: they go with the commit, or ahead of the next query.

use super::value::Value;
use super::{Connection, Error, Result, Store};
use crate::chat::UserId;
use crate::values;

/// People who share a slot only make each other wait now and then, and a slot names nobody.
const LOCK_SLOTS: u64 = 1_000_003;

pub struct Write {
    pub sql: &'static str,
    pub values: Vec<Value>,
}

/// The point that [`Store::undo`] returns to.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    None,
    /// The job has written nothing to the database, and this many queued writes are from earlier jobs.
    InQueue(usize),
    Savepoint,
}

impl Store {
    /// `sql` is one or more statements that give no rows. Writes are made in the order in which they were queued.
    pub fn queue(&mut self, sql: &'static str, values: Vec<Value>) {
        self.queued.push(Write { sql, values });
    }

    /// The transaction sees the database as it stands now. If another process changes a row that this one also
    /// changes, one of the two fails with [`Error::Conflict`].
    pub async fn begin(&mut self) -> Result<()> {
        self.trips += 1;
        match &mut self.connection {
            // A transaction that reads first can fail to get the write lock later.
            Connection::Sqlite(sqlite) => {
                sqlite.run("BEGIN IMMEDIATE", &[]).map_err(|error| Error::Unavailable(error.into()))
            }
            Connection::Postgres(postgres) => postgres.begin("BEGIN ISOLATION LEVEL REPEATABLE READ").await,
        }
    }

    /// Makes two transactions that concern one person conflict, even if they change no row in common.
    pub fn lock_person(&mut self, user: UserId) {
        if self.is_shared() {
            let sql = "INSERT INTO person_locks VALUES ($1) ON CONFLICT (slot) DO UPDATE SET slot = excluded.slot";
            self.queue(sql, values![user.0 % LOCK_SLOTS]);
        }
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.mark = Mark::None;
        self.send_queued().await?;
        self.trips += 1;
        match &mut self.connection {
            Connection::Sqlite(sqlite) => sqlite.run("COMMIT", &[]),
            Connection::Postgres(postgres) => postgres.commit().await,
        }
    }

    /// The database has often rolled back already, which is why this cannot fail.
    pub async fn roll_back(&mut self) {
        self.mark = Mark::None;
        self.queued.clear();
        let rolled_back = match &mut self.connection {
            Connection::Sqlite(sqlite) => sqlite.run("ROLLBACK", &[]),
            Connection::Postgres(postgres) => postgres.roll_back().await,
        };
        if let Err(error) = rolled_back {
            tracing::debug!(%error, "nothing to roll back");
        }
    }

    pub fn mark(&mut self) {
        self.mark = Mark::InQueue(self.queued.len());
    }

    /// Drops every write since the last [`Store::mark`], whether queued or made.
    pub async fn undo(&mut self) -> Result<()> {
        match self.mark {
            Mark::None => {}
            Mark::InQueue(earlier) => self.queued.truncate(earlier),
            Mark::Savepoint => {
                self.queued.clear();
                self.use_savepoint("ROLLBACK TO mark").await?;
            }
        }
        Ok(())
    }

    /// How many times the database has been called on.
    pub fn trips(&self) -> u64 {
        self.trips
    }

    /// Outside a transaction, there is no commit for them to go with.
    pub async fn send_queued(&mut self) -> Result<()> {
        self.send_first(self.queued.len()).await
    }

    /// Sends the queued writes, with a savepoint ahead of the job's own first write.
    pub(super) async fn prepare_for(&mut self, query: &str) -> Result<()> {
        if let Mark::InQueue(earlier) = self.mark {
            self.send_first(earlier).await?;
            self.mark = Mark::InQueue(0);
            if !self.queued.is_empty() || !query.starts_with("SELECT") {
                self.use_savepoint("SAVEPOINT mark").await?;
                self.mark = Mark::Savepoint;
            }
        }
        self.send_queued().await
    }

    async fn send_first(&mut self, count: usize) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        self.trips += 1;
        let mut writes = self.queued.drain(..count);
        match &mut self.connection {
            Connection::Sqlite(sqlite) => writes.try_for_each(|write| sqlite.run(write.sql, &write.values)),
            Connection::Postgres(postgres) => postgres.write(writes).await,
        }
    }

    async fn use_savepoint(&mut self, sql: &'static str) -> Result<()> {
        self.trips += 1;
        match &mut self.connection {
            Connection::Sqlite(sqlite) => sqlite.run(sql, &[]),
            Connection::Postgres(postgres) => postgres.use_savepoint(sql).await,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::scratch::Scratch;

    const INSERT: &str = "INSERT INTO registration VALUES ($1)";

    async fn stored(store: &mut Store) -> Vec<i64> {
        store.all("SELECT guild_id FROM registration ORDER BY guild_id", values![]).await.unwrap()
    }

    #[tokio::test]
    async fn undo_drops_only_the_current_jobs_writes_whether_or_not_they_were_sent() {
        let scratch = Scratch::new();
        let store = &mut scratch.open().await;
        store.begin().await.unwrap();
        for (number, is_read, is_undone) in [(2, false, true), (3, true, true), (1, false, false), (4, true, false)] {
            store.mark();
            store.queue(INSERT, values![number]);
            if is_read {
                assert!(stored(store).await.contains(&number));
            }
            store.queue(INSERT, values![number * 10]);
            if is_undone {
                store.undo().await.unwrap();
            }
        }
        store.mark();
        assert_eq!(store.change("DELETE FROM registration", values![]).await.unwrap(), 4);
        store.undo().await.unwrap();
        store.commit().await.unwrap();
        assert_eq!(stored(store).await, [1, 4, 10, 40]);
    }

    #[tokio::test]
    async fn a_rollback_drops_writes_whether_or_not_they_were_sent() {
        let scratch = Scratch::new();
        let store = &mut scratch.open().await;
        for _ in 0..2 {
            store.begin().await.unwrap();
            store.queue(INSERT, values![1]);
            assert_eq!(stored(store).await, [1]);
            store.queue(INSERT, values![2]);
            store.roll_back().await;
            assert_eq!(stored(store).await, [0; 0]);
        }
    }

    #[tokio::test]
    async fn text_that_looks_like_sql_stays_text() {
        let scratch = Scratch::new();
        let (store, name) = (&mut scratch.open().await, r#"'); DROP TABLE pets; -- $1 $body$ \u0000 \ "é🎲"#);
        store.queue("INSERT INTO members (guild_id, user_id, name) VALUES (1, $1, $2)", values![i64::MAX, name]);
        let found: i64 = store.one("SELECT user_id FROM members WHERE name = $1", values![name]).await.unwrap();
        assert_eq!(found, i64::MAX);
    }
}
