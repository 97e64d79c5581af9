//! What must be seen, kept until it has been.

use serde_json::json;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Result, Store, Subject, guild_column, message_ref, oldest_usable_token};
use crate::chat::{MessageRef, Time, Urgency};

#[derive(Clone, Debug)]
pub struct OutboxEntry {
    pub id: i64,
    pub created: Time,
    pub urgency: Urgency,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// This message must show the subject as it now stands.
    Redraw(MessageRef),
    /// The same for the new message that this reply is to become.
    Post(MessageRef),
    Removal(MessageRef),
    /// JSON from which the subject's feature words it.
    Ping(String),
}

impl OutboxEntry {
    pub fn is_drawing(&self) -> bool {
        self.drawn_on().is_some()
    }

    pub fn drawn_on(&self) -> Option<&MessageRef> {
        match &self.content {
            Content::Redraw(message) | Content::Post(message) => Some(message),
            Content::Removal(_) | Content::Ping(_) => None,
        }
    }
}

impl Store {
    /// The write is queued.
    pub fn add_to_outbox(&mut self, subject: Subject, entry: &OutboxEntry) {
        const INSERT: &str = "INSERT INTO outbox
                              SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
                                     value ->> 6, value ->> 7, value ->> 8, value ->> 9, value ->> 10, value ->> 11
                              FROM json_each($1)";
        let (kind, ping, target) = match &entry.content {
            Content::Redraw(target) => ("redraw", None, Some(target)),
            Content::Post(target) => ("post", None, Some(target)),
            Content::Removal(target) => ("removal", None, Some(target)),
            Content::Ping(ping) => ("ping", Some(ping), None),
        };
        let row = json!([
            subject.feature,
            subject.id,
            entry.id,
            entry.created,
            entry.urgency as u8,
            kind,
            ping,
            target.map(|target| guild_column(target.place.guild).0.cast_signed()),
            target.map(|target| target.place.channel.0.cast_signed()),
            target.and_then(|target| target.message).map(|id| id.0.cast_signed()),
            target.and_then(MessageRef::interaction).map(|id| id.0.cast_signed()),
            target.map(|target| target.bot_can_post),
        ]);
        self.queue(INSERT, row);
    }

    /// The write is queued.
    pub fn remove_from_outbox(&mut self, subject: Subject, id: i64) {
        const DELETE: &str = "DELETE FROM outbox
                              WHERE (feature, subject, id) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each($1))";
        self.queue(DELETE, json!([subject.feature, subject.id, id]));
    }

    /// Oldest first.
    pub async fn outbox_of(&mut self, subject: Subject, now: Time) -> Result<Vec<OutboxEntry>> {
        let query = sqlx::query(
            "SELECT outbox.*, token FROM outbox
             LEFT JOIN receipts ON receipts.interaction_id = outbox.interaction_id AND receipts.interaction_id >= +$3
             WHERE feature = $1 AND subject = $2 ORDER BY id",
        );
        let query = query.bind(subject.feature).bind(subject.id).bind(oldest_usable_token(now));
        Ok(query.fetch_all(self.connection().await?).await?.iter().map(entry).collect::<sqlx::Result<_>>()?)
    }

    /// The feature's subjects above `after` that have an entry from before a time, each with its highest urgency.
    pub async fn subjects_in_outbox(
        &mut self,
        after: Subject,
        before: Time,
        limit: usize,
    ) -> Result<Vec<(Subject, Urgency)>> {
        let query = sqlx::query_as(
            "SELECT subject, min(urgency) FROM outbox WHERE feature = $1 AND subject > $2
             GROUP BY subject HAVING min(created_at) <= $3 ORDER BY subject LIMIT $4",
        );
        let query = query.bind(after.feature).bind(after.id).bind(before).bind(limit as i64);
        let rows: Vec<(i64, u8)> = query.fetch_all(self.connection().await?).await?;
        Ok(rows.into_iter().map(|(id, stored)| (Subject { id, ..after }, urgency(stored))).collect())
    }
}

fn entry(row: &SqliteRow) -> sqlx::Result<OutboxEntry> {
    let content = match row.try_get("kind")? {
        "ping" => Content::Ping(row.try_get("ping")?),
        "post" => Content::Post(message_ref(row)?),
        "removal" => Content::Removal(message_ref(row)?),
        _ => Content::Redraw(message_ref(row)?),
    };
    let (id, created) = (row.try_get("id")?, row.try_get("created_at")?);
    Ok(OutboxEntry { id, created, urgency: urgency(row.try_get("urgency")?), content })
}

fn urgency(stored: u8) -> Urgency {
    Urgency::ALL.get(usize::from(stored)).copied().unwrap_or(Urgency::Tidying)
}
