//! Why a database cannot be used, in words for the operator.

use std::{fmt, io};

use sqlx::migrate::Migrator;

use super::Cause;

#[derive(Debug, thiserror::Error)]
#[error("{database}: {problem}")]
pub struct OpenError {
    database: String,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(
        "this database is corrupt ({0}). It was left untouched: restore a backup, or set DATABASE_URL to a new file"
    )]
    Corrupt(String),
    #[error("this database is from a newer release of Parlor. It was left untouched: upgrade Parlor to open it")]
    Newer,
    #[error("this database belongs to another program. It was left untouched: give Parlor one of its own")]
    Foreign,
    #[error("there is no database of Parlor's here. Check DATABASE_URL")]
    Missing,
    #[error(
        "another Parlor is running on this file, and SQLite serves only one. Stop that one, or move to PostgreSQL \
         with `parlor copy`"
    )]
    InUse,
    #[error("this database is not empty, and nothing was copied into it. Choose a new one")]
    NotEmpty,
    #[error("this file exists already. Choose a new name for the backup")]
    Exists,
    #[error("this path is not valid Unicode. Choose another name for the backup")]
    NotUnicode,
    #[error("the copy of {0} differs from the original, so nothing was kept")]
    Differs(String),
    #[error("the copy failed, and nothing was kept: {0}")]
    Copy(#[from] super::Error),
    #[error("{0}. Check DATABASE_URL, that the folder can be written to, and that the disk has room")]
    Sqlite(rusqlite::Error),
    #[error("{0}. Check the URL, that the server is running, and that the database has been created")]
    Postgres(super::Error),
    #[error("the database could not be upgraded: {0}")]
    Migration(Cause),
    #[error("{0}. Check the path (DATABASE_URL for the database) and its permissions")]
    Io(#[from] io::Error),
}

impl Problem {
    pub fn at(self, database: impl fmt::Display) -> OpenError {
        OpenError { database: database.to_string(), problem: self }
    }
}

/// `applied` has the version and checksum of each migration that the database has had.
pub(super) fn check_history(known: &Migrator, applied: &[(i64, Vec<u8>)]) -> Result<(), Problem> {
    let newest = known.iter().map(|migration| migration.version).max();
    for (version, checksum) in applied {
        match known.iter().find(|migration| migration.version == *version) {
            Some(migration) if *migration.checksum == **checksum => {}
            None if Some(*version) > newest => return Err(Problem::Newer),
            _ => return Err(Problem::Foreign),
        }
    }
    Ok(())
}
