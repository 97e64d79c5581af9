//! Wires the settings, the store, the features and a front end together.

use std::time::Duration;

use tokio::task::JoinHandle;

use crate::chat::UserId;
use crate::config::{Location, Settings, Token};
use crate::host::{FrontEnd, Host, HostSettings};
use crate::store::{self, OpenError, Store};
use crate::{console, discord, features};

/// Long enough for a running bot, which looks for the lock every 100 ms, to have its turn between two slices.
const MAINTENANCE_COMMIT_GAP: Duration = Duration::from_millis(150);

/// Runs the bot until it is stopped.
pub(crate) async fn serve(settings: &Settings, token: &Token) -> Result<(), Box<dyn std::error::Error>> {
    let store = Store::open_to_serve(&settings.database).await?;
    println!("Database: {}", settings.database);
    store::permissions_warning(&settings.database).inspect(|warning| tracing::warn!("{warning}"));
    Ok(discord::serve(settings, token, store, &features::ALL).await?)
}

/// A host for a terminal or a program on this machine. The worker ends once the host is dropped.
pub async fn local_host(database: &Location, seed: Option<u64>) -> Result<(Host, JoinHandle<()>), OpenError> {
    start_host(database, HostSettings::local(console::BOT, seed)).await
}

pub(crate) async fn start_host(
    database: &Location,
    settings: HostSettings,
) -> Result<(Host, JoinHandle<()>), OpenError> {
    Ok(Host::start(Store::open(database).await?, &features::ALL, settings))
}

/// Erases somebody from a database that may be in use. The bot's outbox then redraws the games that they left.
pub(crate) async fn erase(database: &Location, user: UserId) -> Result<(), Box<dyn std::error::Error>> {
    let settings = HostSettings {
        front_end: FrontEnd::Maintenance,
        commit_gap: MAINTENANCE_COMMIT_GAP,
        ..HostSettings::local(console::BOT, None)
    };
    let (host, worker) = Host::start(Store::open_existing(database).await?, &features::ALL, settings);
    let erased = features::privacy::erase(&host, user).await;
    drop(host);
    worker.await?;
    Ok(erased?)
}
