//! The connection to Discord's gateway, which serenity keeps.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

use serenity::all::{ClientBuilder, Context, Event, GatewayError, GatewayIntents, HttpBuilder, RawEventHandler};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use super::{Bot, Error, heartbeats, interaction, rest};
use crate::config::{Settings, Token};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// Discord allows 1,000 Identifies a day and then resets the token, so a loop of them must end.
/// The limit is this many, and two more for each shard.
const SESSIONS_AN_HOUR: usize = 20;

struct Handler {
    /// Weak, because serenity's tasks may outlive a shutdown, which waits for the bot to be dropped.
    bot: Weak<Bot>,
    sessions: mpsc::UnboundedSender<()>,
}

/// Stays connected until `until` is done, or Discord refuses the connection for good.
pub(super) async fn run(
    bot: &Arc<Bot>,
    settings: &Settings,
    token: &Token,
    until: impl Future<Output = ()>,
) -> Result<(), Error> {
    const DOING: &str = "find Discord's gateway";
    let gateway = bot.rest.get("/gateway/bot".to_owned()).await.map_err(|error| Error::Rest(DOING, error))?;
    let url = gateway["url"]
        .as_str()
        .ok_or_else(|| Error::Rest(DOING, rest::Error::Transport("no address was given".into())))?;
    let shards = gateway["shards"].as_u64().and_then(|shards| u32::try_from(shards).ok()).unwrap_or(1).max(1);
    if gateway["session_start_limit"]["remaining"].as_u64().is_some_and(|left| left < u64::from(shards)) {
        return Err(Error::Gateway(
            "today's connections are used up. Look for a crash loop, and try again tomorrow".into(),
        ));
    }

    // serenity honours a proxy only with its limiter off, and falls back to Discord's own gateway
    // if it cannot ask for one, so the address is set here whatever it found.
    let http = HttpBuilder::new(token.expose()).client(bot.rest.client()).ratelimiter_disabled(true);
    let http = settings.api_url.iter().fold(http, |http, origin| http.proxy(origin)).build();
    let (sessions, new_sessions) = mpsc::unbounded_channel();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = builder.raw_event_handler(Handler { bot: Arc::downgrade(bot), sessions }).await.map_err(fatal)?;
    url.clone_into(&mut *client.ws_url.lock().await);

    let manager = Arc::clone(&client.shard_manager);
    let ended = tokio::select! {
        ended = client.start_shards(shards) => ended.map_err(fatal),
        error = count_sessions(new_sessions, shards) => Err(error),
        () = heartbeats::watch(bot, &manager, shards) => Ok(()),
        () = until => Ok(()),
    };
    if ended.is_ok() {
        timeout(CLOSE_TIMEOUT, manager.shutdown_all()).await.ok();
    }
    ended
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::InteractionCreate(created) => {
                let request = interaction::request(created.interaction);
                if let Some((bot, request)) = self.bot.upgrade().zip(request) {
                    bot.answer(request).await;
                }
            }
            Event::Ready(_) => {
                tracing::info!(shard = context.shard_id.0, "connected to Discord");
                self.sessions.send(()).ok();
            }
            Event::Resumed(_) => tracing::info!(shard = context.shard_id.0, "resumed"),
            Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE" => {
                tracing::warn!(id = unknown.value["id"].as_str(), "an interaction could not be read");
            }
            _ => {}
        }
    }
}

async fn count_sessions(mut new_sessions: mpsc::UnboundedReceiver<()>, shards: u32) -> Error {
    let mut recent = VecDeque::new();
    let most = SESSIONS_AN_HOUR + 2 * shards as usize;
    while recent.len() <= most && new_sessions.recv().await.is_some() {
        recent.retain(|began: &Instant| began.elapsed() < crate::chat::HOUR);
        recent.push_back(Instant::now());
    }
    Error::Gateway(format!("it ended more than {most} sessions in an hour, and trying on would cost the token"))
}

fn fatal(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Error::BadToken,
        serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => Error::Gateway("4013, invalid intents".into()),
        serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => {
            Error::Gateway("4014, disallowed intents".into())
        }
        other => Error::Gateway(other.to_string()),
    }
}
