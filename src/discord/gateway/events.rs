//! The few gateway frames that Parlor needs. Whatever else a frame holds is skipped, unread.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use twilight_model::gateway::OpCode;
use twilight_model::gateway::event::GatewayEventDeserializer;

use crate::chat::{GuildId, Shard};
use crate::discord::interaction::{self, Incoming};
use crate::discord::rest::number;
use crate::host::ServerEvent;

pub enum News {
    Hello,
    HeartbeatAcknowledged,
    Resumed,
    Interaction(Box<Incoming>),
    Server(ServerEvent),
}

#[derive(Deserialize)]
struct Frame<T> {
    d: T,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Guild {
    id: Json,
    unavailable: Option<bool>,
}

pub fn read(frame: &str, shard: Shard) -> Option<News> {
    let head = GatewayEventDeserializer::from_json(frame)?;
    let id = |guild: &Guild| number(&guild.id).map(GuildId);
    Some(match (OpCode::from(head.op())?, head.event_type()) {
        (OpCode::Hello, _) => News::Hello,
        (OpCode::HeartbeatAck, _) => News::HeartbeatAcknowledged,
        (_, Some("RESUMED")) => News::Resumed,
        (_, Some("INTERACTION_CREATE")) => News::Interaction(Box::new(interaction::read(&data(frame)?)?)),
        (_, Some("READY")) => {
            News::Server(ServerEvent::Listed(shard, data::<Ready>(frame)?.guilds.iter().filter_map(id).collect()))
        }
        (_, Some("GUILD_CREATE")) => News::Server(ServerEvent::Added(id(&data(frame)?)?)),
        (_, Some("GUILD_DELETE")) => {
            // A server that is only unavailable is in an outage.
            let removed = data(frame).filter(|guild: &Guild| guild.unavailable != Some(true))?;
            News::Server(ServerEvent::Removed(id(&removed)?))
        }
        _ => return None,
    })
}

fn data<T: DeserializeOwned>(frame: &str) -> Option<T> {
    // The error itself may quote a token.
    let warn = |error: &serde_json::Error| tracing::warn!(column = error.column(), "an event could not be read");
    serde_json::from_str::<Frame<T>>(frame).inspect_err(warn).ok().map(|frame| frame.d)
}
