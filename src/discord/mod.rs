//! The Discord front end: gateway events in, plain REST out.

mod answering;
mod application;
mod arrivals;
mod backoff;
mod emoji;
mod gateway;
mod interaction;
mod layout;
#[cfg(test)]
pub(crate) mod limits;
pub mod markup;
mod monitor;
mod outbox;
mod registration;
pub mod render;
mod responder;
mod rest;
mod second_process;
mod sharing;
mod upload;

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::join;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::LocalSet;

pub(crate) use application::{application_in, identify, invite_link};

use self::application::Identity;
use self::arrivals::Arrivals;
use self::backoff::backoff;
use self::emoji::Emoji;
use self::gateway::{Gateway, IdentifyQueue, Offer};
use self::monitor::Counters;
use self::outbox::Outbox;
use self::registration::Registration;
use self::rest::Rest;
use self::second_process::SecondProcess;
use self::sharing::Leases;
use crate::config::{Settings, Token};
use crate::host::{FrontEnd, Host, HostSettings, Registry, Sent};
use crate::store::{self, Store};

const FIRST_START_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_START_BACKOFF: Duration = Duration::from_secs(16);
/// How long a shutdown waits for unfinished work. Docker kills after ten seconds.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(6);
/// Too short to notice beside Discord's own delay, and it spares a busy bot most of its syncs.
const COMMIT_GAP: Duration = Duration::from_millis(9);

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
    Gateway(&'static str),
    #[error("PARLOR_METRICS_ADDR: cannot listen there: {0}.")]
    Monitor(std::io::Error),
    #[error("the database cannot be written to: {0}.")]
    Store(#[from] store::Error),
    #[error("DATABASE_URL: a bot with another token is running on this database. Give each bot its own.")]
    OtherBot,
    #[error("while this process was cut off, the others began to use another number of shards. Start it again.")]
    Resharded,
}

/// What the tasks of a running bot share.
struct Bot {
    host: Host,
    rest: Rest,
    application: u64,
    emoji: Emoji,
    outbox: Outbox,
    arrivals: Arrivals,
    second_process: SecondProcess,
    counters: Counters,
    is_stopping: watch::Sender<bool>,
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
        let identity = until_answered(async || application::fetch(&rest).await).await?;
        introduce(&identity);
        let offer = async || Offer::fetch(&rest).await.map_err(|error| Error::Rest("find Discord's gateway", error));
        let (mut offer, monitor) = (until_answered(offer).await?, monitor::listen(settings.metrics).await?);
        let registration = Registration { rest: &rest, identity: &identity, guild: settings.guild, features };
        let mut process = None;
        if store.is_shared() {
            let (own, shards) =
                until_answered(async || sharing::join(&mut store, &registration, offer.shards).await).await?;
            (process, offer.shards) = (Some(own), shards);
        } else {
            until_answered(async || registration.send(&mut store).await).await?;
        }
        Ok::<_, Error>((identity, offer, monitor, process))
    };
    let (identity, offer, monitor, process) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };

    let (shards, connector) = (offer.shards, store.connector());
    let queue = IdentifyQueue::new(offer, store.is_shared().then(|| connector.connect()).transpose()?);
    let host_settings = HostSettings {
        front_end: FrontEnd::Gateway { shards, is_shared: store.is_shared() },
        bot: identity.user,
        contact: settings.contact.clone(),
        rate_limit: settings.rate_limit,
        seed: None,
        commit_gap: COMMIT_GAP,
    };
    let (host, worker) = Host::start(store, features, host_settings);
    let (emoji, arrivals, second_process, counters, is_stopping) = Default::default();
    let (application, outbox) = (identity.application, Outbox::new());
    let bot = Arc::new(Bot { host, rest, application, emoji, outbox, arrivals, second_process, counters, is_stopping });
    let until_stopped = async {
        tokio::select! {
            () = bot.run_background_work(settings, monitor) => {}
            () = bot.until_stopping() => {}
            () = stop => bot.stop(),
        }
    };
    let connected = async {
        let gateway = Rc::new(Gateway::new(Arc::clone(&bot), shards, queue, token.clone()));
        match process {
            Some(process) => Leases::new(connector.connect()?, process, Rc::clone(&gateway)).keep().await?,
            None => gateway.run_all().await,
        }
        gateway.refusal.take().map_or(Ok(()), Err)
    };
    let connected = connected.inspect(|_| bot.stop());
    let (ended, ()) = LocalSet::new().run_until(join(connected, until_stopped)).await;
    tracing::info!("stopping");
    // Each unfinished task holds the bot, and so the host: the worker ends with the last of them.
    drop(bot);
    if tokio::time::timeout(SHUTDOWN_TIMEOUT, worker).await.is_err() {
        tracing::warn!("stopped with answers unsent; every move is saved, and will be shown at the next start");
    }
    ended
}

/// Waits out any passing fault, however long it lasts.
async fn until_answered<T>(mut step: impl AsyncFnMut() -> Result<T, Error>) -> Result<T, Error> {
    let mut failures = 0;
    loop {
        failures += 1;
        let result = step().await;
        let (failure, told) = match &result {
            Err(failure @ Error::Rest(_, error)) if error.is_passing() => (failure, error.retry_after()),
            Err(failure @ Error::Store(store::Error::Unavailable(_))) => (failure, None),
            _ => return result,
        };
        let wait = backoff(failures, FIRST_START_BACKOFF, LONGEST_START_BACKOFF).max(told.unwrap_or_default());
        tracing::warn!("{failure} Trying again in {wait:.0?}.");
        tokio::time::sleep(wait).await;
    }
}

fn introduce(identity: &Identity) {
    println!("Invite link: {}", invite_link(identity.application));
    identity.warnings().for_each(|warning| tracing::warn!("{warning}"));
}

impl Bot {
    /// All that runs beside the gateway. It never ends.
    async fn run_background_work(self: &Arc<Bot>, settings: &Settings, monitor: Option<TcpListener>) {
        let bot = Arc::clone(self);
        let scheduler = self.host.run_scheduler(move |response| bot.deliver(response.outbox));
        let pictures = async {
            if settings.emoji {
                let shards = self.host.shards();
                self.emoji.keep_uploaded(&self.rest, self.application, || shards.is_served(shards.of(None))).await;
            }
        };
        tokio::join!(scheduler, self.sweep_outbox(), pictures, monitor::serve(self, monitor));
    }

    fn lease_end(&self, sent: Sent) -> Option<Instant> {
        self.host.shards().lease_end(self.host.shards().of(sent.guild))
    }

    fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    async fn until_stopping(&self) {
        self.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await.ok();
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
