//! Timers that survive a restart. A subject has at most one.

use serde_json::json;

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
        // Setting and cancelling share a statement so that they happen in the order in which they were queued.
        const SET: &str = "REPLACE INTO timers SELECT value ->> 0, value ->> 1, value ->> 2, 0 FROM json_each($1);
                           DELETE FROM timers WHERE suspended = 0 AND due_at IS NULL";
        self.queue(SET, json!([subject.feature, subject.id, due]));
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

    /// Keeps the subject's timer from firing until [`Store::resume_timers`].
    pub async fn suspend_timer(&mut self, feature: &str, id: i64) -> Result<()> {
        let query = sqlx::query("UPDATE timers SET suspended = 1 WHERE feature = $1 AND id = $2");
        query.bind(feature).bind(id).execute(self.connection().await?).await?;
        Ok(())
    }

    pub async fn resume_timers(&mut self) -> Result<()> {
        sqlx::query("UPDATE timers SET suspended = 0 WHERE suspended = 1").execute(self.connection().await?).await?;
        Ok(())
    }
}
