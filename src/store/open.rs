//! Opening and closing a database of either kind.

use std::path::PathBuf;

use url::Url;

use super::postgres::{self, Postgres};
use super::refusal::{OpenError, Problem};
use super::sqlite::{self, Sqlite};
use super::transaction::Mark;
use super::{Connection, Result, Store};
use crate::config::Location;

/// Makes further connections to a database that has been opened. It neither checks nor migrates.
#[derive(Clone)]
pub enum Connector {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Store {
    /// Creates and migrates the database as needed.
    pub async fn open(location: &Location) -> Result<Store, OpenError> {
        Store::check_and_open(location, false).await.map_err(|problem| problem.at(location))
    }

    /// For a command that would wrongly report success on a new, empty database.
    pub async fn open_existing(location: &Location) -> Result<Store, OpenError> {
        Store::check_and_open(location, true).await.map_err(|problem| problem.at(location))
    }

    /// For the bot, which refuses a file that another bot is using.
    pub async fn open_to_serve(location: &Location) -> Result<Store, OpenError> {
        let lock = location.file().map(sqlite::file::lock).transpose().map_err(|problem| problem.at(location))?;
        Ok(Store { _lock: lock, ..Store::open(location).await? })
    }

    /// Whether a bot is running on it.
    pub async fn is_served(location: &Location) -> Result<bool, OpenError> {
        let mut store = Store::open_existing(location).await?;
        match location.file() {
            Some(path) => Ok(matches!(sqlite::file::lock(path), Err(Problem::InUse))),
            None => {
                Ok(!store.live_processes().await.map_err(|error| Problem::Postgres(error).at(location))?.is_empty())
            }
        }
    }

    pub fn connector(&self) -> Connector {
        self.connector.clone()
    }

    /// Whether other processes may be serving the same database.
    pub fn is_shared(&self) -> bool {
        matches!(self.connection, Connection::Postgres(_))
    }

    /// Leaves no copy of deleted rows in a file of Parlor's own. A server has its own ways.
    pub fn overwrite_deleted(&self) {
        if let Connection::Sqlite(sqlite) = &self.connection
            && let Err(error) = sqlite.empty_log()
        {
            tracing::warn!(%error, "erased data may linger in the database's files");
        }
    }

    pub async fn close(self) -> Result<()> {
        match self.connection {
            Connection::Sqlite(sqlite) => sqlite.close(),
            Connection::Postgres(postgres) => postgres.close().await,
        }
    }

    async fn check_and_open(location: &Location, must_exist: bool) -> Result<Store, Problem> {
        let connector = Connector::new(location);
        let connection = match (location, &connector) {
            (Location::File(path), _) if must_exist && !path.is_file() => return Err(Problem::Missing),
            (Location::File(_), Connector::Sqlite(path)) => Connection::Sqlite(sqlite::file::open(path)?),
            (_, Connector::Sqlite(name)) => {
                let mut sqlite = Sqlite::connect(name, false)?;
                sqlite::file::migrate(&mut sqlite)?;
                Connection::Sqlite(sqlite)
            }
            (_, Connector::Postgres(url)) => {
                let postgres = Postgres::new(url).map_err(Problem::Postgres)?;
                postgres::schema::migrate(&postgres, must_exist).await?;
                Connection::Postgres(Box::new(postgres))
            }
        };
        Ok(connector.store(connection))
    }
}

impl Connector {
    pub fn new(location: &Location) -> Connector {
        match location {
            // Unlike `:memory:`, a database with a name can have a second connection.
            Location::Memory => Connector::Sqlite(format!("file:/parlor-{}?vfs=memdb", rand::random::<u64>()).into()),
            // SQLite would take a relative path that begins with `file:` for a URI.
            Location::File(path) => Connector::Sqlite(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
            Location::Postgres(url) => Connector::Postgres(url.expose().clone()),
        }
    }

    pub fn connect(&self) -> Result<Store> {
        Ok(self.store(match self {
            Connector::Sqlite(path) => Connection::Sqlite(Sqlite::connect(path, false)?),
            Connector::Postgres(url) => Connection::Postgres(Box::new(Postgres::new(url)?)),
        }))
    }

    /// A store that cannot write, holds up no write, and sees the database as it stands at its first query.
    pub async fn reader(&self) -> Result<Store> {
        Ok(self.store(match self {
            Connector::Sqlite(path) => {
                let sqlite = Sqlite::connect(path, true)?;
                sqlite.run("BEGIN", &[])?;
                Connection::Sqlite(sqlite)
            }
            Connector::Postgres(url) => {
                let mut postgres = Postgres::new(url)?;
                let sql = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
                           SET LOCAL idle_in_transaction_session_timeout = 0";
                postgres.begin(sql).await?;
                Connection::Postgres(Box::new(postgres))
            }
        }))
    }

    fn store(&self, connection: Connection) -> Store {
        Store { connection, connector: self.clone(), queued: Vec::new(), mark: Mark::None, trips: 0, _lock: None }
    }
}

/// Advice for the operator, if a file's permissions let other accounts in.
pub fn permissions_warning(location: &Location) -> Option<String> {
    location.file().filter(|path| sqlite::file::is_open_to_others(path))?;
    Some(format!("other accounts on this machine can read the database. Run: chmod 600 \"{location}\"*"))
}
