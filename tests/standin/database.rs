//! A test's database, reached behind the bot's back: a file, or one on the server that `PARLOR_POSTGRES` names.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Column, Connection, PgConnection, Row, TypeInfo};

/// What the tests use of SQLite's functions.
const FUNCTIONS: &str = "
    CREATE FUNCTION json_path(text) RETURNS text[] RETURN string_to_array(translate(substr($1, 3), '[]', '.'), '.');
    CREATE FUNCTION json_extract(text, text) RETURNS text RETURN $1::jsonb #>> json_path($2);
    CREATE FUNCTION json_set(text, text, json) RETURNS text RETURN jsonb_set($1::jsonb, json_path($2), coalesce($3::jsonb, 'null'))::text;
    CREATE FUNCTION json_set(text, text, bigint) RETURNS text RETURN json_set($1, $2, to_json($3));
    CREATE FUNCTION json_set(text, text, text) RETURNS text RETURN json_set($1, $2, to_json($3));
    CREATE FUNCTION unixepoch() RETURNS bigint RETURN floor(extract(epoch FROM now()))";

pub enum Database {
    Sqlite(PathBuf),
    Postgres { server: String, name: String },
}

/// The bot cannot work until this is dropped.
pub struct Lock {
    _connection: Box<dyn Send>,
}

impl Database {
    /// `folder` is for a file.
    pub fn new(folder: &Path) -> Database {
        std::env::var("PARLOR_POSTGRES").map_or_else(|_| Database::file(folder), Database::on_server)
    }

    pub fn on_server(server: String) -> Database {
        let database = Database::Postgres { server, name: format!("test_{}", rand::random::<u64>()) };
        database.empty();
        database
    }

    pub fn file(folder: &Path) -> Database {
        Database::Sqlite(folder.join("parlor.db"))
    }

    pub fn url(&self) -> String {
        match self {
            Database::Sqlite(path) => path.display().to_string(),
            Database::Postgres { server, name } => format!("{server}&dbname={name}"),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Database::Sqlite(path) = self { Some(path) } else { None }
    }

    pub fn empty(&self) {
        match self {
            Database::Sqlite(path) => {
                ["db", "db-wal", "db-shm"].iter().for_each(|it| drop(std::fs::remove_file(path.with_extension(it))))
            }
            Database::Postgres { server, name } => {
                run_now(server, &format!("DROP DATABASE IF EXISTS {name} WITH (FORCE)")).unwrap();
                run_now(server, &format!("CREATE DATABASE {name}")).unwrap();
                run_now(&self.url(), FUNCTIONS).unwrap();
            }
        }
    }

    /// Spares a restart the wait for the last run's leases and turns, and has it identify.
    pub fn forget_processes(&self) {
        if self.path().is_none() {
            run_now(&self.url(), "DELETE FROM processes; DELETE FROM leases; DELETE FROM turns").ok();
        }
    }

    /// Runs one or more statements.
    pub async fn run(&self, sql: &str) {
        match self.path() {
            Some(path) => with_sqlite(path, sql, |connection, sql| connection.execute_batch(sql).unwrap()).await,
            None => drop(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.expect(sql)),
        }
    }

    /// Each is read as a tuple.
    pub async fn rows<T: DeserializeOwned>(&self, sql: &str) -> Vec<T> {
        let rows = match self.path() {
            Some(path) => with_sqlite(path, sql, sqlite_rows).await,
            None => {
                let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut self.connect().await).await.expect(sql);
                rows.iter().map(postgres_row).collect()
            }
        };
        serde_json::from_value(rows).expect(sql)
    }

    pub async fn count(&self, sql: &str) -> i64 {
        self.rows::<(i64,)>(sql).await.first().expect(sql).0
    }

    /// Those of Parlor's own tables, each with its table.
    pub async fn columns(&self) -> Vec<(String, String)> {
        self.rows(match self.path() {
            Some(_) => {
                "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
                 WHERE t.type = 'table' AND t.name NOT IN ('_sqlx_migrations', 'sqlite_sequence') ORDER BY t.name, cid"
            }
            None => {
                "SELECT table_name::text, column_name::text FROM information_schema.columns
                 WHERE table_schema = 'public' AND table_name <> '_sqlx_migrations' ORDER BY table_name, ordinal_position"
            }
        })
        .await
    }

    pub async fn lock(&self) -> Lock {
        if let Some(path) = self.path() {
            let lock = |connection: rusqlite::Connection, sql: &str| connection.execute_batch(sql).map(|()| connection);
            return Lock { _connection: Box::new(with_sqlite(path, "BEGIN IMMEDIATE", lock).await.unwrap()) };
        }
        loop {
            let mut connection = self.connect().await;
            // It can lose a deadlock to the bot.
            if sqlx::raw_sql("BEGIN; LOCK receipts, timers").execute(&mut connection).await.is_ok() {
                return Lock { _connection: Box::new(connection) };
            }
        }
    }

    async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url()).await.unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Database::Postgres { server, name } = self {
            run_now(server, &format!("DROP DATABASE {name} WITH (FORCE)")).ok();
        }
    }
}

/// For callers that cannot await.
fn run_now(url: &str, sql: &str) -> sqlx::Result<()> {
    let run = async { sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut PgConnection::connect(url).await?).await };
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    std::thread::scope(|scope| scope.spawn(|| runtime().block_on(run)).join().unwrap()).map(drop)
}

/// On another thread, so that the stand-in goes on answering while it waits for a lock.
async fn with_sqlite<T: Send + 'static>(path: &Path, sql: &str, work: fn(rusqlite::Connection, &str) -> T) -> T {
    let (connection, sql) = (rusqlite::Connection::open(path).unwrap(), sql.to_owned());
    connection.busy_timeout(Duration::from_secs(30)).unwrap();
    tokio::task::spawn_blocking(move || work(connection, &sql)).await.unwrap()
}

fn sqlite_rows(connection: rusqlite::Connection, sql: &str) -> Value {
    use rusqlite::types::Value::{Integer, Real, Text};
    let cell = |stored| match stored {
        Integer(number) => number.into(),
        Real(number) => number.into(),
        Text(text) => text.into(),
        _ => Value::Null,
    };
    let mut statement = connection.prepare(sql).expect(sql);
    let columns = statement.column_count();
    let rows =
        statement.query_map([], |row| (0..columns).map(|at| row.get(at).map(cell)).collect::<Result<Value, _>>());
    rows.unwrap().map(Result::unwrap).collect()
}

fn postgres_row(row: &sqlx::postgres::PgRow) -> Value {
    let cell = |column: &sqlx::postgres::PgColumn| match (
        row.get_unchecked::<Option<&str>, _>(column.ordinal()),
        column.type_info().name(),
    ) {
        (None, _) => Value::Null,
        (Some(text), "TEXT") => text.into(),
        (Some(flag), "BOOL") => u8::from(flag == "t").into(),
        (Some(number), _) => number.parse().unwrap(),
    };
    row.columns().iter().map(cell).collect()
}
