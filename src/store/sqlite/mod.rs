//! SQLite. It runs on the caller's own thread, because a trip to another costs more than most statements do.

pub mod file;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{CachedStatement, Connection, OpenFlags};

use super::row::Row;
use super::value::{Kind, Value};
use super::{Error, LOCK_TIMEOUT, Result, STATEMENTS_KEPT};

const CACHE_KIB: i64 = 512;

pub struct Sqlite(Connection);

impl Sqlite {
    pub fn connect(path: &Path, is_read_only: bool) -> rusqlite::Result<Sqlite> {
        let access = if is_read_only { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::default() };
        let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_URI)?;
        connection.busy_timeout(LOCK_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        // Otherwise some statements are planned again for each new value.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // With secure_delete, erased names do not linger in free pages.
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON",
        )?;
        // The system keeps the file's pages anyway.
        connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
        Ok(Sqlite(connection))
    }

    /// For one or more statements that give no rows.
    pub fn run(&self, sql: &str, values: &[Value]) -> Result<()> {
        for statement in sql.split(';') {
            self.prepare(statement, values)?.raw_execute()?;
        }
        Ok(())
    }

    /// Gives how many rows it changed, if it is a write.
    pub async fn query(
        &mut self,
        sql: &str,
        values: &[Value],
        mut use_row: impl AsyncFnMut(Row) -> Result<()>,
    ) -> Result<u64> {
        let mut statement = self.prepare(sql, values)?;
        let columns: Arc<[String]> = statement.columns().map(|column| column.name().to_owned()).collect();
        let kinds: Vec<Kind> = statement.columns().map(|column| kind(column.decl_type())).collect();
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next()? {
            let values = kinds.iter().enumerate().map(|(index, &kind)| Ok(read(row.get_ref(index)?, kind)));
            use_row(Row { columns: Arc::clone(&columns), values: values.collect::<Result<_>>()? }).await?;
        }
        Ok(self.0.changes())
    }

    /// The write-ahead log holds copies of deleted rows. During a backup, emptying it is left for later.
    pub fn empty_log(&self) -> Result<()> {
        self.0.busy_timeout(Duration::ZERO)?;
        let emptied = self.0.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
        self.0.busy_timeout(LOCK_TIMEOUT)?;
        Ok(emptied?)
    }

    pub fn close(self) -> Result<()> {
        Ok(self.0.close().map_err(|(_, error)| error)?)
    }

    fn prepare(&self, sql: &str, values: &[Value]) -> Result<CachedStatement<'_>> {
        let mut statement = self.0.prepare_cached(sql)?;
        for index in 1..=statement.parameter_count() {
            // To SQLite `$2` is only a name, and it numbers names as they appear.
            let number = statement.parameter_name(index).and_then(|name| name.strip_prefix('$')?.parse().ok());
            let value = number.and_then(|number: usize| values.get(number.checked_sub(1)?));
            let value = value.ok_or_else(|| Error::Database("a parameter has no value".into()))?;
            statement.raw_bind_parameter(index, ToSqlOutput::Borrowed(bound(value)))?;
        }
        Ok(statement)
    }
}

fn kind(declared: Option<&str>) -> Kind {
    match declared {
        Some("REAL") => Kind::Real,
        Some("TEXT") => Kind::Text,
        _ => Kind::Integer,
    }
}

fn read(value: ValueRef, kind: Kind) -> Value {
    match value {
        ValueRef::Null => Value::Null(kind),
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Real(number) => Value::Real(number),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => Value::Text(String::from_utf8_lossy(bytes).into_owned()),
    }
}

fn bound(value: &Value) -> ValueRef<'_> {
    match value {
        Value::Null(_) => ValueRef::Null,
        Value::Integer(number) => ValueRef::Integer(*number),
        Value::Real(number) => ValueRef::Real(*number),
        Value::Text(text) => ValueRef::Text(text.as_bytes()),
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        Error::Database(error.into())
    }
}
