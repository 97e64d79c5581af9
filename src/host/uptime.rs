//! Saving each shard's uptime, and telling an outage from a jump of the wall clock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::shards::{FrontEnd, ShardState, Shards};
use crate::chat::{Downtime, GuildId, Shard, Time};
use crate::store::{Result, ShardDowntime, ShardSet, Store};

const SAVE_INTERVAL: Duration = Duration::from_secs(5);
/// A longer gap between saves was an outage, even if nothing reported one.
const LONGEST_GAP: Duration = Duration::from_secs(8);
/// In milliseconds. A smaller difference between the two clocks is drift, or the time between reading them.
const SMALLEST_JUMP: u64 = 2000;

pub struct Uptime {
    shards: Arc<Shards>,
    downtimes: Vec<ShardDowntime>,
    clock_jumps: i64,
    /// The shards as they stood when this batch began.
    states: Vec<ShardState>,
    began: Moment,
    /// When the last batch that was committed began.
    committed: Option<Moment>,
    saved: Option<Instant>,
}

/// The wall clock and the monotonic clock, read together.
#[derive(Clone, Copy)]
pub struct Moment {
    pub wall: Time,
    pub monotonic: Instant,
}

impl Uptime {
    pub fn new(shards: Arc<Shards>) -> Uptime {
        let began = Moment { wall: Time(0), monotonic: Instant::now() };
        Uptime {
            shards,
            downtimes: Vec::new(),
            clock_jumps: 0,
            states: Vec::new(),
            began,
            committed: None,
            saved: None,
        }
    }

    pub fn downtime(&self, guild: Option<GuildId>) -> Downtime {
        let own = || self.downtimes.iter().filter(|downtime| downtime.shard.has(guild));
        Downtime {
            total: own().map(|downtime| downtime.total).sum(),
            ended: own().map(|downtime| downtime.ended).max().unwrap_or_default(),
            clock_jumps: self.clock_jumps,
        }
    }

    /// Everything that happened in the server before this time has arrived. None while its shard is down.
    pub fn received_until(&self, guild: Option<GuildId>) -> Option<Time> {
        if self.shards.front_end == FrontEnd::Terminal {
            return Some(Time(i64::MAX));
        }
        let state = self.states.get(self.shard(guild).index as usize).filter(|state| state.is_up)?;
        Some(self.began.wall_time_of(state.received_until?))
    }

    /// Whether Parlor runs day and night, and so can work ahead.
    pub fn is_always_on(&self) -> bool {
        matches!(self.shards.front_end, FrontEnd::Gateway { .. })
    }

    /// The shards whose timers and outbox are this process's.
    pub(super) fn served(&self) -> ShardSet {
        self.shards.served()
    }

    pub(super) fn shard(&self, guild: Option<GuildId>) -> Shard {
        self.shards.of(guild)
    }

    /// Brings the downtime up to date before a batch judges any deadline by it. Says whether it was time to save,
    /// which is every few seconds.
    pub(super) async fn begin_batch(&mut self, store: &mut Store, now: Moment) -> Result<bool> {
        (self.began, self.states) = (now, self.shards.take());
        let is_bot = self.shards.front_end != FrontEnd::Maintenance;
        // One machine's clock says nothing of the others'. There, a jump forward is refunded as an outage.
        let has_jumped = is_bot && !store.is_shared() && self.follow_clock(store).await?;
        let count = self.states.len() as u32;
        if is_bot && self.committed.is_none() {
            store.use_shards(count);
        }
        let has_outage = self.states.iter().any(|state| state.is_up && state.outage.is_some());
        let is_time = has_jumped || has_outage || self.saved.is_none_or(|saved| now.monotonic - saved >= SAVE_INTERVAL);
        for (index, state) in (0..).zip(&self.states).filter(|(_, state)| state.is_up) {
            if is_time {
                let outage = state.outage.map(|since| now.wall_time_of(since));
                store.save_uptime(Shard { index, count }, now.wall, outage, LONGEST_GAP).await?;
            }
            if state.has_new_heartbeat {
                store.resume_timers(Some(index));
            }
        }
        if is_time {
            (self.downtimes, self.clock_jumps) = store.downtimes().await?;
            self.saved = Some(now.monotonic);
        }
        Ok(is_time)
    }

    pub(super) fn commit(&mut self) {
        self.committed = Some(self.began);
    }

    /// What [`Uptime::begin_batch`] saved has been undone, so the next batch must save it again.
    pub(super) fn roll_back(&mut self) {
        self.shards.put_back(&std::mem::take(&mut self.states));
        self.saved = None;
    }

