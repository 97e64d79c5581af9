//! Filling the seats: challenges, open seats and lobbies.

use serde::{Deserialize, Serialize};

use super::{Closure, Conduct, Event, Moment, Phase, Player, Session, SessionId, State, Terms, Who};
use crate::chat::{Person, Place, Post, Refusal, UserId};
use crate::games::{GameKind, Level};
use crate::text;

/// Whom the host wants to play.
#[derive(Clone, Debug)]
pub enum Rival {
    Anyone,
    Person(Person),
    Computer(Level),
}

/// Who moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum First {
    #[default]
    Random,
    Host,
    Guest,
}

impl Session {
    /// An invitation, or a game already under way if nobody needs to be asked.
    pub fn open(
        kind: &'static GameKind,
        place: Place,
        host: &Person,
        rival: Rival,
        terms: Terms,
        moment: &mut Moment,
    ) -> Result<Session, Refusal> {
        let trial = (kind.start)(&terms.options, (*kind.about.seats.end()).min(2), &mut moment.chance)?;
        if trial.status().turn().is_none() {
            return Err(Refusal::new("The game is already over in that position. Give one with a move to play."));
        }
        let guest = match rival {
            Rival::Anyone => None,
            Rival::Computer(level) => Some(Player::seated(Who::Computer(level))),
            Rival::Person(guest) if guest.id == host.id => {
                return Err(Refusal::new("You cannot challenge yourself. Name a friend, or choose the computer."));
            }
            Rival::Person(guest) if guest.is_bot => {
                return Err(Refusal::new("Other bots cannot play. Name a person, or choose the computer."));
            }
            Rival::Person(guest) => Some(Player { seated: false, ..Player::seated(Who::Person(guest)) }),
        };
        let is_ready = guest.as_ref().map_or(*kind.about.seats.end() == 1, |guest| guest.seated);
        let players = [Player::seated(Who::Person(host.clone()))].into_iter().chain(guest).collect();
        let mut session = Session::inviting(kind, place, players, terms, moment);
        if is_ready {
            session.begin(host.id, moment)?;
        }
        Ok(session)
    }

    /// Accept or Join.
    pub fn sit(&mut self, person: &Person, moment: &mut Moment) -> Result<(), Refusal> {
        match self.seat_of(person.id) {
            Some(seat) if self.players[seat].seated && self.state.terms.open => {
                return Err(Refusal::new("You already have a seat. Wait for somebody else, or seat the computer."));
            }
            Some(seat) if !self.players[seat].seated => self.players[seat].seated = true,
            _ => {
                self.check_is_open()?;
                self.add(Who::Person(person.clone()))?;
            }
        }
        if self.is_lobby() { Ok(()) } else { self.begin(person.id, moment) }
    }

    /// Decline or Leave.
    pub fn stand(&mut self, user: UserId, moment: &Moment) -> Result<(), Refusal> {
        match self.seat_of(user) {
            Some(seat) if self.is_lobby() => {
                self.players.remove(seat);
                self.restart_series();
                // The next person to have sat down becomes the host.
                match self.players.iter().position(|player| player.seated && player.person().is_some()) {
                    Some(host) => self.players.swap(0, host),
                    None => self.close(Closure::Cancelled, moment.now),
                }
            }
            Some(1) => self.close(Closure::Declined, moment.now),
            _ => {
                self.check_is_open()?;
                return Err(Refusal::new("You have no seat to leave. Press Join to take one."));
            }
        }
        Ok(())
    }

    pub fn cancel(&mut self, user: UserId, moment: &Moment) -> Result<(), Refusal> {
        self.check_is_host(user, "cancel it")?;
        self.close(Closure::Cancelled, moment.now);
        Ok(())
    }

    pub fn seat_computer(&mut self, user: UserId, level: Level, moment: &mut Moment) -> Result<(), Refusal> {
        self.check_is_host(user, "seat the computer")?;
        self.add(Who::Computer(level))?;
        if self.is_lobby() { Ok(()) } else { self.begin(user, moment) }
    }

    /// Starts a lobby's game with whoever has sat down.
    pub fn start(&mut self, user: UserId, moment: &mut Moment) -> Result<(), Refusal> {
        self.check_is_host(user, "start the game")?;
        if !self.is_lobby() {
            return Err(Refusal::unknown_control());
        }
        if self.players.iter().any(|player| !player.seated) {
            self.players.retain(|player| player.seated);
            self.restart_series();
        }
        self.begin(user, moment)
    }

    /// The person who has been challenged and has yet to answer.
    pub fn challenged(&self) -> Option<&Person> {
        self.players.get(1).filter(|guest| !guest.seated && !self.state.terms.open)?.person()
    }

    pub(super) fn is_lobby(&self) -> bool {
        self.has_lobby() && self.state.terms.open
    }

    pub(super) fn inviting(
        kind: &'static GameKind,
        place: Place,
        players: Vec<Player>,
        terms: Terms,
        moment: &Moment,
    ) -> Session {
        let post = Post { channel: place.channel, message: None, token: None, bot_can_post: false };
        let state = State { terms, started: moment.now, ..State::default() };
        let mut session =
            Session { id: SessionId::default(), kind, place, post, players, game: None, state, events: Vec::new() };
        session.restart_timer(moment);
        session
    }

    /// `by` is at the screen already, so is not pinged.
    pub(super) fn begin(&mut self, by: UserId, moment: &mut Moment) -> Result<(), Refusal> {
        let seats = self.players.len();
        let game = (self.kind.start)(&self.state.terms.options, seats, &mut moment.chance)?;
        match self.state.terms.first {
            First::Random => moment.chance.shuffle(&mut self.players),
            First::Host => {}
            First::Guest => self.players.rotate_left(1),
        }
        // A position may have the second seat to move.
        self.players.rotate_right(game.status().turn().unwrap_or(0) % seats);

        self.state.flipped = seats == 2 && self.person(0).is_none();
        self.state.conduct = vec![Conduct::default(); seats];
        self.state.phase = Phase::Playing;
        self.state.step += 1;
        self.state.started = moment.now;
        self.game = Some(game.clone());
        self.events.push(Event::Started(game));
        self.restart_timer(moment);

        let opener = self.turn().map(|seat| text![" ", self.name(seat), " moves first."]);
        let waiting = self.seat_of(by).map(|seat| self.others(seat)).into_iter().flatten();
        self.ping(waiting, text!["your game of ", self.kind.about.title, " has started.", opener]);
        Ok(())
    }

    fn add(&mut self, who: Who) -> Result<(), Refusal> {
        if self.players.len() >= *self.kind.about.seats.end() {
            let command = self.kind.about.name;
            return Err(Refusal::new(format!("Every seat is taken. Start another game with /{command}.")));
        }
        self.players.push(Player::seated(who));
        self.restart_series();
        Ok(())
    }

    /// A series is between the same players.
    fn restart_series(&mut self) {
        self.players.iter_mut().for_each(|player| player.wins = 0);
    }

    fn check_is_open(&self) -> Result<(), Refusal> {
        let own = format!(" can answer this challenge. Start your own game with /{}.", self.kind.about.name);
        match self.challenged() {
            Some(guest) => Err(Refusal::new(text!["Only ", &guest.name, own])),
            None => Ok(()),
        }
    }

    fn check_is_host(&self, user: UserId, deed: &str) -> Result<(), Refusal> {
        if self.seat_of(user) == Some(0) {
            return Ok(());
        }
        Err(Refusal::new(text![
            "Only the host, ",
            self.name(0),
            ", can ",
            deed,
            ". Ask them, or start a game of your own."
        ]))
    }
}
