//! The few gateway events that Parlor needs. serenity passes on one that it cannot parse as plain JSON.

use serenity::all::{Event, UnknownEvent};

use crate::chat::{GuildId, Shard};
use crate::discord::interaction::{self, Incoming};
use crate::discord::rest::id_of;
use crate::host::ServerEvent;

pub enum News {
    Interaction(Box<Incoming>),
    Server(ServerEvent),
    Resumed,
}

pub fn read(event: Event, shard: Shard) -> Option<News> {
    let added = |id: u64| News::Server(ServerEvent::Added(GuildId(id)));
    // A server that is only unavailable is in an outage.
    let removed =
        |id: u64, is_unavailable: bool| (!is_unavailable).then_some(News::Server(ServerEvent::Removed(GuildId(id))));
    let interaction = |json| interaction::read(&json).map(|incoming| News::Interaction(Box::new(incoming)));
    match event {
        Event::InteractionCreate(created) => interaction(interaction::as_json(created.interaction)),
        Event::Ready(event) => {
            let guilds = event.ready.guilds.iter().map(|guild| GuildId(guild.id.get()));
            Some(News::Server(ServerEvent::Listed(shard, guilds.collect())))
        }
        Event::Resumed(_) => Some(News::Resumed),
        Event::GuildCreate(event) => Some(added(event.guild.id.get())),
        Event::GuildDelete(event) => removed(event.guild.id.get(), event.guild.unavailable),
        Event::Unknown(UnknownEvent { kind, value, .. }) => match kind.as_str() {
            "INTERACTION_CREATE" => interaction(value),
            "GUILD_CREATE" => id_of(&value).map(added),
            "GUILD_DELETE" => removed(id_of(&value)?, value["unavailable"] == true),
            _ => None,
        },
        _ => None,
    }
}
