//! A ping, from the change that causes it until it is sent. The session may have moved on by then.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Phase, Proposal, Session};
use crate::chat::{MINUTE, Time, Urgency};
use crate::games::Seat;
use crate::versioned::Format;

pub const PING_FORMAT: Format<Ping> = Format::new(&[]);

/// A stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ping {
    seats: Vec<Seat>,
    pub reason: PingReason,
    step: u32,
    /// What was left on the turn clock, in milliseconds.
    time_left: u64,
    #[serde(default)]
    pub is_direct: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PingReason {
    Challenged,
    Started,
    YourTurn,
    BackOnline,
    Offered(Seat, Proposal),
    RanOutOfTime(Seat),
    GameOver,
    WantsRematch(Seat),
    /// The rematch of a game for more than two, which everybody must join again.
    ReopenedTable,
    /// It had been set aside, and can be read again.
    Restored,
    /// It cannot be read. This goes to everybody in it.
    SetAside,
}

impl Ping {
    pub fn new(session: &Session, seats: impl IntoIterator<Item = Seat>, reason: PingReason, now: Time) -> Ping {
        let time_left = session.clock.deadline.since(now).as_millis() as u64;
        Ping { seats: seats.into_iter().collect(), reason, step: session.step(), time_left, is_direct: false }
    }

    pub fn by_dm(self, is_direct: bool) -> Ping {
        Ping { is_direct, ..self }
    }

    pub fn set_aside() -> Ping {
        Ping { seats: Vec::new(), reason: PingReason::SetAside, step: 0, time_left: 0, is_direct: false }
    }

    /// Those for whom it is still news.
    pub fn seats(&self, session: &Session) -> Vec<Seat> {
        let has_moved =
            |seat: Seat| session.play.as_ref().and_then(|play| play.seats.get(seat)).is_some_and(|it| it.turns > 0);
        let is_news = |&seat: &Seat| match self.reason {
            PingReason::Challenged | PingReason::ReopenedTable => {
                session.phase == Phase::Inviting && session.seating.players.get(seat).is_some_and(|it| !it.seated)
            }
            PingReason::WantsRematch(by) => {
                session.next.is_none() && session.offers.rematch.is_some_and(|(asker, _)| asker == by)
            }
            PingReason::Started => session.is_playing() && !has_moved(seat),
            PingReason::YourTurn | PingReason::BackOnline => {
                session.step() == self.step && session.movers().contains(&seat)
            }
            PingReason::Offered(by, proposal) => {
                session.is_playing() && session.offers.standing == Some((by, proposal))
            }
            PingReason::RanOutOfTime(_) | PingReason::GameOver | PingReason::Restored => true,
            PingReason::SetAside => false,
        };
        self.seats.iter().copied().filter(is_news).collect()
    }

    /// If it calls somebody to their turn, the time that they must have from when it is sent.
    pub fn time_owed(&self, session: &Session) -> Option<Duration> {
        let (allowance, movers) = (session.allowance(), session.movers());
        match self.reason {
            _ if !self.seats(session).iter().any(|seat| movers.contains(seat)) => None,
            // Anybody can make offers, so those must not stop a clock.
            PingReason::Offered(..) => None,
            _ if self.step == session.step() => Some(Duration::from_millis(self.time_left).max(allowance.min(MINUTE))),
            PingReason::Started => Some(allowance),
            _ => None,
        }
    }

    pub fn urgency(&self, session: &Session) -> Urgency {
        if self.time_owed(session).is_some() && !session.terms.is_slow() { Urgency::Turn } else { Urgency::News }
    }
}
