//! PostgreSQL, through sqlx. A connection that is lost is made again for the next transaction.

pub mod schema;
mod writes;

use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgRow};
use sqlx::{Arguments, AssertSqlSafe, Column, ConnectOptions, Connection, Either, Executor, PgConnection};
use sqlx::{Row as _, TypeInfo};
use tokio::time::{Instant, sleep, timeout};
use url::Url;

use self::writes::WriteFunction;
use super::row::Row;
use super::transaction::Write;
use super::value::{Kind, Value};
use super::{Error, LOCK_TIMEOUT, Result, STATEMENTS_KEPT};

/// A server that has said nothing for this long is taken for lost.
const SILENCE: Duration = LOCK_TIMEOUT.saturating_add(Duration::from_secs(2));
/// The server ends a transaction that stands still for this long, so that a paused process holds no lock.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long to ask whether a commit that got no answer was made.
const DOUBT_TIMEOUT: Duration = Duration::from_secs(5);
const DOUBT_RETRY: Duration = Duration::from_millis(100);

pub struct Postgres {
    options: PgConnectOptions,
    connection: Option<PgConnection>,
    is_in_transaction: bool,
    /// The server's number for the transaction, once it has written.
    transaction_id: Option<String>,
    function: WriteFunction,
}

impl Postgres {
    /// It connects when it is first used.
    pub fn new(url: &Url) -> Result<Postgres> {
        let options = PgConnectOptions::from_url(url)?.statement_cache_capacity(STATEMENTS_KEPT);
        let name = options.get_application_name().unwrap_or("parlor").to_owned();
        let options = options.application_name(&name).disable_statement_logging();
        let function = WriteFunction::default();
        Ok(Postgres { options, connection: None, is_in_transaction: false, transaction_id: None, function })
    }

    pub async fn begin(&mut self, sql: &'static str) -> Result<()> {
        let was_connected = self.connection.is_some();
        match self.run(sql).await {
            // The connection may have ended while it was idle.
            Err(Error::Unavailable(_)) if was_connected => self.run(sql).await?,
            begun => begun?,
        }
        (self.is_in_transaction, self.transaction_id) = (true, None);
        Ok(())
    }

    pub async fn commit(&mut self) -> Result<()> {
        let committed = self.run("COMMIT").await;
        self.is_in_transaction = false;
        match (committed, self.transaction_id.take()) {
            (Err(Error::Unavailable(_)), Some(id)) if self.was_committed(&id).await => {}
            (committed, _) => committed?,
        }
        self.function.note_commit();
        Ok(())
    }

    pub async fn roll_back(&mut self) -> Result<()> {
        self.is_in_transaction = false;
        self.function.note_rollback();
        if self.connection.is_some() { self.run("ROLLBACK").await } else { Ok(()) }
    }

    pub async fn use_savepoint(&mut self, sql: &'static str) -> Result<()> {
        self.function.note_rollback();
        self.run(sql).await
    }

    /// Makes them all in one trip.
    pub async fn write(&mut self, writes: impl Iterator<Item = Write>) -> Result<()> {
        self.connection().await?;
        let argument = self.function.argument(writes);
        if let Some(definition) = self.function.definition_if_outdated() {
            self.run(AssertSqlSafe(definition)).await?;
            self.function.note_defined(self.is_in_transaction);
        }
        self.transaction_id = self.text(writes::CALL, argument).await?;
        Ok(())
    }

    /// Gives how many rows it changed, if it is a write.
    pub async fn query(
        &mut self,
        sql: &str,
        values: Vec<Value>,
        mut use_row: impl AsyncFnMut(Row) -> Result<()>,
    ) -> Result<u64> {
        let query = sqlx::query_with(AssertSqlSafe(without_hints(sql)), arguments(values)?);
        let mut results = self.connection().await?.fetch_many(query);
        let (mut changed, mut columns) = (0, None::<Arc<[String]>>);
        let ended = loop {
            match in_time(results.try_next()).await {
                Ok(Some(Either::Left(done))) => changed = done.rows_affected(),
                Ok(Some(Either::Right(row))) => {
                    let columns =
                        columns.get_or_insert_with(|| row.columns().iter().map(|it| it.name().into()).collect());
                    use_row(Row { columns: Arc::clone(columns), values: read(&row)? }).await?;
                }
                Ok(None) => break Ok(changed),
                Err(error) => break Err(error),
            }
        };
        drop(results);
        self.disconnect_after_fault(ended)
    }

    pub async fn close(self) -> Result<()> {
        let Some(connection) = self.connection else { return Ok(()) };
        in_time(connection.close()).await
    }

    async fn run(&mut self, sql: impl sqlx::SqlSafeStr) -> Result<()> {
        let ran = in_time(sqlx::raw_sql(sql).execute(self.connection().await?)).await;
        self.disconnect_after_fault(ran.map(drop))
    }

