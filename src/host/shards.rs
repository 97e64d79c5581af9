//! Whether each server's moves can reach Parlor, as the front end reports it, and which shards this process serves.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::chat::{GuildId, Shard};
use crate::store::ShardSet;

/// Where a host's requests come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrontEnd {
    Gateway {
        shards: u32,
        /// Other processes may serve some of them, so each needs a lease.
        is_shared: bool,
    },
    /// One shard, which is always up and has no delay.
    Terminal,
    /// A command run beside the bot, whose uptime it leaves alone.
    Maintenance,
}

pub struct Shards {
    pub(super) front_end: FrontEnd,
    states: Mutex<Vec<ShardState>>,
}

/// This process's right to fire a shard's timers and to empty its outbox.
#[derive(Clone, Copy, PartialEq)]
pub enum Lease {
    NotNeeded,
    Absent,
    /// After that it has lapsed, though it may yet be renewed.
    Until(Instant),
}

#[derive(Clone, Copy)]
pub(super) struct ShardState {
    lease: Lease,
    pub is_up: bool,
    /// The start of any outage that has not been saved yet.
    pub outage: Option<Instant>,
    /// Every event from before this has arrived.
    pub received_until: Option<Instant>,
    /// `received_until` has moved since the timers that wait for it were last resumed.
    pub has_new_heartbeat: bool,
    wants_heartbeat: bool,
}

impl Shards {
    pub(super) fn new(front_end: FrontEnd) -> Shards {
        let (count, state) = match front_end {
            FrontEnd::Gateway { shards, is_shared: true } => (shards, ShardState::down(Lease::Absent)),
            FrontEnd::Gateway { shards, is_shared: false } => (shards, ShardState::down(Lease::NotNeeded)),
            FrontEnd::Terminal => (1, ShardState { is_up: true, ..ShardState::down(Lease::NotNeeded) }),
            FrontEnd::Maintenance => (1, ShardState::down(Lease::NotNeeded)),
        };
        Shards { front_end, states: Mutex::new(vec![state; count.max(1) as usize]) }
    }

    /// What was known of a shard is forgotten when it changes hands.
    pub fn set_lease(&self, shard: Shard, lease: Lease) {
        self.change(shard, |state| match (state.lease, lease) {
            (Lease::Absent, _) | (_, Lease::Absent) => *state = ShardState::down(lease),
            _ => state.lease = lease,
        });
    }

    /// When this process must stop acting for the shard, which may be past. None if it never must.
    pub fn lease_end(&self, shard: Shard) -> Option<Instant> {
        self.states().get(shard.index as usize)?.lease.end()
    }

    pub fn is_served(&self, shard: Shard) -> bool {
        self.states().get(shard.index as usize).is_some_and(ShardState::is_served)
    }

    pub fn set_up(&self, shard: Shard) {
        self.change(shard, |state| state.is_up = true);
    }

    /// `since` is when it was last known to work.
    pub fn set_down(&self, shard: Shard, since: Instant) {
        self.change(shard, |state| {
            state.is_up = false;
            state.note_outage(since);
        });
    }

    /// Says that the shard's moves may have been lost from `since` until now, though it is up.
    pub fn note_outage(&self, shard: Shard, since: Instant) {
        self.change(shard, |state| state.note_outage(since));
    }

    pub(super) fn set_received_until(&self, shard: Shard, time: Instant) {
        self.change(shard, |state| (state.received_until, state.has_new_heartbeat) = (Some(time), true));
    }

    /// Whether a timer has waited for a heartbeat since this was last asked.
    pub fn take_wants_heartbeat(&self, shard: Shard) -> bool {
        self.states().get_mut(shard.index as usize).is_some_and(|state| std::mem::take(&mut state.wants_heartbeat))
    }

    pub fn of(&self, guild: Option<GuildId>) -> Shard {
        Shard::of(guild, self.states().len() as u32)
    }

    /// For each that this process has taken on, in order.
    pub fn are_up(&self) -> Vec<(u32, bool)> {
        let states = self.states();
        let own = (0..).zip(states.iter()).filter(|(_, state)| state.lease != Lease::Absent);
        own.map(|(index, state)| (index, state.is_up)).collect()
    }

    pub(super) fn served(&self) -> ShardSet {
        let states = self.states();
        let indexes = (0..).zip(states.iter()).filter(|(_, state)| state.is_served()).map(|(index, _)| index);
        ShardSet { count: states.len() as u32, indexes: indexes.collect() }
    }

    pub(super) fn ask_for_heartbeat(&self, shard: Shard) {
        self.change(shard, |state| state.wants_heartbeat = true);
    }

    /// For trouble that is Parlor's own, which costs every server alike.
    pub(super) fn note_outage_everywhere(&self, since: Instant) {
        self.states().iter_mut().for_each(|state| state.note_outage(since));
    }

    /// Each shard as it stands, where one whose lease has lapsed is down. The outages and heartbeats of those that are
    /// up are the caller's to save.
    pub(super) fn take(&self) -> Vec<ShardState> {
        let take = |state: &mut ShardState| {
            let taken = ShardState { is_up: state.is_up && state.is_served(), ..*state };
            if taken.is_up {
                (state.outage, state.has_new_heartbeat) = (None, false);
            }
            taken
        };
        self.states().iter_mut().map(take).collect()
    }

    /// Returns what [`Shards::take`] gave, when it could not be saved.
    pub(super) fn put_back(&self, taken: &[ShardState]) {
        for (state, taken) in self.states().iter_mut().zip(taken) {
            taken.outage.into_iter().for_each(|since| state.note_outage(since));
            state.has_new_heartbeat |= taken.has_new_heartbeat;
        }
    }

    fn change(&self, shard: Shard, change: impl FnOnce(&mut ShardState)) {
        self.states().get_mut(shard.index as usize).map(change);
    }

    fn states(&self) -> MutexGuard<'_, Vec<ShardState>> {
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lease {
    fn end(self) -> Option<Instant> {
        match self {
            Lease::NotNeeded => None,
            Lease::Absent => Some(Instant::now()),
            Lease::Until(end) => Some(end),
        }
    }
}

impl ShardState {
    fn down(lease: Lease) -> ShardState {
        let outage = Some(Instant::now());
        ShardState {
            lease,
            is_up: false,
            outage,
            received_until: None,
            has_new_heartbeat: false,
            wants_heartbeat: false,
        }
    }

    fn is_served(&self) -> bool {
        self.lease.end().is_none_or(|end| end > Instant::now())
    }

    fn note_outage(&mut self, since: Instant) {
        self.outage = Some(self.outage.map_or(since, |earlier| earlier.min(since)));
    }
}
