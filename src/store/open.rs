//! Opening, checking, migrating and copying the database file.

use std::fs::{File, OpenOptions};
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

/// Opens further connections, on which a long read holds up no write.
#[derive(Clone)]
pub struct Reader(SqliteConnectOptions);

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
        let options = match &path {
            Some(path) => options().filename(path),
            // Unlike `:memory:`, a database with a name can have a second connection.
            None => options().vfs("memdb").filename(format!("/parlor-{}", rand::random::<u64>())),
        };
        match connect(path.as_deref(), options.clone()).await {
            Ok(connection) => Ok(Store::new(connection, path, Reader(options.read_only(true)))),
            Err(problem) => Err(OpenError { path: path.unwrap_or_else(|| ":memory:".into()), problem }),
        }
    }

    /// For a command that would wrongly report success on a new, empty database.
    pub async fn open_existing(path: &Path) -> Result<Store, OpenError> {
        if !path.is_file() {
            return Err(OpenError { path: path.to_owned(), problem: Problem::Missing });
        }
        Store::open(&Location::File(path.to_owned())).await
    }

    pub fn reader(&self) -> Reader {
        self.reader.clone()
    }

    /// Advice for the operator, if the file's permissions let other accounts in.
    pub fn permissions_warning(&self) -> Option<String> {
        let path = self.path.as_ref().filter(|path| is_open_to_others(path))?.display();
        Some(format!("other accounts on this machine can read the database. Run: chmod 600 \"{path}\"*"))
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

impl Reader {
    /// A store that cannot write, and sees the database as it stands at its first query.
    pub async fn open(&self) -> super::Result<Store> {
        let mut connection = self.0.connect().await?;
        sqlx::query("BEGIN").execute(&mut connection).await?;
        Ok(Store::new(connection, None, self.clone()))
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
    // One that was left by an interrupted backup may have other permissions.
    std::fs::remove_file(&partial).ok();
    let file = create_private(&partial)?;
    let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(connection).await;
    if let Err(error) = copied {
        std::fs::remove_file(&partial)?;
        return Err(error.into());
    }
    file.sync_all()?;
    Ok(std::fs::rename(&partial, target)?)
}

async fn connect(path: Option<&Path>, options: SqliteConnectOptions) -> Result<SqliteConnection, Problem> {
    match path {
        Some(path) if path.exists() => inspect(path).await?.close().await?,
        Some(path) => {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            // SQLite gives the files beside it the same permissions.
            create_private(path)?;
        }
        None => {}
    }
    let options = options
        .create_if_missing(true)
        .journal_mode(if path.is_some() { SqliteJournalMode::Wal } else { SqliteJournalMode::Memory })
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

/// A file that only its owner can read. On Windows it takes its folder's permissions.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}

#[cfg(unix)]
fn is_open_to_others(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o077 != 0)
}

#[cfg(not(unix))]
fn is_open_to_others(_: &Path) -> bool {
    false
}

fn options() -> SqliteConnectOptions {
    SqliteConnectOptions::new().busy_timeout(LOCK_TIMEOUT).disable_statement_logging()
}