    async fn text(&mut self, sql: &'static str, parameter: String) -> Result<Option<String>> {
        let text = in_time(sqlx::query_scalar(sql).bind(parameter).fetch_one(self.connection().await?)).await;
        self.disconnect_after_fault(text)
    }

    async fn was_committed(&mut self, id: &str) -> bool {
        let deadline = Instant::now() + DOUBT_TIMEOUT;
        while Instant::now() < deadline {
            match self.text("SELECT pg_xact_status(CAST($1 AS xid8))", id.to_owned()).await {
                Ok(Some(status)) if status == "in progress" => sleep(DOUBT_RETRY).await,
                Err(Error::Unavailable(_)) => sleep(DOUBT_RETRY).await,
                status => return status.is_ok_and(|status| status.as_deref() == Some("committed")),
            }
        }
        false
    }

    async fn connection(&mut self) -> Result<&mut PgConnection> {
        match self.connection.take() {
            Some(connection) => Ok(self.connection.insert(connection)),
            None if self.is_in_transaction => Err(Error::Unavailable("the connection was lost".into())),
            None => {
                let connected = in_time(self.options.connect()).await;
                let mut connection = connected.map_err(|error| Error::Unavailable(error.into()))?;
                // Every query is written for an index. The planner would scan a table that was small when it last looked.
                let settings = format!(
                    "SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off;
                     SET enable_mergejoin = off; SET jit = off;
                     SET lock_timeout = {}; SET idle_in_transaction_session_timeout = {}",
                    LOCK_TIMEOUT.as_millis(),
                    IDLE_TIMEOUT.as_millis(),
                );
                in_time(sqlx::raw_sql(AssertSqlSafe(settings)).execute(&mut connection)).await?;
                self.function = WriteFunction::default();
                Ok(self.connection.insert(connection))
            }
        }
    }

    /// A new connection also forgets the statements that a newer release's migration has outdated.
    fn disconnect_after_fault<T>(&mut self, result: Result<T>) -> Result<T> {
        if matches!(result, Err(Error::Unavailable(_) | Error::Database(_))) {
            self.connection = None;
        }
        result
    }
}

async fn in_time<T>(call: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(timeout(SILENCE, call).await.map_err(|_| Error::Unavailable("the server does not answer".into()))??)
}

/// Leaves out each `INDEXED BY name`, which is SQLite's alone.
fn without_hints(sql: &str) -> String {
    let mut parts = sql.split(" INDEXED BY ");
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.trim_start_matches(|c: char| !c.is_whitespace()))).collect()
}

fn arguments(values: Vec<Value>) -> Result<PgArguments> {
    let mut arguments = PgArguments::default();
    for value in values {
        let added = match value {
            Value::Null(Kind::Integer) => arguments.add(None::<i64>),
            Value::Null(Kind::Real) => arguments.add(None::<f64>),
            Value::Null(Kind::Text) => arguments.add(None::<String>),
            Value::Integer(number) => arguments.add(number),
            Value::Real(number) => arguments.add(number),
            Value::Text(text) => arguments.add(text),
        };
        added.map_err(Error::Database)?;
    }
    Ok(arguments)
}

fn read(row: &PgRow) -> sqlx::Result<Vec<Value>> {
    let integer = |number: Option<i64>| number.map_or(Value::Null(Kind::Integer), Value::Integer);
    let value = |(index, column): (usize, &sqlx::postgres::PgColumn)| {
        Ok(match column.type_info().name() {
            "INT8" => integer(row.try_get(index)?),
            "INT4" => integer(row.try_get::<Option<i32>, _>(index)?.map(i64::from)),
            "BOOL" => integer(row.try_get::<Option<bool>, _>(index)?.map(i64::from)),
            "FLOAT8" => row.try_get::<Option<f64>, _>(index)?.map_or(Value::Null(Kind::Real), Value::Real),
            _ => row.try_get::<Option<String>, _>(index)?.map_or(Value::Null(Kind::Text), Value::Text),
        })
    };
    row.columns().iter().enumerate().map(value).collect()
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        // Two processes that add the same row at once get a unique violation.
        const CONFLICT: [&str; 3] = ["40001", "40P01", "23505"];
        // A lost connection, a standby, an idle transaction, no room, a lock's timeout, a shutdown and a failing disk.
        const UNAVAILABLE: [&str; 7] = ["08", "25006", "25P03", "53", "55P03", "57", "58"];
        match error {
            sqlx::Error::Database(refusal) => {
                let is_among =
                    |codes: &[&str]| refusal.code().is_some_and(|it| codes.iter().any(|code| it.starts_with(code)));
                let cause = refusal.message().into();
                match (is_among(&CONFLICT), is_among(&UNAVAILABLE)) {
                    (true, _) => Error::Conflict(cause),
                    (_, true) => Error::Unavailable(cause),
                    _ => Error::Database(cause),
                }
            }
            sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::Protocol(_) => Error::Unavailable(error.into()),
            _ => Error::Database(error.into()),
        }
    }
}
