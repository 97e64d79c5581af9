//! All SQL. One connection, used by one task, so a request never races another.

mod columns;
mod house_rules;
mod open;
mod pets;
mod privacy;
mod scores;
mod sessions;
mod stats;
mod tabletops;
mod upkeep;

use std::path::PathBuf;

use sqlx::SqliteConnection;

pub use house_rules::HouseRules;
pub use open::{OpenError, backup};
pub use sessions::SetAside;
pub use tabletops::StoredTabletop;

use crate::chat::{GuildId, InteractionId, Person};
pub use crate::config::Location;
use crate::session::SessionId;

pub struct Store {
    connection: SqliteConnection,
    path: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("stored data could not be written or read: {0}")]
    Json(#[from] serde_json::Error),
    #[error("game {0} cannot be read")]
    Unreadable(SessionId),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Store {
    /// Takes the write lock at once: a transaction that reads first can fail to get it later.
    pub async fn begin(&mut self) -> Result<()> {
        self.run("BEGIN IMMEDIATE").await
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.run("COMMIT").await
    }

    /// SQLite has often rolled back already, which is why this cannot fail.
    pub async fn roll_back(&mut self) {
        if let Err(error) = self.run("ROLLBACK").await {
            tracing::debug!(%error, "nothing to roll back");
        }
    }

    /// Marks the point that [`Store::undo`] returns to.
    pub async fn mark(&mut self) -> Result<()> {
        self.run("SAVEPOINT mark").await
    }

    /// Keeps a receipt, then marks; false if the interaction has been seen before.
    pub async fn receive(&mut self, interaction: InteractionId, token: &str) -> Result<bool> {
        let sql = "INSERT INTO receipts VALUES ($1, $2) ON CONFLICT DO NOTHING; SAVEPOINT mark";
        let done = sqlx::query(sql).bind(interaction).bind(token).execute(&mut self.connection).await?;
        Ok(done.rows_affected() > 0)
    }

    pub async fn undo(&mut self) -> Result<()> {
        self.run("ROLLBACK TO mark").await
    }

    /// Keeps somebody's name as this server knows it.
    pub async fn remember(&mut self, guild: Option<GuildId>, person: &Person) -> Result<()> {
        sqlx::query(
            "INSERT INTO members VALUES ($1, $2, $3, (SELECT days FROM pets WHERE user_id = $2))
             ON CONFLICT DO UPDATE SET name = excluded.name WHERE name <> excluded.name",
        )
        .bind(columns::guild(guild))
        .bind(person.id)
        .bind(person.name.unescaped())
        .execute(&mut self.connection)
        .await?;
        Ok(())
    }

    async fn run(&mut self, sql: &'static str) -> Result<()> {
        sqlx::query(sql).execute(&mut self.connection).await?;
        Ok(())
    }
}
