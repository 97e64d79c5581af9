//! Sharing the shards with the other processes on a PostgreSQL database, by taking, renewing and releasing leases.

mod joining;
mod share;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::timeout;

pub use self::joining::join;
use self::share::fair_share;
use super::Error;
use super::gateway::{Gateway, Running};
use crate::host::Lease;
use crate::store::{self, LEASE, Process, Store};

/// A shard that is released is taken within this time, which leaves most of the three seconds for answering a click.
const INTERVAL: Duration = Duration::from_millis(400);
/// A process stops acting for a shard this long before another may take it, so that its last calls have landed.
const MARGIN: Duration = Duration::from_secs(2);
/// After the database has been out of reach, the others get this long to renew before anything is taken from them.
const GRACE: Duration = Duration::from_secs(2);
const HAND_OVER_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Leases {
    store: Store,
    process: Process,
    gateway: Rc<Gateway>,
    running: BTreeMap<u32, Running>,
    renewed: Instant,
    /// No shard is taken or released before this.
    settled: Instant,
}

impl Leases {
    pub fn new(store: Store, process: Process, gateway: Rc<Gateway>) -> Leases {
        Leases { store, process, gateway, running: BTreeMap::new(), renewed: Instant::now(), settled: Instant::now() }
    }

    /// Serves this process's share until the bot is stopping, and then hands it over.
    pub async fn keep(mut self) -> Result<(), Error> {
        let gateway = Rc::clone(&self.gateway);
        let keep = async {
            loop {
                match self.update().await {
                    Err(Error::Store(error)) => tracing::debug!(%error, "the leases could not be renewed"),
                    updated => updated?,
                }
                gateway.bot.rest.set_share(self.running.len() as u32, gateway.shards);
                tokio::time::sleep(INTERVAL).await;
            }
        };
        let ended = tokio::select! { ended = keep => ended, () = gateway.bot.until_stopping() => Ok(()) };
        if !matches!(timeout(HAND_OVER_TIMEOUT, self.hand_over()).await, Ok(Ok(()))) {
            tracing::warn!("the shards could not be handed over; others will take them within {LEASE:?}");
        }
        ended
    }

    async fn update(&mut self) -> Result<(), Error> {
        let (own, asked) = (self.process.id, Instant::now());
        let sessions = self.running.iter().map(|(&shard, running)| (shard, running.session()));
        self.store.renew(&self.process, sessions.collect()).await?;
        let (live, leases) = (self.store.live_processes().await?, self.store.leases().await?);
        if leases.len() != self.gateway.shards as usize {
            return Err(Error::Resharded);
        }
        if std::mem::replace(&mut self.renewed, asked).elapsed() > GRACE {
            self.settled = Instant::now() + GRACE;
        }
        for lease in &leases {
            match self.running.contains_key(&lease.shard) {
                true if lease.holder == Some(own) => self.set_lease(lease.shard, Lease::Until(asked + LEASE - MARGIN)),
                true => {
                    tracing::warn!(shard = lease.shard, "lost a shard to another process");
                    self.stop(vec![lease.shard]).await;
                }
                false => {}
            }
        }
        if Instant::now() < self.settled {
            return Ok(());
        }
        let share = fair_share(own, &Vec::from_iter(live.iter().map(|process| process.id)), &leases);
        self.release(self.running.keys().skip(share).copied().collect()).await?;
        for lease in leases.iter().filter(|lease| lease.holder.is_none_or(|holder| holder == own)) {
            if self.running.len() < share && !self.running.contains_key(&lease.shard) {
                self.take(lease.shard).await?;
            }
        }
        Ok(())
    }

    async fn take(&mut self, shard: u32) -> store::Result<()> {
        let asked = Instant::now();
        if let Some(session) = self.store.take_lease(shard, self.process.id).await? {
            tracing::info!(shard, "took a shard");
            self.set_lease(shard, Lease::Until(asked + LEASE - MARGIN));
            self.running.insert(shard, self.gateway.start(shard, session.as_deref()));
        }
        Ok(())
    }

    async fn release(&mut self, shards: Vec<u32>) -> store::Result<()> {
        for (shard, session) in self.stop(shards).await {
            self.store.release_lease(shard, self.process.id, session).await?;
            tracing::info!(shard, "handed a shard over");
        }
        Ok(())
    }

    async fn hand_over(&mut self) -> store::Result<()> {
        // The old connection may have been cut off in the middle of a statement.
        self.store = self.store.connector().connect()?;
        self.store.remove_process(self.process.id).await?;
        self.release(self.running.keys().copied().collect()).await
    }

    /// Gives each with its gateway session, which is left open.
    async fn stop(&mut self, shards: Vec<u32>) -> Vec<(u32, Option<String>)> {
        shards.iter().for_each(|&shard| self.set_lease(shard, Lease::Absent));
        let running = shards.into_iter().filter_map(|shard| self.running.remove_entry(&shard));
        join_all(running.map(async |(shard, running)| (shard, running.leave_open().await))).await
    }

    fn set_lease(&self, shard: u32, lease: Lease) {
        self.gateway.bot.host.shards().set_lease(self.gateway.shard(shard), lease);
    }
}
