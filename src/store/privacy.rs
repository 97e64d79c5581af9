//! Everything that is stored about a person: where it is, and how it is exported and erased.

use serde_json::{Map, Value};
use sqlx::sqlite::SqliteRow;
use sqlx::{Column, Row};

use super::{Result, Store};
use crate::chat::UserId;

struct Holding {
    table: &'static str,
    export: &'static str,
    /// None where the rows name nobody once the seat is vacated.
    erase: Option<&'static str>,
}

/// A test holds this list to the schema.
const HOLDINGS: &[Holding] = &[
    Holding {
        table: "members",
        export: "SELECT * FROM members WHERE user_id = $1",
        erase: Some("DELETE FROM members WHERE user_id = $1"),
    },
    Holding {
        table: "sessions",
        // The snapshot of a game in play may hold its secret.
        export: "SELECT id, game, guild_id, channel_id, phase, state, CASE WHEN phase <> 'playing' THEN snapshot END AS snapshot
                 FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE user_id = $1)",
        erase: None,
    },
    Holding {
        table: "log",
        export: "SELECT session_id, group_concat(CASE act WHEN 'move' THEN detail ELSE act END, ', ' ORDER BY step) AS moves
                 FROM seats JOIN log USING (session_id, seat) WHERE user_id = $1 AND act <> 'opening' GROUP BY session_id",
        erase: None,
    },
    Holding {
        table: "seats",
        export: "SELECT * FROM seats WHERE user_id = $1",
        erase: Some("UPDATE seats SET user_id = NULL, occupied = 0 WHERE user_id = $1"),
    },
    Holding {
        table: "tabletops",
        export: "SELECT id, guild_id, channel_id, creator_user_id, state FROM tabletops WHERE creator_user_id = $1",
        erase: Some("UPDATE tabletops SET creator_user_id = NULL WHERE creator_user_id = $1"),
    },
    Holding {
        table: "tabletop_hands",
        export: "SELECT * FROM tabletop_hands WHERE user_id = $1",
        erase: Some("DELETE FROM tabletop_hands WHERE user_id = $1"),
    },
    Holding {
        table: "results",
        export: "SELECT * FROM results WHERE user_id = $1",
        erase: Some("DELETE FROM results WHERE user_id = $1"),
    },
    Holding {
        table: "tallies",
        export: "SELECT * FROM tallies WHERE user_id = $1",
        erase: Some("DELETE FROM tallies WHERE user_id = $1"),
    },
    Holding {
        table: "pets",
        export: "SELECT * FROM pets WHERE user_id = $1",
        erase: Some("DELETE FROM pets WHERE user_id = $1"),
    },
];

impl Store {
    /// A JSON object with a list of rows for each table.
    pub async fn export(&mut self, user: UserId) -> Result<Value> {
        let mut tables = Map::new();
        for holding in HOLDINGS {
            let rows = sqlx::query(holding.export).bind(user).fetch_all(&mut self.connection).await?;
            tables.insert(holding.table.to_owned(), rows.iter().map(object).collect());
        }
        Ok(Value::Object(tables))
    }

    pub async fn erase(&mut self, user: UserId) -> Result<()> {
        for sql in HOLDINGS.iter().filter_map(|holding| holding.erase) {
            sqlx::query(sql).bind(user).execute(&mut self.connection).await?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Location;

    const IMPERSONAL: &[&str] = &[
        "_sqlx_migrations",
        "sqlite_sequence",
        "receipts",
        "uptime",
        "allowed_channels",
        "switched_off",
        "registration",
    ];

    #[tokio::test]
    async fn every_table_and_every_user_column_is_accounted_for() {
        let mut store = Store::open(&Location::Memory).await.unwrap();
        let sql =
            "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                   WHERE tables.type = 'table'";
        let columns: Vec<(String, String)> = sqlx::query_as(sql).fetch_all(&mut store.connection).await.unwrap();
        for (table, column) in columns {
            let holding = HOLDINGS.iter().find(|holding| holding.table == table);
            assert!(holding.is_some() != IMPERSONAL.contains(&table.as_str()), "say what {table} holds about people");
            if column.ends_with("user_id") {
                let erase = holding.and_then(|holding| holding.erase).unwrap_or_default();
                assert!(erase.contains(&format!("{column} = $1")), "{table}.{column} is not erased");
            }
        }
    }
}
