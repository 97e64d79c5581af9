//! Exporting and erasing what the tables hold about a person.

use serde_json::{Map, Value};
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, Row};

use super::{Result, Store};
use crate::chat::UserId;

/// What one table holds about a person, whose id is `$1` in both statements.
pub struct PersonalData {
    pub table: &'static str,
    pub export: &'static str,
    /// None where the rows name nobody, and are tied to a person only through another table.
    pub erase: Option<&'static str>,
}

impl Store {
    /// A JSON object with a list of rows for each table.
    pub async fn export(&mut self, tables: &[&PersonalData], user: UserId) -> Result<Value> {
        let mut export = Map::new();
        for data in tables {
            let rows = sqlx::query(data.export).bind(user).fetch_all(self.connection().await?).await?;
            export.insert(data.table.to_owned(), rows.iter().map(object).collect());
        }
        Ok(Value::Object(export))
    }

    pub async fn erase(&mut self, tables: &[&PersonalData], user: UserId) -> Result<()> {
        for sql in tables.iter().filter_map(|data| data.erase) {
            sqlx::query(sql).bind(user).execute(self.connection().await?).await?;
        }
        Ok(())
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
