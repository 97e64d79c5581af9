//! A gateway session that another process can take up, so that no event is lost and no Identify is spent.

use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{Event, GatewayEvent};

/// What Discord asks for. serenity takes no notice of the figure that comes with a resumed session.
const HEARTBEAT_MILLIS: u64 = 41_250;

/// This is stored with the shard's lease.
#[derive(Clone, Serialize, Deserialize)]
pub struct Resumable {
    pub id: String,
    pub url: String,
    /// How many of its events have been passed on, which is the sequence number of the latest.
    pub events: u64,
}

impl Resumable {
    /// serenity resumes only a session that it has seen begin, so it is shown the events that began this one.
    pub async fn resume(&self, shard: &mut serenity::all::Shard) -> serenity::Result<()> {
        let ready = serde_json::from_value(json!({
            "v": 10,
            "user": { "id": "1", "username": "" },
            "application": { "id": "1", "flags": 0 },
            "guilds": [],
            "session_id": self.id,
            "resume_gateway_url": self.url,
        }))?;
        shard.handle_event(&Ok(GatewayEvent::Hello(HEARTBEAT_MILLIS)))?;
        shard.handle_event(&Ok(GatewayEvent::Dispatch(self.events, Event::Ready(ready))))?;
        shard.resume().await
    }
}
