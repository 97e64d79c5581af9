//! The database, SQLite or PostgreSQL: its connections, transactions, migrations, and the tables that belong to no feature.

mod copy;
mod leases;
mod members;
mod open;
mod outbox;
mod personal_data;
mod postgres;
mod query;
mod receipts;
mod refusal;
mod registration;
mod row;
#[cfg(test)]
pub(crate) mod scratch;
mod server_rules;
mod settings;
mod slices;
mod sqlite;
mod timers;
mod transaction;
mod uptime;
mod value;

use std::fmt;
use std::fs::File;
use std::time::Duration;

pub use copy::{Progress, backup, copy};
pub use leases::{LEASE, Lease, Process, ProcessId, ShardSet};
pub use members::{MEMBERS, person};
pub use open::{Connector, permissions_warning};
pub use outbox::{Content, OutboxEntry};
pub use personal_data::PersonalData;
pub use receipts::{message_ref, oldest_usable_token, reply_token};
pub use refusal::OpenError;
pub use row::{FromRow, Row};
pub use server_rules::{SERVER_DATA, ServerRules};
pub use settings::{Pings, SETTINGS};
pub use slices::SLICE_ROWS;
pub use timers::Timer;
pub use uptime::ShardDowntime;
pub use value::{ToValue, Value, guild_column, guild_from_column, list};

use self::transaction::{Mark, Write};

/// How long a statement waits for another process's lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// More than Parlor has, so that each is prepared once.
const STATEMENTS_KEPT: usize = 256;

pub struct Store {
    connection: Connection,
    connector: Connector,
    queued: Vec<Write>,
    mark: Mark,
    trips: u64,
    /// While it is open, no other bot can serve the same file.
    _lock: Option<File>,
}

enum Connection {
    Sqlite(sqlite::Sqlite),
    Postgres(Box<postgres::Postgres>),
}

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// One thing that a feature stores, such as a session or a pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub feature: &'static str,
    pub id: i64,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Database(Cause),
    /// The server cannot be reached or cannot work just now.
    #[error("{0}")]
    Unavailable(Cause),
    /// Another process changed the same rows first, so the transaction must be run again.
    #[error("{0}")]
    Conflict(Cause),
    #[error("data could not be written as JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("an export could not be written: {0}")]
    Export(#[from] std::io::Error),
    #[error("{subject} cannot be read: {cause}")]
    Unreadable { subject: Subject, cause: String },
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Subject {
    pub fn unreadable(self, cause: impl fmt::Display) -> Error {
        Error::Unreadable { subject: self, cause: cause.to_string() }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.feature, self.id)
    }
}

/// For a row that is one of many: if it cannot be read, it is logged and left out, so that the rest still work.
pub fn skip_unreadable<T>(loaded: Result<Option<T>>) -> Result<Option<T>> {
    match loaded {
        Err(error @ Error::Unreadable { .. }) => {
            tracing::warn!(%error, "left out");
            Ok(None)
        }
        loaded => loaded,
    }
}
