//! Wires the settings, the store, the features and a front end together.

use tokio::task::JoinHandle;

use crate::config::{Location, Settings, Token};
use crate::host::{Host, HostSettings};
use crate::store::{OpenError, Store};
use crate::{console, discord, features};

/// Runs the bot until it is stopped.
pub(crate) async fn serve(settings: &Settings, token: &Token) -> Result<(), Box<dyn std::error::Error>> {
    let store = Store::open(&settings.database).await?;
    println!("Database: {}", store.describe());
    Ok(discord::serve(settings, token, store, &features::ALL).await?)
}

/// A host for a terminal or a program on this machine. The worker ends once the host is dropped.
pub async fn local_host(
    database: &Location,
    seed: Option<u64>,
    rate_limit: u32,
) -> Result<(Host, JoinHandle<()>), OpenError> {
    let settings = HostSettings { rate_limit, ..HostSettings::local(console::BOT, seed) };
    Ok(Host::start(Store::open(database).await?, &features::ALL, &settings))
}
