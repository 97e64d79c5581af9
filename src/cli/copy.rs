//! `parlor copy` and `parlor backup`.

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::Ended;
use crate::config::{BadSetting, Location};
use crate::store::{self, Progress, Store};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

pub async fn copy(source: &Location, target: &str) -> Ended {
    // Clap would repeat a URL that it refuses, password and all.
    let target = match target.trim().parse() {
        Ok(Location::Memory) => Err("a database in memory would be gone at once".to_owned()),
        parsed => parsed,
    };
    let target = target.map_err(|cause| BadSetting::new("The new database", cause))?;
    let was_in_use = Store::is_served(source).await?;
    let mut reported = Instant::now();
    let report = |Progress { table, copied, total, is_checked }: Progress| {
        if is_checked && total > 0 {
            println!("{table:<20} {copied} copied and checked");
        } else if reported.elapsed() >= PROGRESS_INTERVAL {
            println!("{table:<20} {copied} of {total}");
            reported = Instant::now();
        }
    };
    let rows = store::copy(source, &target, report).await?;
    println!("Copied {rows} rows from {source} to {target}. Set DATABASE_URL to use the copy.");
    if was_in_use {
        eprintln!("warning: the bot is running, so the copy lacks what has been played since. To move, stop it first");
    }
    Ok(ExitCode::SUCCESS)
}

pub async fn backup(database: &Location, file: &Path) -> Ended {
    store::backup(database, file).await?;
    println!("Copied {database} to {}", file.display());
    Ok(ExitCode::SUCCESS)
}
