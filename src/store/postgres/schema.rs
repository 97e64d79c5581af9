//! Checking and migrating the database.

use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection};

use super::{Postgres, in_time};
use crate::store::refusal::{Problem, check_history};

static MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

/// Of processes that start together, one migrates while the others wait on sqlx's lock.
pub async fn migrate(postgres: &Postgres, must_exist: bool) -> Result<(), Problem> {
    // A migration may take long, so this connection has none of the usual timeouts.
    let mut connection = in_time(postgres.options.connect()).await.map_err(Problem::Postgres)?;
    let tables =
        sqlx::query_scalar("SELECT CAST(tablename AS text) FROM pg_tables WHERE schemaname = current_schema()");
    let tables: Vec<String> = in_time(tables.fetch_all(&mut connection)).await.map_err(Problem::Postgres)?;
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let history = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        check_history(&MIGRATIONS, &in_time(history.fetch_all(&mut connection)).await.map_err(Problem::Postgres)?)?;
    } else if !tables.is_empty() {
        return Err(Problem::Foreign);
    } else if must_exist {
        return Err(Problem::Missing);
    }
    MIGRATIONS.run_direct(None, &mut connection, false).await.map_err(|error| Problem::Migration(error.into()))?;
    in_time(connection.close()).await.map_err(Problem::Postgres)
}
