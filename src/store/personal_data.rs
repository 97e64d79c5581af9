//! What the tables hold about a person, and exporting it.

use std::io::Write;

use super::{Result, Row, Store, Value};
use crate::chat::UserId;
use crate::values;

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
            let before = total;
            let write_row = async |row: Row| {
                write!(out, "{}\n    {}", if total == before { "" } else { "," }, object(row))?;
                total += 1;
                Ok(())
            };
            self.for_each(data.export, values![user], write_row).await?;
            write!(out, "{}]", if total == before { "" } else { "\n  " })?;
        }
        writeln!(out, "\n}}")?;
        Ok(total)
    }
}

fn object(row: Row) -> serde_json::Value {
    let cell = |value: Value| match value {
        // Discord's ids are too long for the numbers of most JSON readers.
        Value::Integer(number) if number.unsigned_abs() >= 1 << 53 => Value::Text(number.to_string()),
        value => value,
    };
    row.columns.iter().zip(row.values.into_iter().map(cell)).collect()
}
