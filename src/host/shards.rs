//! Whether each server's moves can reach Parlor, as the front end reports it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::chat::{GuildId, Shard};

/// Where a host's requests come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrontEnd {
    Gateway {
        shards: u32,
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

#[derive(Clone, Copy)]
pub(super) struct ShardState {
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
        let (count, is_up) = match front_end {
            FrontEnd::Gateway { shards } => (shards.max(1), false),
            FrontEnd::Terminal => (1, true),
            FrontEnd::Maintenance => (1, false),
        };
        let outage = Some(Instant::now());
        let state =
            ShardState { is_up, outage, received_until: None, has_new_heartbeat: false, wants_heartbeat: false };
        Shards { front_end, states: Mutex::new(vec![state; count as usize]) }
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

    /// For each shard, in order.
    pub fn are_up(&self) -> Vec<bool> {
        self.states().iter().map(|state| state.is_up).collect()
    }

    pub(super) fn ask_for_heartbeat(&self, shard: Shard) {
        self.change(shard, |state| state.wants_heartbeat = true);
    }

    /// For trouble that is Parlor's own, which costs every server alike.
    pub(super) fn note_outage_everywhere(&self, since: Instant) {
        self.states().iter_mut().for_each(|state| state.note_outage(since));
    }

    /// Each shard as it stands. The outages and heartbeats of those that are up are the caller's to save.
    pub(super) fn take(&self) -> Vec<ShardState> {
        let mut states = self.states();
        let taken = states.clone();
        for state in states.iter_mut().filter(|state| state.is_up) {
            (state.outage, state.has_new_heartbeat) = (None, false);
        }
        taken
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

impl ShardState {
    fn note_outage(&mut self, since: Instant) {
        self.outage = Some(self.outage.map_or(since, |earlier| earlier.min(since)));
    }
}
