//! One gateway session. twilight speaks the protocol and resumes the session, and hands over each frame as text.

use std::error::Error as _;
use std::future::poll_fn;
use std::task::Poll;

use axum::http::Uri;
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::oneshot;
use twilight_gateway::error::ReceiveMessageErrorType;
use twilight_gateway::queue::Queue;
use twilight_gateway::{CloseFrame, ConfigBuilder, Intents, Message, Session, ShardId, ShardState};
use twilight_model::gateway::OpCode;

use super::events::{self, News};
use crate::chat::Shard;
use crate::config::Token;
use crate::discord::Error;

/// It is unprivileged, and tells when a server adds or removes Parlor. Interactions need no intent.
const INTENTS: Intents = Intents::GUILDS;

pub struct Connection {
    socket: twilight_gateway::Shard<NoWait>,
    shard: Shard,
}

/// A session that another process can take up, so that no event is lost and no Identify is spent. It is stored with the
/// shard's lease.
#[derive(Clone, Serialize, Deserialize)]
pub struct Resumable {
    id: String,
    url: String,
    /// The sequence number of the latest event that has been passed on.
    events: u64,
}

pub enum Start {
    /// At this address.
    Identify(String),
    Resume(Resumable),
}

pub enum Signal {
    News(News),
    /// The socket has closed, for this reason. Asking for the next signal resumes the session.
    Interrupted(String),
    /// The session is over, for this reason. Asking for the next signal would identify out of turn.
    Ended(String),
}

/// The supervisor has had its turn to identify before it connects.
struct NoWait;

impl Connection {
    /// It connects when it is asked for a signal. None if the address is not one.
    pub fn new(shard: Shard, start: Start, token: &Token) -> Option<Connection> {
        let config = ConfigBuilder::new(token.expose().to_owned(), INTENTS).queue(NoWait);
        let (url, config) = match start {
            Start::Identify(url) => (url, config),
            Start::Resume(Resumable { id, url, events }) => {
                (url.clone(), config.session(Session::new(events, id)).resume_url(url))
            }
        };
        // twilight adds a slash, panics at a bad address, and goes to Discord's own if it is given none.
        let url = url.trim_end_matches('/');
        format!("{url}/").parse::<Uri>().ok()?;
        let id = ShardId::new_checked(shard.index, shard.count)?;
        let socket = twilight_gateway::Shard::with_config(id, config.proxy_url(url.to_owned()).build());
        Some(Connection { socket, shard })
    }

    /// It may be cancelled. An error means that Discord has refused the bot for good.
    pub async fn next(&mut self) -> Result<Signal, Error> {
        loop {
            let was_open = self.is_open();
            // When a socket just ends, twilight connects again without a message.
            let message = poll_fn(|context| match self.socket.poll_next_unpin(context) {
                Poll::Pending if was_open != self.is_open() => Poll::Ready(None),
                polled => polled,
            });
            let (mut code, mut news) = (None, None);
            match message.await {
                Some(Ok(Message::Text(frame))) => news = events::read(&frame, self.shard),
                Some(Ok(Message::Close(frame))) => code = frame.map(|frame| frame.code),
                Some(Err(error)) if matches!(error.kind(), ReceiveMessageErrorType::Reconnect) => {
                    return Ok(Signal::Ended(error.source().unwrap_or(&error).to_string()));
                }
                // The error quotes the frame, tokens and all.
                Some(Err(_)) => tracing::warn!(shard = self.shard.index, "a gateway frame could not be read"),
                None => {}
            }
            if let Some(refusal) = code.and_then(refusal) {
                return Err(refusal);
            }
            if was_open && !self.is_open() {
                let cause = code.map_or("it was closed".to_owned(), |code| format!("it was closed with code {code}"));
                let can_resume = self.socket.session().is_some() && self.socket.state() != ShardState::FatallyClosed;
                return Ok(if can_resume { Signal::Interrupted(cause) } else { Signal::Ended(cause) });
            }
            if let Some(news) = news {
                return Ok(Signal::News(news));
            }
        }
    }

    pub fn resumable(&self) -> Option<Resumable> {
        let (session, url) = self.socket.session().zip(self.socket.resume_url())?;
        Some(Resumable { id: session.id().to_owned(), url: url.to_owned(), events: session.sequence() })
    }

    /// It goes out with the next wait for a signal.
    pub fn send_heartbeat(&self) {
        let sequence = self.socket.session().map(Session::sequence);
        self.socket.send(json!({ "op": OpCode::Heartbeat, "d": sequence }).to_string());
    }

    /// Ends the session, so that the bot goes offline at once. Merely dropping the connection leaves it to be resumed.
    pub async fn close(mut self) {
        self.socket.close(CloseFrame::NORMAL);
        while self.is_open() && self.socket.next().await.is_some() {}
    }

    fn is_open(&self) -> bool {
        !matches!(self.socket.state(), ShardState::Disconnected { .. } | ShardState::FatallyClosed)
    }
}

fn refusal(close_code: u16) -> Option<Error> {
    Some(Error::Gateway(match close_code {
        4004 => return Some(Error::BadToken),
        4010 => "4010, invalid shard. Start Parlor again to ask for the number of shards afresh",
        4011 => "4011, sharding required. Start Parlor again to ask for the number of shards afresh",
        4012 => "4012, invalid API version. Upgrade Parlor",
        4013 => "4013, invalid intents",
        4014 => "4014, disallowed intents",
        _ => return None,
    }))
}

impl Queue for NoWait {
    fn enqueue(&self, _: u32) -> oneshot::Receiver<()> {
        let (allow, allowed) = oneshot::channel();
        allow.send(()).ok();
        allowed
    }
}
