//! A database for one test, of whichever kind the tests are being run on.

#[path = "../../tests/standin/database.rs"]
#[allow(dead_code, reason = "the end-to-end tests use the rest")]
mod database;

use tempfile::TempDir;

use self::database::Database;
use super::Store;
use crate::config::Location;

pub struct Scratch {
    pub database: Database,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        Scratch { database: Database::new(folder.path()), _folder: folder }
    }

    pub fn file() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        Scratch { database: Database::file(folder.path()), _folder: folder }
    }

    pub fn location(&self) -> Location {
        self.database.url().parse().unwrap()
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.location()).await.unwrap()
    }
}
