//! Finding the session that a request means, among those that its caller may see.

use super::desk::{Desk, Result, refuse};
use crate::chat::{Arguments, Refusal, Request, Text, code};
use crate::session::{Record, Session, SessionId, Who};
use crate::store;
use crate::text;

/// As many as a list of suggestions holds.
pub const LISTED: usize = 25;

impl Desk {
    pub async fn session(&mut self, id: SessionId) -> Result<Session> {
        Ok(self.store.session(id, self.moment.now).await?.ok_or_else(no_such_game)?)
    }

    /// A session from another server does not exist. The caller's name in it is brought up to date.
    pub async fn session_here(&mut self, request: &Request, id: SessionId) -> Result<Session> {
        let mut session = self.session(id).await?;
        let seat = session.seat_of(request.person.id);
        let is_near = session.place.guild.is_some() || seat.is_some() || session.place == request.place;
        if session.place.guild != request.place.guild || !is_near {
            return Err(no_such_game().into());
        }
        if let Some(seat) = seat.filter(|&seat| session.person(seat) != Some(&request.person)) {
            session.players[seat].who = Who::Person(request.person.clone());
            self.store.remember(request.place.guild, &request.person).await?;
        }
        Ok(session)
    }

    /// The game that the `game` option names, or else the caller's only one in this channel.
    pub async fn chosen_game(&mut self, request: &Request, arguments: &Arguments) -> Result<Session> {
        if let Some(session) = self.named_game(request, arguments).await? {
            return Ok(session);
        }
        let mut open = self.store.open_sessions(request.person.id).await?;
        open.retain(|session| session.place.guild == request.place.guild);
        let (here, elsewhere): (Vec<_>, Vec<_>) = open.into_iter().partition(|session| session.place == request.place);
        let (invitations, games): (Vec<_>, Vec<_>) = here.into_iter().partition(|session| session.is_invitation);
        match (&games[..], &invitations[..]) {
            ([only], _) | ([], [only]) => self.session_here(request, only.id).await,
            ([], []) if elsewhere.is_empty() => refuse("You have no game here. See /help to start one."),
            ([], []) => refuse("You have no game in this channel. See /game list, and name one with the game option."),
            ([], several) | (several, _) => {
                let codes = Text::join(several.iter().map(|session| code(session.id.to_string())), ", ");
                refuse(text!["You have several games here. Name one with the game option: ", codes, "."])
            }
        }
    }

    /// The game that the `game` option names, or else the caller's latest.
    pub async fn chosen_past_game(&mut self, request: &Request, arguments: &Arguments) -> Result<Session> {
        let Some(session) = self.named_game(request, arguments).await? else {
            let finished = self.finished_sessions(request).await?;
            let latest = finished.iter().find(|session| session.place == request.place).or(finished.first());
            return Ok(latest
                .cloned()
                .ok_or_else(|| Refusal::new("You have no finished game here yet. Finish one first."))?);
        };
        // Somebody else's game may have been in a channel that the caller cannot see.
        if session.place != request.place {
            session.player(request.person.id)?;
        }
        Ok(session)
    }

    /// The record of a finished game; that of one in play would help its players.
    pub async fn past(&mut self, session: &Session) -> Result<Record> {
        match session.game {
            Some(_) if !session.is_open() => Ok(self.store.record(session).await?),
            Some(_) => refuse("That game is still being played. Come back when it is over."),
            None => refuse("That game never started. See /game history for the ones that did."),
        }
    }

    /// The caller's open sessions in this server: their turn first, then by deadline.
    pub async fn own_sessions(&mut self, request: &Request) -> Result<Vec<Session>> {
        let mut sessions = Vec::new();
        for open in self.store.open_sessions(request.person.id).await? {
            if open.place.guild == request.place.guild {
                let mut session = self.session(open.id).await?;
                session.refund(self.moment.downtime);
                sessions.push(session);
            }
        }
        sessions.sort_by_key(|session| {
            (session.mover(request.person.id).is_err(), !session.is_playing(), session.deadline())
        });
        Ok(sessions)
    }

    /// Newest first, without any that cannot be read.
    pub async fn finished_sessions(&mut self, request: &Request) -> Result<Vec<Session>> {
        let mut sessions = Vec::new();
        for id in self.store.finished_sessions(request.person.id, request.place.guild, LISTED as u32).await? {
            match self.store.session(id, self.moment.now).await {
                Err(store::Error::Unreadable(_)) => {}
                found => sessions.extend(found?),
            }
        }
        Ok(sessions)
    }

    async fn named_game(&mut self, request: &Request, arguments: &Arguments) -> Result<Option<Session>> {
        let Some(code) = arguments.text("game") else { return Ok(None) };
        // A phone may send a suggestion's label, which begins with the code, instead of its value.
        let id = code.split_whitespace().next().and_then(SessionId::from_code).ok_or_else(no_such_game)?;
        self.session_here(request, id).await.map(Some)
    }
}

fn no_such_game() -> Refusal {
    Refusal::new("There is no such game here. See /game list for yours.")
}
