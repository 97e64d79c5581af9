//! What a supervisor knows of the gateway session that it is watching.

use std::time::Instant;

use super::connection::Connection;
use super::identify::Turn;

pub struct Session<'a> {
    pub connection: Connection,
    /// Until it has connected, if it must identify.
    pub turn: Option<Turn<'a>>,
    /// None while it is ready for events.
    pub connecting_since: Option<Instant>,
    pub last_heartbeat: Instant,
    /// When the oldest heartbeat that has no answer was sent.
    pub unanswered_since: Option<Instant>,
}

impl<'a> Session<'a> {
    pub fn new(connection: Connection, turn: Option<Turn<'a>>) -> Session<'a> {
        let now = Instant::now();
        Session { connection, turn, connecting_since: Some(now), last_heartbeat: now, unanswered_since: None }
    }

    pub fn send_heartbeat(&mut self) {
        self.connection.send_heartbeat();
        self.last_heartbeat = Instant::now();
        self.unanswered_since.get_or_insert(self.last_heartbeat);
    }
}
