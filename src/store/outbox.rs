//! What must be seen, kept until it has been.

use super::{
    Result, Row, ShardSet, Store, Subject, guild_column, guild_from_column, list, message_ref, oldest_usable_token,
};
use crate::chat::{GuildId, MessageRef, Time, Urgency};
use crate::values;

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
    /// The server that it is about, and JSON from which the subject's feature words it.
    Ping(Option<GuildId>, String),
}

impl OutboxEntry {
    pub fn is_drawing(&self) -> bool {
        self.drawn_on().is_some()
    }

    pub fn drawn_on(&self) -> Option<&MessageRef> {
        match &self.content {
            Content::Redraw(message) | Content::Post(message) => Some(message),
            Content::Removal(_) | Content::Ping(..) => None,
        }
    }

    /// The process that has this server's shard sends it.
    pub fn guild(&self) -> Option<GuildId> {
        match &self.content {
            Content::Redraw(message) | Content::Post(message) | Content::Removal(message) => message.place.guild,
            Content::Ping(guild, _) => *guild,
        }
    }
}

impl Store {
    pub fn add_to_outbox(&mut self, subject: Subject, entry: &OutboxEntry) {
        let (kind, ping, target) = match &entry.content {
            Content::Redraw(target) => ("redraw", None, Some(target)),
            Content::Post(target) => ("post", None, Some(target)),
            Content::Removal(target) => ("removal", None, Some(target)),
            Content::Ping(_, ping) => ("ping", Some(ping), None),
        };
        let row = values![
            subject.feature,
            subject.id,
            entry.id,
            entry.created,
            entry.urgency as u8,
            kind,
            ping,
            guild_column(entry.guild()),
            target.map(|target| target.place.channel),
            target.and_then(|target| target.message),
            target.and_then(MessageRef::interaction),
            target.map(|target| target.bot_can_post),
        ];
        self.queue("INSERT INTO outbox VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)", row);
    }

    pub fn remove_from_outbox(&mut self, subject: Subject, id: i64) {
        let sql = "DELETE FROM outbox WHERE feature = $1 AND subject = $2 AND id = $3";
        self.queue(sql, values![subject.feature, subject.id, id]);
    }

    /// Oldest first.
    pub async fn outbox_of(&mut self, subject: Subject, now: Time) -> Result<Vec<OutboxEntry>> {
        let sql = "SELECT outbox.*, token FROM outbox
                   LEFT JOIN receipts ON receipts.interaction_id = outbox.interaction_id AND receipts.interaction_id >= $3
                   WHERE feature = $1 AND subject = $2 ORDER BY id";
        self.all(sql, values![subject.feature, subject.id, oldest_usable_token(now)]).await?.iter().map(entry).collect()
    }

    /// The feature's subjects above `after` that have an entry on these shards from before a time, each with its
    /// highest urgency.
    pub async fn subjects_in_outbox(
        &mut self,
        after: Subject,
        shards: &ShardSet,
        before: Time,
        limit: usize,
    ) -> Result<Vec<(Subject, Urgency)>> {
        let sql = "SELECT subject, min(urgency) FROM outbox
                   WHERE feature = $1 AND subject > $2 AND (guild_id >> 22) % $3 IN (SELECT value FROM json_each($4))
                   GROUP BY subject HAVING min(created_at) <= $5 ORDER BY subject LIMIT $6";
        let values = values![after.feature, after.id, shards.count, list(&shards.indexes), before, limit];
        let rows = self.all(sql, values).await?;
        Ok(rows.into_iter().map(|(id, stored)| (Subject { id, ..after }, urgency(stored))).collect())
    }
}

fn entry(row: &Row) -> Result<OutboxEntry> {
    let content = match row.get("kind")? {
        "ping" => Content::Ping(guild_from_column(row.get("guild_id")?), row.get("ping")?),
        "post" => Content::Post(message_ref(row)?),
        "removal" => Content::Removal(message_ref(row)?),
        _ => Content::Redraw(message_ref(row)?),
    };
    Ok(OutboxEntry {
        id: row.get("id")?,
        created: row.get("created_at")?,
        urgency: urgency(row.get("urgency")?),
        content,
    })
}

fn urgency(stored: u8) -> Urgency {
    Urgency::ALL.get(usize::from(stored)).copied().unwrap_or(Urgency::Tidying)
}