    /// Says whether the wall clock has jumped.
    async fn follow_clock(&self, store: &mut Store) -> Result<bool> {
        let now = self.began;
        let expected = match self.committed {
            Some(last) => last.wall + (now.monotonic - last.monotonic),
            // While Parlor was stopped, only a jump backward can be told from time passing.
            None => store.last_alive().await?.unwrap_or_default().max(now.wall),
        };
        let jump = now.wall.0.saturating_sub(expected.0);
        let has_jumped = jump.unsigned_abs() >= SMALLEST_JUMP;
        if has_jumped {
            tracing::warn!(seconds = jump / 1000, "the wall clock has jumped; deadlines move with it");
            store.follow_clock_jump(jump);
        }
        Ok(has_jumped)
    }
}

impl Moment {
    fn wall_time_of(self, earlier: Instant) -> Time {
        self.wall - self.monotonic.saturating_duration_since(earlier)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{DAY, HOUR};
    use crate::config::Location;
    use crate::store::{Subject, Timer};

    const SECOND: Duration = Duration::from_secs(1);
    const START: Time = Time(1_800_000_000_000);

    struct Run {
        store: Store,
        uptime: Uptime,
        now: Moment,
    }

    impl Run {
        async fn new(shards: u32) -> Run {
            let store = Store::open(&Location::Memory).await.unwrap();
            Run::start(store, shards, START).await
        }

        async fn start(store: Store, count: u32, wall: Time) -> Run {
            let shards = Arc::new(Shards::new(FrontEnd::Gateway { shards: count, is_shared: false }));
            (0..count).for_each(|index| shards.set_up(Shard { index, count }));
            let mut run = Run { store, uptime: Uptime::new(shards), now: Moment { wall, monotonic: Instant::now() } };
            run.batch().await;
            run
        }

        async fn batch(&mut self) {
            self.uptime.begin_batch(&mut self.store, self.now).await.unwrap();
            self.uptime.commit();
        }

        async fn pass(&mut self, seconds: u32) {
            for _ in 0..seconds {
                self.now = Moment { wall: self.now.wall + SECOND, monotonic: self.now.monotonic + SECOND };
                self.batch().await;
            }
        }

        /// For the servers on each of the first four shards.
        fn seconds_down(&self) -> [u64; 4] {
            [4, 1, 2, 3].map(|number| self.uptime.downtime(Some(GuildId(number << 22))).total.as_secs())
        }
    }

    #[tokio::test]
    async fn an_outage_counts_for_its_own_shards_servers_whatever_the_number_of_shards_becomes() {
        let mut run = Run::new(2).await;
        let odd = Shard { index: 1, count: 2 };
        run.pass(20).await;
        run.uptime.shards.set_down(odd, run.now.monotonic - 7 * SECOND);
        run.pass(53).await;
        assert_eq!(run.uptime.received_until(Some(GuildId(1 << 22))), None);
        run.uptime.shards.set_up(odd);
        run.batch().await;
        assert_eq!(run.seconds_down(), [0, 60, 0, 60]);

        let run = Run::start(run.store, 3, run.now.wall + 100 * SECOND).await;
        assert_eq!(run.seconds_down(), [100, 160, 100, 160]);
        let run = Run::start(run.store, 2, run.now.wall + 5 * SECOND).await;
        assert_eq!(run.seconds_down(), [105, 165, 105, 165]);
    }

    #[tokio::test]
    async fn a_jump_of_the_wall_clock_moves_timers_and_is_no_downtime() {
        let mut run = Run::new(1).await;
        run.store.set_timer(Timer { subject: Subject { feature: "any", id: 1 }, due: START + HOUR }, None, false);
        run.store.set_timer(Timer { subject: Subject { feature: "any", id: 2 }, due: START + 9 * DAY }, None, true);
        for (wall, jumps) in [(START + DAY, 86_400_000), (START, 0), (START - HOUR, -3_600_000)] {
            run.now.wall = wall;
            run.batch().await;
            assert_eq!((run.seconds_down()[0], run.uptime.downtime(None).clock_jumps), (0, jumps));
            let timers = run.store.next_timers(&ShardSet::all(1), Time(i64::MAX), 2).await.unwrap();
            assert_eq!((timers[0].2, timers[1].2), (wall + HOUR, START + 9 * DAY));
        }
        let run = Run::start(run.store, 1, START - DAY).await;
        assert_eq!((run.seconds_down()[0], run.uptime.downtime(None).clock_jumps), (0, -86_400_000));
    }

    #[tokio::test]
    async fn a_paused_process_was_down() {
        let mut run = Run::new(1).await;
        run.now = Moment { wall: run.now.wall + HOUR, monotonic: run.now.monotonic + HOUR };
        run.batch().await;
        assert_eq!((run.seconds_down()[0], run.uptime.downtime(None).clock_jumps), (3600, 0));
    }
}
