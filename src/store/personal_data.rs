//! What the tables hold about a person, and exporting it.

use std::io::Write;

use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, Row};

use super::{Result, Store};
use crate::chat::UserId;

/// What one table holds about a person, whose id is `$1` in both statements.
pub struct PersonalData {
    pub table: &'static str,
    pub export: &'static str,
    /// A statement for [`Store::run_slice`]. None where the rows name nobody, and are tied to a person only through
    /// another table.
    pub erase: Option<&'static str>,
}

impl Store {
    /// Writes a JSON object with a list of rows for each table, a row to a line, and says how many rows there were.
    /// Only one row is in memory at a time.
    pub async fn export(&mut self, tables: &[&PersonalData], user: UserId, out: &mut impl Write) -> Result<u64> {
        let mut total = 0;
        for (index, data) in tables.iter().enumerate() {
            write!(out, "{}\n  \"{}\": [", if index == 0 { "{" } else { "," }, data.table)?;
            let (mut rows, before) = (sqlx::query(data.export).bind(user).fetch(self.connection().await?), total);
            while let Some(row) = rows.try_next().await? {
                write!(out, "{}\n    {}", if total == before { "" } else { "," }, object(&row))?;
                total += 1;
            }
            write!(out, "{}]", if total == before { "" } else { "\n  " })?;
        }
        writeln!(out, "\n}}")?;
        Ok(total)
    }
}

fn object(row: &SqliteRow) -> Value {
    let cell = |index: usize| {
        if let Ok(number) = row.try_get::<Option<i64>, _>(index) {
            // Discord's ids are too long for the numbers of most JSON readers.
            return number
                .map(|number| if number.abs() < 1 << 53 { number.into() } else { Value::from(number.to_string()) })
                .into();
        }
        let real = row.try_get::<f64, _>(index).map(Value::from);
        real.or_else(|_| row.try_get::<&str, _>(index).map(Value::from)).unwrap_or_default()
    };
    row.columns().iter().map(|column| (column.name(), cell(column.ordinal()))).collect()
}
