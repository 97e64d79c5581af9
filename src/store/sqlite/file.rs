//! Making, checking, migrating, locking and backing up the database's file.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use sqlx::migrate::Migrator;

use super::Sqlite;
use crate::store::refusal::{OpenError, Problem, check_history};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// Creates the file if need be, and refuses one that is not a sound database of Parlor's.
pub fn open(path: &Path) -> Result<Sqlite, Problem> {
    if path.exists() {
        inspect(path)?;
    } else {
        create(path)?;
    }
    let mut sqlite = Sqlite::connect(path, false)?;
    sqlite.0.query_row("PRAGMA journal_mode = WAL", [], |_| Ok(()))?;
    migrate(&mut sqlite)?;
    Ok(sqlite)
}

/// Keeps the same record as sqlx does, which made the first release's databases.
pub fn migrate(Sqlite(connection): &mut Sqlite) -> Result<(), Problem> {
    connection.execute_batch(
        "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
             version BIGINT PRIMARY KEY, description TEXT NOT NULL,
             installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
             success BOOLEAN NOT NULL, checksum BLOB NOT NULL, execution_time BIGINT NOT NULL
         )",
    )?;
    if history(connection)?.len() == MIGRATIONS.iter().len() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another command may have had the lock first.
    for migration in MIGRATIONS.iter().skip(history(&transaction)?.len()) {
        transaction.execute_batch(migration.sql.as_str()).map_err(|error| Problem::Migration(error.into()))?;
        transaction.execute(
            "INSERT INTO _sqlx_migrations VALUES (?, ?, CURRENT_TIMESTAMP, TRUE, ?, 0)",
            (migration.version, &migration.description, &*migration.checksum),
        )?;
    }
    Ok(transaction.commit()?)
}

/// Keeps other bots out for as long as the lock is held, which ends with the process. Commands such as `backup` do not ask.
pub fn lock(path: &Path) -> Result<File, Problem> {
    if !path.exists() {
        create(path)?;
    }
    // SQLite has locks of its own on the database's file.
    let file = create_private(&path.canonicalize()?.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Copies a database, which may be in use, as it stands at one moment.
pub fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    if !source.is_file() {
        return Err(Problem::Missing.at(source.display()));
    }
    let Sqlite(connection) = inspect(source).map_err(|problem| problem.at(source.display()))?;
    let name = target.to_str().ok_or_else(|| Problem::NotUnicode.at(target.display()))?;
    create_private(target).map_err(|error| Problem::from(error).at(target.display()))?;
    connection.execute("VACUUM INTO ?", [name]).map(drop).map_err(|error| Problem::from(error).at(target.display()))
}

#[cfg(unix)]
pub fn is_open_to_others(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o077 != 0)
}

#[cfg(not(unix))]
pub fn is_open_to_others(_: &Path) -> bool {
    false
}

/// Looks without writing, so that a file that is refused stays exactly as it was.
fn inspect(path: &Path) -> Result<Sqlite, Problem> {
    let sqlite = Sqlite::connect(path, true)?;
    let health: String = sqlite.0.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health != "ok" {
        return Err(Problem::Corrupt(health.replace('\n', " ")));
    }
    if sqlite.0.table_exists(None, "_sqlx_migrations")? {
        check_history(&MIGRATIONS, &history(&sqlite.0)?)?;
    } else if sqlite.0.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Err(Problem::Foreign);
    }
    Ok(sqlite)
}

fn history(connection: &Connection) -> rusqlite::Result<Vec<(i64, Vec<u8>)>> {
    let mut statement = connection.prepare("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")?;
    statement.query_map([], |row| row.try_into())?.collect()
}

/// SQLite gives the files beside it the same permissions.
fn create(path: &Path) -> io::Result<()> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    create_private(path).map(drop)
}

/// A file that only its owner can read. On Windows it takes its folder's permissions.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Problem {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Problem::Corrupt(error.to_string()),
            _ => Problem::Sqlite(error),
        }
    }
}
