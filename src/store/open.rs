//! Opening, checking, migrating and copying the database file.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::Store;
use crate::config::Location;

static MIGRATIONS: Migrator = sqlx::migrate!();

/// How long to wait for another program's lock. Players see a deferred answer meanwhile.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error(
        "this database is corrupt ({0}). It was left untouched: restore a backup, or set DATABASE_URL to a new file"
    )]
    Corrupt(String),
    #[error("this database is from a newer release of Parlor. It was left untouched: upgrade Parlor to open it")]
    Newer,
    #[error(
        "this database belongs to another program. It was left untouched: set DATABASE_URL to a file for Parlor alone"
    )]
    Foreign,
    #[error("there is no database here. Check DATABASE_URL")]
    Missing,
    #[error("this file exists already. Choose a new name for the backup")]
    Exists,
    #[error("this path is not valid Unicode. Choose another name for the backup")]
    NotUnicode,
    #[error("{0}. Check DATABASE_URL, that the folder can be written to, and that the disk has room")]
    Database(#[from] sqlx::Error),
    #[error("the database could not be upgraded: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("{0}. Check the path (DATABASE_URL for the database) and its permissions")]
    Io(#[from] io::Error),
}

impl Store {
    /// Creates and migrates the database as needed.
    pub async fn open(location: &Location) -> Result<Store, OpenError> {
        let path = match location {
            Location::Memory => None,
            Location::File(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
        };
        match connect(path.as_deref()).await {
            Ok(connection) => Ok(Store::new(connection, path)),
            Err(problem) => Err(OpenError { path: path.unwrap_or_else(|| ":memory:".into()), problem }),
        }
    }

    /// The file's full path, for people.
    pub fn describe(&self) -> String {
        self.path.as_ref().map_or("in memory; nothing is kept".to_owned(), |path| path.display().to_string())
    }

    /// Empties the write-ahead log, which holds copies of deleted rows. During a backup this is left for later.
    pub async fn overwrite_deleted(&mut self) {
        let timeout = LOCK_TIMEOUT.as_millis();
        let sql = format!("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {timeout}");
        if let Err(error) = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connection).await {
            tracing::warn!(%error, "erased data may linger in the database's files");
        }
    }

    /// Folds the write-ahead log into the file.
    pub async fn close(self) -> super::Result<()> {
        Ok(self.connection.close().await?)
    }
}

/// Copies a database, which may be in use, as it stands at one moment.
pub async fn backup(source: &Path, target: &Path) -> Result<(), OpenError> {
    let at = |path: &Path, problem: Problem| OpenError { path: path.to_owned(), problem };
    if !source.is_file() {
        return Err(at(source, Problem::Missing));
    }
    if target.exists() {
        return Err(at(target, Problem::Exists));
    }
    let mut connection = inspect(source).await.map_err(|problem| at(source, problem))?;
    copy(&mut connection, target).await.map_err(|problem| at(target, problem))
}

/// Writes beside the target and then renames, so that a backup that exists is whole.
async fn copy(connection: &mut SqliteConnection, target: &Path) -> Result<(), Problem> {
    let partial = target.with_added_extension("partial");
    let name = partial.to_str().ok_or(Problem::NotUnicode)?;
    let file = std::fs::File::create(&partial)?;
    let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(connection).await;
    if let Err(error) = copied {
        std::fs::remove_file(&partial)?;
        return Err(error.into());
    }
    file.sync_all()?;
    Ok(std::fs::rename(&partial, target)?)
}

async fn connect(path: Option<&Path>) -> Result<SqliteConnection, Problem> {
    let options = match path {
        None => options().in_memory(true),
        Some(path) => {
            if path.exists() {
                inspect(path).await?.close().await?;
            } else if let Some(folder) = path.parent() {
                std::fs::create_dir_all(folder)?;
            }
            options().filename(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal)
        }
    };
    let options = options
        .synchronous(SqliteSynchronous::Full)
        .pragma("temp_store", "MEMORY")
        // Erased names should not linger in free pages.
        .pragma("secure_delete", "ON");
    let mut connection = options.connect().await?;
    MIGRATIONS.run_direct(None, &mut connection, false).await?;
    Ok(connection)
}

/// Looks without writing, so that a file that is refused stays exactly as it was.
async fn inspect(path: &Path) -> Result<SqliteConnection, Problem> {
    const CORRUPT: [&str; 2] = ["11", "26"];
    let look = async {
        let mut connection = options().filename(path).read_only(true).connect().await?;
        let health: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
        if health != "ok" {
            return Err(Problem::Corrupt(health.replace('\n', " ")));
        }
        let tables: Vec<String> =
            sqlx::query_scalar("SELECT name FROM sqlite_schema").fetch_all(&mut connection).await?;
        if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return if tables.is_empty() { Ok(connection) } else { Err(Problem::Foreign) };
        }
        let applied: Vec<(i64, Vec<u8>)> =
            sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
                .fetch_all(&mut connection)
                .await?;
        for (version, checksum) in applied {
            match MIGRATIONS.iter().find(|known| known.version == version) {
                None => return Err(Problem::Newer),
                Some(known) if *known.checksum != *checksum => return Err(Problem::Foreign),
                Some(_) => {}
            }
        }
        Ok(connection)
    };
    look.await.map_err(|problem| match problem {
        Problem::Database(sqlx::Error::Database(error))
            if error.code().is_some_and(|code| CORRUPT.contains(&&*code)) =>
        {
            Problem::Corrupt(error.message().to_owned())
        }
        other => other,
    })
}

fn options() -> SqliteConnectOptions {
    SqliteConnectOptions::new().busy_timeout(LOCK_TIMEOUT).disable_statement_logging()
}
