//! The facts by which a session is looked up. Most moves leave them alone, so they are saved only when they change.

use super::{Phase, Player, Session};
use crate::chat::UserId;
use crate::games::{Level, Seat};

/// Its names are a stored format.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub phase: String,
    pub seats: Vec<ListedSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedSeat {
    pub user: Option<UserId>,
    pub computer: Option<Level>,
    pub seated: bool,
    /// It counts among the user's open games.
    pub occupied: bool,
    pub wins: u32,
}

impl Listing {
    pub fn of(session: &Session) -> Listing {
        let is_out = |seat: Seat| session.play.as_ref().is_some_and(|play| play.position.is_out(seat));
        let listed = |(seat, player): (Seat, &Player)| ListedSeat {
            user: player.person().map(|person| person.id),
            computer: player.computer(),
            seated: player.seated,
            occupied: session.is_open() && player.seated && !is_out(seat),
            wins: player.wins,
        };
        let phase = match session.phase {
            Phase::Inviting => "inviting",
            Phase::Playing => "playing",
            Phase::Over(_) => "over",
            Phase::Closed(_) => "closed",
        };
        Listing { phase: phase.to_owned(), seats: session.seating.players.iter().enumerate().map(listed).collect() }
    }

    pub fn is_playing(&self) -> bool {
        self.phase == "playing"
    }

    pub fn is_over(&self) -> bool {
        self.phase == "over"
    }

    pub fn is_set_aside(&self) -> bool {
        self.phase == "set_aside"
    }
}
