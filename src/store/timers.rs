//! Timers that survive a restart. A subject has at most one.

use serde_json::{Value, json};

use super::{Result, Store, Subject};
use crate::chat::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub subject: Subject,
    pub due: Time,
}

impl Store {
    /// Replaces the subject's timer; `None` cancels it. The write is queued.
    pub fn set_timer(&mut self, subject: Subject, due: Option<Time>) {
        self.replace_timer(subject, due, false);
    }

    /// The same for one that a jump of the wall clock leaves where it is.
    pub fn set_timer_for_date(&mut self, subject: Subject, due: Time) {
        self.replace_timer(subject, Some(due), true);
    }

    fn replace_timer(&mut self, subject: Subject, due: Option<Time>, is_for_date: bool) {
        // A cancellation is first written like any other change, so that the last change to a timer wins.
        const SET: &str =
            "REPLACE INTO timers SELECT value ->> 0, value ->> 1, value ->> 2, 0, NULL, value ->> 3 FROM json_each($1)";
        self.queue(SET, json!([subject.feature, subject.id, due, is_for_date]));
        if due.is_none() {
            self.queue("DELETE FROM timers WHERE suspended = 0 AND due_at IS NULL", Value::Null);
        }
    }

    /// The feature, id and due time of the timers that are due soonest.
    pub async fn next_timers(&mut self, limit: usize) -> Result<Vec<(String, i64, Time)>> {
        let sql = "SELECT feature, id, due_at FROM timers WHERE suspended = 0 ORDER BY due_at, feature, id LIMIT $1";
        Ok(sqlx::query_as(sql).bind(limit as i64).fetch_all(self.connection().await?).await?)
    }

    /// False if it has been cancelled, suspended or put off since it was listed.
    pub async fn is_still_set(&mut self, Timer { subject, due }: Timer) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM timers WHERE feature = $1 AND id = $2 AND due_at <= $3 AND NOT suspended)";
        let query = sqlx::query_scalar(sql).bind(subject.feature).bind(subject.id).bind(due);
        Ok(query.fetch_one(self.connection().await?).await?)
    }

    /// Keeps the subject's timer from firing until the shard's timers are resumed, or with `None` until all are.
    pub async fn suspend_timer(&mut self, feature: &str, id: i64, shard: Option<u32>) -> Result<()> {
        let query = sqlx::query("UPDATE timers SET suspended = 1, awaited_shard = $3 WHERE feature = $1 AND id = $2");
        query.bind(feature).bind(id).bind(shard).execute(self.connection().await?).await?;
        Ok(())
    }

    /// Those that wait for this shard, or with `None` all.
    pub async fn resume_timers(&mut self, shard: Option<u32>) -> Result<()> {
        let sql = "UPDATE timers SET suspended = 0 WHERE suspended = 1 AND ($1 IS NULL OR awaited_shard = $1)";
        sqlx::query(sql).bind(shard).execute(self.connection().await?).await?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Location;

    #[tokio::test]
    async fn the_last_queued_change_to_a_timer_wins() {
        let store = &mut Store::open(&Location::Memory).await.unwrap();
        for (id, due) in [(1, None), (2, Some(5)), (1, Some(9)), (2, None), (3, Some(7)), (3, Some(8))] {
            store.set_timer(Subject { feature: "any", id }, due.map(Time));
        }
        let timers = store.next_timers(9).await.unwrap();
        assert_eq!(timers, [("any".to_owned(), 3, Time(8)), ("any".to_owned(), 1, Time(9))]);
    }
}
