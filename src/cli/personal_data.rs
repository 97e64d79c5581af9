//! `parlor export` and `parlor erase`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use tracing::Level;

use super::{Ended, logging};
use crate::chat::UserId;
use crate::config::Location;
use crate::store::{self, Store};
use crate::{app, features};

/// Also reads a mention, which is what copying a name out of Discord's message box gives.
pub fn user_id(typed: &str) -> Result<UserId, String> {
    let typed = typed.trim();
    let mention = typed.strip_prefix("<@").and_then(|rest| rest.trim_start_matches('!').strip_suffix('>'));
    let id = mention.unwrap_or(typed).parse().ok().filter(|id: &UserId| id.0.cast_signed() > 0);
    id.ok_or_else(|| "this is not a user's id. Turn on Developer Mode, right-click them and Copy User ID".to_owned())
}

pub async fn export(database: &Location, user: UserId) -> Ended {
    let mut out = BufWriter::new(io::stdout().lock());
    if write_rows(database, user, &mut out).await? == 0 {
        eprintln!("{}", nothing_stored(database, user));
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

pub async fn erase(database: &Location, user: UserId) -> Ended {
    logging::start(None, Level::WARN);
    // A mistyped id must not be reported as an erasure.
    if write_rows(database, user, &mut io::sink()).await? == 0 {
        println!("{}", nothing_stored(database, user));
        return Ok(ExitCode::SUCCESS);
    }
    app::erase(database, user).await?;
    println!("Erased {user} from {database}. Backups still hold their data.");
    Ok(ExitCode::SUCCESS)
}

async fn write_rows(
    database: &Location,
    user: UserId,
    out: &mut impl Write,
) -> Result<u64, Box<dyn std::error::Error>> {
    let store = Store::open_existing(database).await?;
    let mut reader = store.connector().reader().await?;
    let rows = reader.export(&features::ALL.personal_data(), user, out).await;
    reader.close().await?;
    store.close().await?;
    match rows {
        Err(store::Error::Export(error)) => Err(error.into()),
        rows => Ok(rows?),
    }
}

fn nothing_stored(database: &Location, user: UserId) -> String {
    format!("{database} stores nothing about {user}.")
}
