//! Joining the processes on a database. They start one at a time, so that what needs doing once is done once.

use std::hash::Hasher;
use std::time::Duration;

use fnv::FnvHasher;
use tokio::time::sleep;

use crate::discord::Error;
use crate::discord::registration::Registration;
use crate::store::{Process, ProcessId, Store};

const TURN: &str = "start";
/// If a process dies while starting, the next waits no longer than this.
const LONGEST_TURN: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(100);

/// Gives this process, and the number of shards: `advised` if it is the first, and otherwise what the others use.
pub async fn join(store: &mut Store, registration: &Registration<'_>, advised: u32) -> Result<(Process, u32), Error> {
    while !store.take_turn(TURN, LONGEST_TURN).await? {
        sleep(RETRY).await;
    }
    let joined = join_in_turn(store, registration, advised).await;
    store.end_turn(TURN, Duration::ZERO).await?;
    joined
}

async fn join_in_turn(
    store: &mut Store,
    registration: &Registration<'_>,
    advised: u32,
) -> Result<(Process, u32), Error> {
    let mut commands = FnvHasher::default();
    commands.write(registration.describe().as_bytes());
    let (application, commands) = (registration.identity.application, commands.finish().cast_signed());
    let (own, others) =
        (Process { id: ProcessId(rand::random()), application, commands }, store.live_processes().await?);
    if others.iter().any(|other| other.application != application) {
        return Err(Error::OtherBot);
    }
    if others.is_empty() {
        store.set_shard_count(advised, application).await?;
    }
    if !others.iter().any(|other| other.commands == commands) {
        registration.send(store).await?;
    }
    let shards = store.leases().await?.len() as u32;
    store.renew(&own, Vec::new()).await?;
    Ok((own, shards))
}
