//! The database: its connections, transactions, migrations, and the tables that belong to no feature.

mod columns;
mod members;
mod open;
mod outbox;
mod personal_data;
mod receipts;
mod registration;
mod server_rules;
mod settings;
mod slices;
mod timers;
mod transaction;
mod uptime;

use std::fmt;
use std::path::PathBuf;

use sqlx::SqliteConnection;

pub use columns::{guild_column, guild_from_column};
pub use members::{MEMBERS, person};
pub use open::{OpenError, Reader, backup};
pub use outbox::{Content, OutboxEntry};
pub use personal_data::PersonalData;
pub use receipts::{message_ref, oldest_usable_token, reply_token};
pub use server_rules::{SERVER_DATA, ServerRules};
pub use settings::{Pings, SETTINGS};
pub use slices::SLICE_ROWS;
pub use timers::Timer;
pub use uptime::ShardDowntime;

use self::transaction::{Mark, QueuedWrite};

pub struct Store {
    connection: SqliteConnection,
    path: Option<PathBuf>,
    reader: Reader,
    queued: Vec<QueuedWrite>,
    mark: Mark,
    trips: u64,
}

/// One thing that a feature stores, such as a session or a pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub feature: &'static str,
    pub id: i64,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("data could not be written as JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("an export could not be written: {0}")]
    Export(#[from] std::io::Error),
    #[error("{subject} cannot be read: {cause}")]
    Unreadable { subject: Subject, cause: String },
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Store {
    fn new(connection: SqliteConnection, path: Option<PathBuf>, reader: Reader) -> Store {
        Store { connection, path, reader, queued: Vec::new(), mark: Mark::None, trips: 0 }
    }
}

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
