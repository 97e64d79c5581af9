//! A tournament: its contest, and where and on what terms that is played.

use serde::{Deserialize, Serialize};

use super::NAME;
use super::rules::Contest;
use crate::chat::{InteractionId, Language, MessageId, MessageRef, Person, Place, Text, UserId, UserText};
use crate::games::{GameKind, TimeControl};
use crate::store::Subject;

pub struct Tournament {
    /// Zero until it is stored.
    pub id: i64,
    pub kind: &'static GameKind,
    pub name: Option<UserText>,
    /// None once they have been erased.
    pub organiser: Option<Person>,
    pub created_by: InteractionId,
    /// The one message that is kept up to date.
    pub card: MessageRef,
    pub state: State,
    pub saved: Saved,
}

/// A stored format.
#[derive(Serialize, Deserialize)]
pub struct State {
    pub clock: TimeControl,
    pub rated: bool,
    pub language: Language,
    /// Those in the channel, which go when the next round begins.
    pub pings: Vec<MessageId>,
    pub contest: Contest,
}

/// As the database has it, so that only what has changed is written and redrawn.
#[derive(Default)]
pub struct Saved {
    pub state: String,
    pub users: Vec<Option<UserId>>,
    pub rounds: usize,
    pub was_live: bool,
}

impl Saved {
    pub fn of(State { contest, .. }: &State, state: String) -> Saved {
        let users = contest.players.iter().map(|player| player.person.as_ref().map(|person| person.id)).collect();
        Saved { state, users, rounds: contest.rounds.len(), was_live: contest.is_live() }
    }
}

impl Tournament {
    pub fn subject(&self) -> Subject {
        subject(self.id)
    }

    pub fn place(&self) -> Place {
        self.card.place
    }

    pub fn is_organiser(&self, user: UserId) -> bool {
        self.organiser.as_ref().is_some_and(|organiser| organiser.id == user)
    }

    /// For a table.
    pub fn first_letters(&self, entrant: usize, width: usize) -> Text {
        let person = self.state.contest.players.get(entrant).and_then(|player| player.person.as_ref());
        person.map_or(Person::NAMELESS.into(), |person| Text::from(&person.name).first_letters(width))
    }

    pub fn name_of(&self, entrant: usize) -> Text {
        let person = self.state.contest.players.get(entrant).and_then(|player| player.person.as_ref());
        person.map_or_else(|| crate::say!("match-former-player"), |person| (&person.name).into())
    }
}

pub fn subject(id: i64) -> Subject {
    Subject { feature: NAME, id }
}
