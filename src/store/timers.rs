//! Timers that survive a restart. A subject has at most one, which the process that has its server's shard fires.

use super::{Result, ShardSet, Store, Subject, guild_column, list};
use crate::chat::{GuildId, Time};
use crate::values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub subject: Subject,
    pub due: Time,
}

impl Store {
    /// Replaces the subject's timer. A jump of the wall clock leaves one that `is_for_date` where it is.
    pub fn set_timer(&mut self, Timer { subject, due }: Timer, guild: Option<GuildId>, is_for_date: bool) {
        let sql = "INSERT INTO timers VALUES ($1, $2, $3, 0, NULL, $4, $5) ON CONFLICT (feature, id)
                   DO UPDATE SET due_at = $3, suspended = 0, awaited_shard = NULL, is_for_date = $4, guild_id = $5";
        self.queue(sql, values![subject.feature, subject.id, due, is_for_date, guild_column(guild)]);
    }

    pub fn cancel_timer(&mut self, subject: Subject) {
        self.queue("DELETE FROM timers WHERE feature = $1 AND id = $2", values![subject.feature, subject.id]);
    }

    /// Does nothing if it has been cancelled or put off since it was listed.
    pub fn postpone_timer(&mut self, Timer { subject, due }: Timer, until: Time) {
        let sql = "UPDATE timers SET due_at = $4 WHERE feature = $1 AND id = $2 AND due_at <= $3";
        self.queue(sql, values![subject.feature, subject.id, due, until]);
    }

    /// The feature, id and due time of these shards' timers that are due soonest, and by `until`.
    pub async fn next_timers(
        &mut self,
        shards: &ShardSet,
        until: Time,
        limit: usize,
    ) -> Result<Vec<(String, i64, Time)>> {
        let sql = "SELECT feature, id, due_at FROM timers
                   WHERE suspended = 0 AND due_at <= $3 AND (guild_id >> 22) % $1 IN (SELECT value FROM json_each($2))
                   ORDER BY due_at, feature, id LIMIT $4";
        self.all(sql, values![shards.count, list(&shards.indexes), until, limit]).await
    }

    /// False if it has been cancelled, suspended or put off since it was listed.
    pub async fn is_still_set(&mut self, Timer { subject, due }: Timer) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM timers WHERE feature = $1 AND id = $2 AND due_at <= $3 AND suspended = 0)";
        self.one(sql, values![subject.feature, subject.id, due]).await
    }

    /// Keeps the subject's timer from firing until the shard's timers are resumed, or with `None` until all are.
    pub fn suspend_timer(&mut self, feature: &str, id: i64, shard: Option<u32>) {
        let sql = "UPDATE timers SET suspended = 1, awaited_shard = $3 WHERE feature = $1 AND id = $2";
        self.queue(sql, values![feature, id, shard]);
    }

    /// Those that wait for this shard, or with `None` all.
    pub fn resume_timers(&mut self, shard: Option<u32>) {
        let sql = "UPDATE timers SET suspended = 0 WHERE suspended = 1 AND ($1 IS NULL OR awaited_shard = $1)";
        self.queue(sql, values![shard]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::scratch::Scratch;

    #[tokio::test]
    async fn the_last_change_to_a_timer_wins_and_only_its_own_shard_lists_it() {
        let scratch = Scratch::new();
        let store = &mut scratch.open().await;
        for (id, due) in [(1, None), (2, Some(5)), (1, Some(9)), (2, None), (3, Some(7)), (3, Some(8)), (4, Some(1))] {
            let subject = Subject { feature: "any", id };
            match due {
                Some(due) => {
                    store.set_timer(Timer { subject, due: Time(due) }, Some(GuildId((id as u64) << 22)), false)
                }
                None => store.cancel_timer(subject),
            }
        }
        let odd = ShardSet { count: 2, indexes: vec![1] };
        let timers = store.next_timers(&odd, Time(9), 9).await.unwrap();
        assert_eq!(timers, [("any".to_owned(), 3, Time(8)), ("any".to_owned(), 1, Time(9))]);
        assert_eq!(store.next_timers(&ShardSet::all(2), Time(8), 9).await.unwrap().len(), 2);
    }
}
