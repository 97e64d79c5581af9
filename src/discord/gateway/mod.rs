//! Discord's gateway: serenity speaks its protocol, and Parlor supervises each shard.

mod connection;
mod diagnostics;
mod events;
mod identify;
mod supervisor;

use std::sync::Arc;

use futures_util::future::try_join_all;
use serenity::all::HttpBuilder;

use self::identify::IdentifyQueue;
pub(super) use self::identify::Offer;
use self::supervisor::Supervisor;
use super::{Bot, Error};
use crate::chat::Shard;
use crate::config::{Settings, Token};

/// Keeps every shard connected until the bot is stopping, or Discord refuses it for good.
pub(super) async fn run(bot: &Arc<Bot>, offer: Offer, settings: &Settings, token: &Token) -> Result<(), Error> {
    // serenity needs a REST client though it makes no call here. It honours a proxy only with its limiter off.
    let http = HttpBuilder::new(token.expose()).client(bot.rest.client()).ratelimiter_disabled(true);
    let http = Arc::new(settings.api_url.iter().fold(http, |http, origin| http.proxy(origin)).build());
    let (count, queue) = (offer.shards, IdentifyQueue::new(offer));
    let supervisors = (0..count).map(|index| Supervisor::run(bot, Shard { index, count }, &queue, &http));
    try_join_all(supervisors).await.map(drop)
}
