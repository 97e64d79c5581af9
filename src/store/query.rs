//! Running SQL. It is written once, in what SQLite and PostgreSQL have in common: see `docs/architecture.md`.

use super::row::{FromRow, Row};
use super::value::Value;
use super::{Connection, Error, Result, Store};

impl Store {
    pub async fn all<T: FromRow>(&mut self, sql: &'static str, values: Vec<Value>) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.for_each(sql, values, async |row| T::from_row(row).map(|row| rows.push(row))).await?;
        Ok(rows)
    }

    /// For a query that gives at most one row.
    pub async fn optional<T: FromRow>(&mut self, sql: &'static str, values: Vec<Value>) -> Result<Option<T>> {
        Ok(self.all(sql, values).await?.pop())
    }

    pub async fn one<T: FromRow>(&mut self, sql: &'static str, values: Vec<Value>) -> Result<T> {
        self.optional(sql, values).await?.ok_or_else(|| Error::Database("a row is missing".into()))
    }

    /// Gives how many rows it changed. Where that does not matter, [`Store::queue`] saves the trip.
    pub async fn change(&mut self, sql: &'static str, values: Vec<Value>) -> Result<u64> {
        self.for_each(sql, values, async |_| Ok(())).await
    }

    /// Runs one statement, which sees every write that was queued before it. Only one row is in memory at a time.
    pub(super) async fn for_each(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
        use_row: impl AsyncFnMut(Row) -> Result<()>,
    ) -> Result<u64> {
        self.prepare_for(sql).await?;
        self.trips += 1;
        match &mut self.connection {
            Connection::Sqlite(sqlite) => sqlite.query(sql, &values, use_row).await,
            Connection::Postgres(postgres) => postgres.query(sql, values, use_row).await,
        }
    }
}
