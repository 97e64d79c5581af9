//! Copying a whole database into another of either kind, and backups.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::refusal::{OpenError, Problem};
use super::row::Row;
use super::value::Value;
use super::{Result, Store, sqlite};
use crate::config::Location;
use crate::values;

const ROWS_A_TRIP: usize = 2000;
/// A new database has a row in each of these.
const SEEDED: [&str; 2] = ["uptime", "clock_jumps"];

pub struct Progress<'a> {
    pub table: &'a str,
    pub copied: u64,
    pub total: u64,
    /// All of the table's rows have been read back, and are the same.
    pub is_checked: bool,
}

/// A table's rows, in whatever order they come.
#[derive(Default, PartialEq)]
struct Checksum {
    rows: u64,
    sum: u64,
}

/// Copies the source as it stands at one moment, in one transaction, and gives the number of rows.
pub async fn copy(source: &Location, target: &Location, mut report: impl FnMut(Progress)) -> Result<u64, OpenError> {
    // Closing the last connection to a file must wait until the reader has gone.
    let original = Store::open_existing(source).await?;
    let mut to = Store::open_to_serve(target).await?;
    let tables = tables().await?;
    let copying = async {
        let mut from = original.connector().reader().await?;
        to.begin().await?;
        for table in &tables {
            if SEEDED.contains(&table.as_str()) {
                to.queue(format!("DELETE FROM {table}").leak(), values![]);
            } else if count(&mut to, table).await? > 0 {
                return Err(Problem::NotEmpty);
            }
        }
        let mut rows = 0;
        for table in &tables {
            rows += copy_table(&mut from, &mut to, table, &mut report).await?;
        }
        copy_last_ids(&mut from, &mut to).await?;
        to.commit().await?;
        to.close().await?;
        Ok(rows)
    };
    copying.await.map_err(|problem| problem.at(target))
}

/// Writes a SQLite file beside the target and then renames it, so that a backup that exists is whole.
pub async fn backup(source: &Location, target: &Path) -> Result<(), OpenError> {
    if target.exists() {
        return Err(Problem::Exists.at(target.display()));
    }
    let partial = target.with_added_extension("partial");
    let remove = |suffixes: &[&str]| {
        for suffix in suffixes {
            std::fs::remove_file(target.with_added_extension(format!("partial{suffix}"))).ok();
        }
    };
    // An interrupted backup may have left these.
    let all = ["", "-wal", "-shm", ".lock"];
    remove(&all);
    let written = match source.file() {
        Some(file) => sqlite::file::backup(file, &partial),
        None => copy(source, &Location::File(partial.clone()), |_| {}).await.map(drop),
    };
    let kept = written.and_then(|()| {
        let synced = std::fs::File::options().write(true).open(&partial).and_then(|file| file.sync_all());
        synced.and_then(|()| std::fs::rename(&partial, target)).map_err(|error| Problem::Io(error).at(target.display()))
    });
    remove(&all);
    kept
}

/// Those that both kinds of database have, each after any that it refers to.
async fn tables() -> Result<Vec<String>, OpenError> {
    let sql = "SELECT name FROM sqlite_schema
               WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'sqlite_sequence') ORDER BY rowid";
    let listed = Store::open(&Location::Memory).await?.all(sql, values![]).await;
    listed.map_err(|error| Problem::Copy(error).at(Location::Memory))
}

async fn copy_table(
    from: &mut Store,
    to: &mut Store,
    table: &str,
    report: &mut impl FnMut(Progress),
) -> Result<u64, Problem> {
    // A command runs once, so these few statements may as well live for good.
    let (select, total) = (&*format!("SELECT * FROM {table}").leak(), count(from, table).await?);
    let (mut original, mut copied, mut insert) = (Checksum::default(), Checksum::default(), None);
    let copy_row = async |row: Row| {
        original.add(&row);
        to.queue(insert.get_or_insert_with(|| insertion(table, &row)), row.values);
        if to.queued.len() == ROWS_A_TRIP {
            to.send_queued().await?;
            report(Progress { table, copied: original.rows, total, is_checked: false });
        }
        Ok(())
    };
    from.for_each(select, values![], copy_row).await?;
    let check_row = async |row: Row| {
        copied.add(&row);
        Ok(())
    };
    to.for_each(select, values![], check_row).await?;
    if copied != original {
        return Err(Problem::Differs(table.to_owned()));
    }
    report(Progress { table, copied: copied.rows, total, is_checked: true });
    Ok(copied.rows)
}

/// Controls carry ids, so that of a row that has been deleted must not be issued again.
async fn copy_last_ids(from: &mut Store, to: &mut Store) -> Result<()> {
    let sql = match from.is_shared() {
        true => {
            "SELECT replace(sequencename, '_id_seq', ''), last_value FROM pg_sequences
             WHERE schemaname = current_schema() AND last_value IS NOT NULL"
        }
        false => "SELECT name, seq FROM sqlite_sequence WHERE seq > 0",
    };
    for (table, id) in from.all::<(String, i64)>(sql, values![]).await? {
        if to.is_shared() {
            to.change("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", values![table, id]).await?;
        } else {
            let sql = "DELETE FROM sqlite_sequence WHERE name = $1; INSERT INTO sqlite_sequence VALUES ($1, $2)";
            to.queue(sql, values![table, id]);
        }
    }
    Ok(())
}

async fn count(store: &mut Store, table: &str) -> Result<u64> {
    store.one(format!("SELECT count(*) FROM {table}").leak(), values![]).await
}

fn insertion(table: &str, row: &Row) -> &'static str {
    let parameters = Vec::from_iter((1..=row.columns.len()).map(|number| format!("${number}")));
    format!("INSERT INTO {table} ({}) VALUES ({})", row.columns.join(", "), parameters.join(", ")).leak()
}

impl Checksum {
    fn add(&mut self, row: &Row) {
        let mut hasher = DefaultHasher::new();
        for value in &row.values {
            std::mem::discriminant(value).hash(&mut hasher);
            match value {
                Value::Null(_) => {}
                Value::Integer(number) => number.hash(&mut hasher),
                // Neither database keeps the sign of a zero on the way in.
                Value::Real(number) => (number + 0.0).to_bits().hash(&mut hasher),
                Value::Text(text) => text.hash(&mut hasher),
            }
        }
        (self.rows, self.sum) = (self.rows + 1, self.sum.wrapping_add(hasher.finish()));
    }
}
