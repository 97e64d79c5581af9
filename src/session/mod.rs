//! One sitting at any game, from invitation to rematch. Pure: time and chance come in a [`Moment`].

mod action;
mod clock;
mod history;
mod id;
mod invitation;
mod offers;
mod play;
mod rematch;
mod screen;

use serde::{Deserialize, Serialize};

pub use action::{Action, Control};
pub use clock::{Downtime, Due};
pub use history::Record;
pub use id::SessionId;
pub use invitation::{First, Rival};
pub use offers::Proposal;
pub use play::MOVE_LENGTH;
pub use screen::rules;

use crate::chance::Chance;
use crate::chat::{Person, Place, Post, Refusal, Text, Time, UserId, UserText};
use crate::games::{Ending, Entry, GameKind, Level, Options, Position, Seat, TimeControl, View};

#[derive(Clone)]
pub struct Session {
    pub id: SessionId,
    pub kind: &'static GameKind,
    pub place: Place,
    /// The live board.
    pub post: Post,
    /// In an invitation, the host comes first.
    pub players: Vec<Player>,
    /// None until it starts.
    pub game: Option<Position>,
    pub state: State,
    /// What has happened since it was loaded.
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub who: Who,
    /// False while they are only invited.
    pub seated: bool,
    /// Games won in this series.
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Person(Person),
    Computer(Level),
    /// Somebody who had their data erased.
    Erased,
}

/// A stored format. It knows seats, never users.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub terms: Terms,
    pub phase: Phase,
    /// Rises with every change to the game, so that a control from before one can be told.
    pub step: u32,
    pub started: Time,
    timer: clock::Timer,
    /// One for each seat, once the game has started.
    conduct: Vec<Conduct>,
    last_mover: Option<Seat>,
    draft: String,
    flipped: bool,
    offer: Option<(Seat, Proposal)>,
    /// Who has asked for a rematch, and until when.
    rematch: Option<(Seat, Time)>,
    /// The rematch, which has taken over this session's message.
    pub sequel: Option<SessionId>,
    /// Each seat's rating before and after, once the result is on the ladder.
    pub ratings: Vec<Option<(i32, i32)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub options: Options,
    pub clock: TimeControl,
    pub first: First,
    pub rated: bool,
    /// Anybody may take a free seat.
    pub open: bool,
    /// Nobody else can see the message, so nobody is asked to.
    pub unseen: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Inviting,
    Playing,
    Over(Ending),
    /// Ended without a result.
    Closed(Closure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Declined,
    Cancelled,
    Expired,
    Aborted,
    DrawnAtOnce,
    Deserted,
    Moderated,
    Lapsed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Conduct {
    turns: u32,
    hinted: bool,
    took_back: bool,
    /// The step before which they may make no other offer.
    quiet_until: u32,
}

#[derive(Clone)]
pub enum Event {
    Started(Position),
    /// With the step that it led to.
    Logged(u32, Entry),
    Ping(Vec<Person>, Text),
}

pub struct Moment {
    pub now: Time,
    pub downtime: Downtime,
    pub chance: Chance,
}

impl Session {
    pub fn is_open(&self) -> bool {
        matches!(self.state.phase, Phase::Inviting | Phase::Playing)
    }

    pub fn is_playing(&self) -> bool {
        self.state.phase == Phase::Playing
    }

    pub fn is_rated(&self) -> bool {
        let has_computer = self.players.iter().any(|player| player.level().is_some());
        self.state.terms.rated && !has_computer && (self.game.is_none() || self.players.len() > 1)
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.state.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.game.as_ref().filter(|_| self.is_playing())?.status().turn()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.players.iter().position(|player| player.person().is_some_and(|person| person.id == user))
    }

    /// The seat of somebody who is in this game.
    pub fn player(&self, user: UserId) -> Result<Seat, Refusal> {
        let command = self.kind.about.name;
        self.seat_of(user)
            .ok_or_else(|| Refusal::new(format!("You are not in this game. Start your own with /{command}.")))
    }

    pub fn person(&self, seat: Seat) -> Option<&Person> {
        self.players.get(seat)?.person()
    }

    /// Whether this seat counts among its holder's open games.
    pub fn occupies(&self, seat: Seat) -> bool {
        let is_out = self.game.as_ref().is_some_and(|game| game.is_out(seat));
        self.is_open() && !is_out && self.players.get(seat).is_some_and(|player| player.seated)
    }

    /// Whether the seat had a hint, a take-back or a chosen position.
    pub fn was_helped(&self, seat: Seat) -> bool {
        let conduct = self.state.conduct.get(seat).copied().unwrap_or_default();
        conduct.hinted || conduct.took_back || !self.state.terms.options.position().is_empty()
    }

    pub fn names(&self) -> Vec<UserText> {
        let is_computer = |player: &&Player| player.level().is_some();
        let computers = self.players.iter().filter(is_computer).count();
        let name = |(seat, player): (Seat, &Player)| match &player.who {
            Who::Person(person) => person.name.clone(),
            Who::Computer(level) if computers == 1 => UserText::new(&format!("Computer ({})", level.name())),
            Who::Computer(level) => {
                let number = self.players[..=seat].iter().filter(is_computer).count();
                UserText::new(&format!("CPU{number} ({})", level.name()))
            }
            Who::Erased => UserText::new("A former player"),
        };
        self.players.iter().enumerate().map(name).collect()
    }

    /// Ends it without a result, as a moderator may.
    pub fn close(&mut self, closure: Closure, now: Time) {
        self.state.phase = Phase::Closed(closure);
        self.state.timer.stop(now);
    }

    fn name(&self, seat: Seat) -> Text {
        self.names().get(seat).into()
    }

    fn view<'a>(&'a self, names: &'a [UserText]) -> View<'a> {
        View { names, draft: &self.state.draft, flipped: self.state.flipped }
    }

    fn has_lobby(&self) -> bool {
        *self.kind.about.seats.end() > 2
    }

    /// Clocks and pings are for games between people.
    fn is_between_people(&self) -> bool {
        self.players.iter().filter(|player| player.level().is_none()).count() > 1
    }

    fn ping(&mut self, seats: impl IntoIterator<Item = Seat>, text: Text) {
        let people: Vec<Person> = seats.into_iter().filter_map(|seat| self.person(seat).cloned()).collect();
        if self.is_between_people() && !people.is_empty() {
            self.events.push(Event::Ping(people, text));
        }
    }

    fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).filter(move |&other| other != seat)
    }
}

impl Player {
    fn seated(who: Who) -> Player {
        Player { who, seated: true, wins: 0 }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.who {
            Who::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self.who {
            Who::Computer(level) => Some(level),
            _ => None,
        }
    }
}
