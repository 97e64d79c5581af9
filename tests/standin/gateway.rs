//! The gateway: sessions, shards, resuming, and the ways in which it fails.

use std::collections::VecDeque;
use std::time::Instant;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{APPLICATION, Discord, TOKEN};

const BACKLOG: usize = 200;
const GUILDS_INTENT: u64 = 1;

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    pub resume_url: String,
    /// The servers that have the bot.
    pub guilds: Vec<u64>,
    pub connections: usize,
    /// This many coming connections are accepted but never upgraded.
    pub stalls: usize,
    /// Shards that cannot identify.
    pub down: Vec<u64>,
    pub identifies: usize,
    /// When each was.
    pub identified: Vec<Instant>,
    pub resumes: usize,
    /// Hangs up on every new connection.
    pub refusing: bool,
    /// Answers no heartbeat, like a connection that has died unnoticed.
    pub silent: bool,
    /// The latest interactions, to deliver again.
    pub recent: VecDeque<(Option<u64>, String)>,
    sessions: Vec<Session>,
}

struct Session {
    id: String,
    shard: (u64, u64),
    sequence: u64,
    backlog: VecDeque<(u64, String)>,
    /// Dropping it cuts the connection.
    socket: Option<UnboundedSender<Message>>,
}

impl Gateway {
    pub fn connected(&self) -> usize {
        self.sessions.iter().filter(|session| session.socket.as_ref().is_some_and(|socket| !socket.is_closed())).count()
    }

    pub fn send(&mut self, guild: Option<u64>, event: &str, data: &str) {
        for session in self.sessions.iter_mut().filter(|session| owns(session.shard, guild.unwrap_or(0))) {
            session.send(event, data);
        }
    }

    /// Ends a shard's session, and keeps it out until it is taken off `down`.
    pub fn take_down(&mut self, shard: u64) {
        self.down.push(shard);
        self.sessions.retain(|session| session.shard.0 != shard);
    }

    pub fn dispatch(&mut self, guild: Option<u64>, interaction: String) {
        self.send(guild, "INTERACTION_CREATE", &interaction);
        self.recent.push_front((guild, interaction));
        self.recent.truncate(BACKLOG);
    }

    /// Delivers again the interaction that came this many before the latest.
    pub fn redeliver(&mut self, back: usize) {
        if let Some((guild, interaction)) = self.recent.remove(back) {
            self.dispatch(guild, interaction);
        }
    }

    /// Cuts every connection without a word. The sessions can be resumed.
    pub fn cut(&mut self) {
        self.sessions.iter_mut().for_each(|session| session.socket = None);
    }

    /// Closes with a code, after which no session can be resumed.
    pub fn close(&mut self, code: u16) {
        for socket in self.sessions.drain(..).filter_map(|session| session.socket) {
            socket.send(closing(code)).ok();
        }
    }

    /// Closes with no code, as a proxy in between may.
    pub fn close_without_code(&mut self) {
        for socket in self.sessions.drain(..).filter_map(|session| session.socket) {
            socket.send(Message::Close(None)).ok();
        }
    }

    fn identify(&mut self, data: &Value, socket: UnboundedSender<Message>) {
        let shard = (data["shard"][0].as_u64().unwrap(), data["shard"][1].as_u64().unwrap());
        if self.down.contains(&shard.0) {
            return drop(socket.send(closing(4000)));
        }
        let own = self.guilds.iter().filter(|&&guild| owns(shard, guild));
        let guilds: Value = own.map(|guild| json!({ "id": guild.to_string(), "unavailable": true })).collect();
        self.identifies += 1;
        self.identified.push(Instant::now());
        self.sessions.retain(|session| session.shard != shard);
        let id = self.identifies.to_string();
        let ready = json!({
            "v": 10, "user": { "id": APPLICATION.to_string(), "username": "Parlor" }, "guilds": guilds, "session_id": id,
            "resume_gateway_url": self.resume_url, "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        let mut session = Session { id, shard, sequence: 0, backlog: VecDeque::new(), socket: Some(socket) };
        session.send("READY", &ready.to_string());
        self.sessions.push(session);
    }

    fn resume(&mut self, data: &Value, socket: UnboundedSender<Message>) {
        let Some(session) = self.sessions.iter_mut().find(|session| data["session_id"] == session.id) else {
            socket.send(json!({ "op": 9, "d": false }).to_string().into()).ok();
            return;
        };
        assert!(data["seq"].as_u64().unwrap() <= session.sequence, "it resumed from an event that was never sent");
        for (_, frame) in session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64()) {
            socket.send(frame.clone().into()).ok();
        }
        session.socket = Some(socket);
        session.send("RESUMED", "{}");
        self.resumes += 1;
    }
}

impl Session {
    fn send(&mut self, event: &str, data: &str) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence);
        if let Some(socket) = &self.socket {
            socket.send(frame.clone().into()).ok();
        }
        self.backlog.push_back((self.sequence, frame));
        self.backlog.drain(..self.backlog.len().saturating_sub(BACKLOG));
    }
}

pub async fn serve(discord: Discord, listener: TcpListener, is_for_resuming: bool) {
    let mut stalled = Vec::new();
    while let Ok((stream, _)) = listener.accept().await {
        let gateway = &mut discord.world().gateway;
        gateway.connections += 1;
        if gateway.stalls > 0 {
            gateway.stalls -= 1;
            stalled.push(stream);
        } else if !gateway.refusing {
            tokio::spawn(converse(discord.clone(), stream, is_for_resuming));
        }
    }
}

async fn converse(discord: Discord, stream: TcpStream, is_for_resuming: bool) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    socket.send(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }).to_string().into()).await.ok()?;
    let (sender, mut outbox) = unbounded_channel();
    let mut sender = Some(sender);
    loop {
        let frame = tokio::select! {
            outgoing = outbox.recv() => {
                socket.send(outgoing?).await.ok()?;
                continue;
            }
            incoming = socket.next() => incoming?.ok()?,
        };
        let payload: Value = serde_json::from_str(frame.to_text().ok()?).ok()?;
        let data = &payload["d"];
        let is_authorised = data["token"].as_str().is_some_and(|token| token.trim_start_matches("Bot ") == TOKEN);
        match payload["op"].as_u64()? {
            1 if discord.world().gateway.silent => {}
            1 => socket.send(r#"{"op":11}"#.into()).await.ok()?,
            2 | 6 if !is_authorised => socket.send(closing(4004)).await.ok()?,
            2 if data["intents"] != GUILDS_INTENT => {
                discord.world().violations.push("it asked for other intents".into())
            }
            2 | 6 if (payload["op"] == 6) != is_for_resuming => {
                discord.world().violations.push("it mixed up the gateway's address and resume_gateway_url".into());
            }
            2 => discord.world().gateway.identify(data, sender.take()?),
            6 => discord.world().gateway.resume(data, sender.take()?),
            _ => {}
        }
    }
}

fn owns((shard, shards): (u64, u64), guild: u64) -> bool {
    (guild >> 22) % shards == shard
}

fn closing(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))
}
