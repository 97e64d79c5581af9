//! The Discord front end: serenity's gateway in, plain REST out.

mod answering;
mod application;
mod arrivals;
mod close_alarm;
mod emoji;
mod gateway;
mod heartbeats;
mod interaction;
#[cfg(test)]
pub(crate) mod limits;
pub mod markup;
mod monitor;
mod notices;
mod registration;
pub mod render;
mod rest;
mod watchdog;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;

pub(crate) use application::{application_in, identify, invite_link};
pub(crate) use close_alarm::CloseAlarm;

use self::arrivals::Arrivals;
use self::markup::Pictures;
use self::monitor::Counters;
use self::rest::Rest;
use crate::config::{Settings, Token};
use crate::host::{Host, HostSettings, Registry};
use crate::store::Store;

/// How long a shutdown waits for unfinished work. Docker kills after ten seconds.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(6);
/// Too short to notice beside Discord's own delay, and it spares a busy bot most of its syncs.
const COMMIT_GAP: Duration = Duration::from_millis(12);

/// Why the bot cannot run, and how to mend it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "Discord rejected DISCORD_TOKEN. Get a new token at https://discord.com/developers/applications \
         (your application, Bot, Reset Token) and put it in .env."
    )]
    BadToken,
    #[error("could not {0}: {1}. Check the network, and DISCORD_API_URL if it is set.")]
    Rest(&'static str, rest::Error),
    #[error(
        "DISCORD_GUILD_ID: Parlor is not in server {0}. Add it with the invite link above, or leave the setting empty."
    )]
    NotInServer(crate::chat::GuildId),
    #[error("Discord closed the gateway for good: {0}.")]
    Gateway(String),
    #[error("PARLOR_METRICS_ADDR: cannot listen there: {0}.")]
    Monitor(std::io::Error),
    #[error("the database cannot be written to: {0}.")]
    Store(#[from] crate::store::Error),
}

/// What the tasks of a running bot share.
struct Bot {
    host: Host,
    rest: Rest,
    application: u64,
    /// Set once the whole set has been uploaded.
    pictures: OnceLock<Pictures>,
    arrivals: Arrivals,
    counters: Counters,
    online: watch::Sender<bool>,
}

/// Runs until a signal or a fatal error, then finishes the work that it has begun.
pub(crate) async fn serve(
    settings: &Settings,
    token: &Token,
    mut store: Store,
    features: &'static Registry,
) -> Result<(), Error> {
    let mut stop = std::pin::pin!(stop_signal());
    let rest = Rest::new(settings, token)?;
    let starting = async {
        let identity = application::fetch(&rest).await?;
        println!("Invite link: {}", invite_link(identity.application));
        registration::register(&rest, &identity, settings.guild, &mut store, features).await?;
        Ok::<_, Error>((identity, monitor::listen(settings.metrics).await?))
    };
    let (identity, monitor) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };

    let host_settings =
        HostSettings { bot: identity.user, rate_limit: settings.rate_limit, seed: None, commit_gap: COMMIT_GAP };
    let (host, worker) = Host::start(store, features, &host_settings);
    let (pictures, arrivals, counters, online) = Default::default();
    let bot = Arc::new(Bot { host, rest, application: identity.application, pictures, arrivals, counters, online });
    let until_stopped = async {
        tokio::select! { () = bot.run_background_work(settings, monitor) => {}, () = stop => {} }
    };
    let ended = gateway::run(&bot, settings, token, until_stopped).await;
    tracing::info!("stopping");
    // Each unfinished task holds the bot, and so the host: the worker ends with the last of them.
    drop(bot);
    if tokio::time::timeout(SHUTDOWN_TIMEOUT, worker).await.is_err() {
        tracing::warn!("stopped with messages unsent; every move is saved");
    }
    ended
}

impl Bot {
    /// All that runs beside the gateway. It never ends.
    async fn run_background_work(self: &Arc<Bot>, settings: &Settings, monitor: Option<TcpListener>) {
        let sender = Arc::clone(self);
        let scheduler = self.host.run_scheduler(self.online.subscribe(), move |response| {
            let bot = Arc::clone(&sender);
            tokio::spawn(async move { bot.send_notices(response).await });
        });
        let pictures = async {
            if settings.emoji {
                emoji::upload(self).await;
            }
        };
        tokio::join!(scheduler, pictures, monitor::serve(self, monitor));
    }

    fn pictures(&self) -> &Pictures {
        static NONE: OnceLock<Pictures> = OnceLock::new();
        self.pictures.get().unwrap_or_else(|| NONE.get_or_init(Pictures::default))
    }
}

#[cfg(unix)]
async fn stop_signal() {
    use tokio::signal::unix::{SignalKind, signal};
    match signal(SignalKind::terminate()) {
        Ok(mut terminate) => tokio::select! { _ = terminate.recv() => {}, _ = tokio::signal::ctrl_c() => {} },
        Err(_) => drop(tokio::signal::ctrl_c().await),
    }
}

#[cfg(not(unix))]
async fn stop_signal() {
    drop(tokio::signal::ctrl_c().await);
}
