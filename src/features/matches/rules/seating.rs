//! Who is in each seat, and the score of their series.

use crate::chat::{Person, Text, UserId, choice};
use crate::games::{Level, Seat};
use crate::say;

/// In an invitation the host comes first. Once the game starts, a player's index is their seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub players: Vec<Player>,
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

impl Seating {
    pub fn count(&self) -> usize {
        self.players.len()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.players.iter().position(|player| player.person().is_some_and(|person| person.id == user))
    }

    pub fn person(&self, seat: Seat) -> Option<&Person> {
        self.players.get(seat)?.person()
    }

    pub fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        (0..self.count()).filter(move |&other| other != seat)
    }

    /// Deadlines and pings are only for games between people.
    pub fn is_between_people(&self) -> bool {
        self.players.iter().filter(|player| player.computer().is_none()).count() > 1
    }

    pub fn has_computer(&self) -> bool {
        self.players.iter().any(|player| player.computer().is_some())
    }

    pub fn names(&self) -> Vec<Text> {
        (0..self.count()).map(|seat| self.name(seat)).collect()
    }

    pub fn name(&self, seat: Seat) -> Text {
        let computers = |players: &[Player]| players.iter().filter(|player| player.computer().is_some()).count();
        let name = |player: &Player| match &player.who {
            Who::Person(person) => Text::from(&person.name),
            Who::Computer(level) if computers(&self.players) == 1 => {
                say!("match-computer", level = choice(level.name()))
            }
            Who::Computer(level) => {
                say!(
                    "match-numbered-computer",
                    number = computers(&self.players[..=seat]),
                    level = choice(level.name())
                )
            }
            Who::Erased => say!("match-former-player"),
        };
        self.players.get(seat).map(name).into()
    }

    pub fn add(&mut self, who: Who) {
        self.players.push(Player::seated(who));
        self.restart_series();
    }

    /// Of those who are left, the first person to have sat down is the host. False if there is none.
    pub fn remove(&mut self, seat: Seat) -> bool {
        self.players.remove(seat);
        self.restart_series();
        let host = self.players.iter().position(|player| player.seated && player.person().is_some());
        host.inspect(|&host| self.players.swap(0, host)).is_some()
    }

    pub fn remove_unseated(&mut self) {
        if self.players.iter().any(|player| !player.seated) {
            self.players.retain(|player| player.seated);
            self.restart_series();
        }
    }

    /// A series is between the same players.
    fn restart_series(&mut self) {
        self.players.iter_mut().for_each(|player| player.wins = 0);
    }
}

impl Player {
    pub fn seated(who: Who) -> Player {
        Player { who, seated: true, wins: 0 }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.who {
            Who::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn computer(&self) -> Option<Level> {
        match self.who {
            Who::Computer(level) => Some(level),
            _ => None,
        }
    }
}
