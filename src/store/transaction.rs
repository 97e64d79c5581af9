//! Transactions, undoing one job within them, and writes that are queued to go together.
//!
//! Each trip to the database costs far more than the work done there. So a job that only queues
//! writes makes no trip at all: its rows go with the commit, or ahead of the next query.

use std::collections::HashSet;

use serde_json::Value;
use sqlx::{AssertSqlSafe, SqliteConnection};

use super::{Result, Store};
use crate::chat::InteractionId;

pub(super) struct QueuedWrite {
    statement: &'static str,
    row: Value,
}

/// The point that [`Store::undo`] returns to.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    None,
    /// The job has not reached the database, and this many queued writes are from earlier jobs.
    InQueue(usize),
    Savepoint,
}

impl Store {
    /// For one query, which sees every write that was queued before it.
    pub async fn connection(&mut self) -> Result<&mut SqliteConnection> {
        if let Mark::InQueue(earlier) = self.mark {
            self.send_queued(earlier, "SAVEPOINT mark").await?;
            self.mark = Mark::Savepoint;
        }
        if !self.queued.is_empty() {
            self.send_queued(self.queued.len(), "").await?;
        }
        self.trips += 1;
        Ok(&mut self.connection)
    }

    /// `statement` will run once, with `$1` as a JSON array of all the rows queued for it, in order.
    /// Statements run in the order in which each was first queued.
    pub fn queue(&mut self, statement: &'static str, row: Value) {
        self.queued.push(QueuedWrite { statement, row });
    }

    /// Takes the write lock at once: a transaction that reads first can fail to get it later. The same
    /// trip finds which of the batch's interactions have been seen before.
    pub async fn begin(&mut self, interactions: &[InteractionId]) -> Result<HashSet<InteractionId>> {
        let query = sqlx::query_scalar(
            "BEGIN IMMEDIATE; SELECT interaction_id FROM json_each($1) CROSS JOIN receipts ON interaction_id = value",
        );
        let ids: Vec<i64> = interactions.iter().map(|id| id.0.cast_signed()).collect();
        Ok(query.bind(serde_json::to_string(&ids)?).fetch_all(self.connection().await?).await?.into_iter().collect())
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.mark = Mark::None;
        self.send_queued(self.queued.len(), "COMMIT").await
    }

    /// SQLite has often rolled back already, which is why this cannot fail.
    pub async fn roll_back(&mut self) {
        self.mark = Mark::None;
        self.queued.clear();
        if let Err(error) = self.send_queued(0, "ROLLBACK").await {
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
                self.send_queued(0, "ROLLBACK TO mark").await?;
            }
        }
        Ok(())
    }

    /// How many times the database has been called on.
    pub fn trips(&self) -> u64 {
        self.trips
    }

    /// Sends the first `count` queued writes and then `last`, in one trip.
    async fn send_queued(&mut self, count: usize, last: &str) -> Result<()> {
        let mut statements: Vec<(&str, Vec<Value>)> = Vec::new();
        for QueuedWrite { statement, row } in self.queued.drain(..count) {
            match statements.iter_mut().find(|(known, _)| *known == statement) {
                Some((_, rows)) => rows.push(row),
                None => statements.push((statement, vec![row])),
            }
        }
        let numbered = statements.iter().zip(1..).map(|((sql, _), number)| sql.replace("$1", &format!("${number}")));
        let sql = numbered.chain([last.to_owned()]).collect::<Vec<_>>().join(";\n");
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for (_, rows) in &statements {
            query = query.bind(serde_json::to_string(rows)?);
        }
        self.trips += 1;
        query.execute(&mut self.connection).await?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Location;

    const INSERT: &str = "INSERT INTO registration SELECT value FROM json_each($1)";

    async fn stored(store: &mut Store) -> Vec<i64> {
        let query = sqlx::query_scalar("SELECT guild_id FROM registration ORDER BY rowid");
        query.fetch_all(store.connection().await.unwrap()).await.unwrap()
    }

    #[tokio::test]
    async fn undo_drops_only_the_current_jobs_writes_whether_or_not_they_were_sent() {
        let store = &mut Store::open(&Location::Memory).await.unwrap();
        store.begin(&[]).await.unwrap();
        for (number, is_read, is_undone) in [(1, false, false), (2, false, true), (3, true, true), (4, true, false)] {
            store.mark();
            store.queue(INSERT, number.into());
            if is_read {
                assert_eq!(stored(store).await.last(), Some(&number));
            }
            store.queue(INSERT, (number * 10).into());
            if is_undone {
                store.undo().await.unwrap();
            }
        }
        store.commit().await.unwrap();
        assert_eq!(stored(store).await, [1, 10, 4, 40]);
    }

    #[tokio::test]
    async fn a_rollback_drops_queued_writes() {
        let store = &mut Store::open(&Location::Memory).await.unwrap();
        store.begin(&[]).await.unwrap();
        store.queue(INSERT, 1.into());
        store.roll_back().await;
        assert_eq!(stored(store).await, [0; 0]);
    }
}
