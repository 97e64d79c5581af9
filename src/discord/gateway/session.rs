//! What a supervisor knows of the gateway session that it is watching.

use std::time::Instant;

use serenity::all::ShardMessenger;
use tokio::sync::mpsc;

use super::connection::Signal;
use super::identify::Turn;

pub struct Session<'a> {
    pub signals: mpsc::UnboundedReceiver<Signal>,
    /// Until it has connected, if it must identify.
    pub turn: Option<Turn<'a>>,
    pub messenger: Option<ShardMessenger>,
    /// None while it is ready for events.
    pub connecting_since: Option<Instant>,
    pub last_status: Instant,
    pub last_heartbeat: Option<Instant>,
    /// When the oldest heartbeat that has no answer was sent.
    pub unanswered_since: Option<Instant>,
    pub last_warning: Option<String>,
}

impl<'a> Session<'a> {
    pub fn new(signals: mpsc::UnboundedReceiver<Signal>, turn: Option<Turn<'a>>) -> Session<'a> {
        Session {
            signals,
            turn,
            messenger: None,
            connecting_since: Some(Instant::now()),
            last_status: Instant::now(),
            last_heartbeat: None,
            unanswered_since: None,
            last_warning: None,
        }
    }

    pub fn send_heartbeat(&mut self) {
        if let Some(messenger) = &self.messenger {
            messenger.websocket_message(r#"{"op":1,"d":null}"#.into());
            self.last_heartbeat = Some(Instant::now());
            self.unanswered_since.get_or_insert(Instant::now());
        }
    }
}
