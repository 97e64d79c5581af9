//! What `/lobby` lists, and the ids of its controls, such as `lobby:join:b23:1234`. Those are a format.

use std::time::Duration;

use super::id::SessionId;
use super::rules::{Phase, Session};
use crate::chat::{ControlId, HOUR, InteractionId, Time};

/// The command, the server's switch and the first word of every control.
pub const NAME: &str = "lobby";

/// A game with the computer may stand for a month, but after this long there is nothing to watch.
const IDLE_AFTER: Duration = HOUR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// Counted from 0; the letter tells equal buttons apart.
    Page(usize, char),
    Join(Listed),
    Watch(Listed),
}

/// The lobby's message may be older than a session that it has come to list, so its age cannot tell that session from a
/// later one with the same id. What created it can.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed {
    pub session: SessionId,
    pub created_by: InteractionId,
}

/// Open seats, then games between people, then those with the computer. Within each, the order is kept.
pub fn listed(mut sessions: Vec<Session>, now: Time) -> Vec<Session> {
    sessions.retain(|session| match session.phase {
        _ if session.terms.is_private => false,
        Phase::Inviting => session.terms.anyone_may_join && session.seating.count() < *session.kind.about.seats.end(),
        Phase::Playing => session.seating.is_between_people() || now.since(session.clock.since) < IDLE_AFTER,
        Phase::Over(_) | Phase::Closed(_) => false,
    });
    sessions
        .sort_by_key(|session| (session.is_playing(), session.is_playing() && !session.seating.is_between_people()));
    sessions
}

impl Listed {
    pub fn of(session: &Session) -> Listed {
        Listed { session: session.id, created_by: session.origin.created_by }
    }
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let listed = |code: &str, created_by: &str| {
            Some(Listed { session: SessionId::from_code(code)?, created_by: created_by.parse().ok()? })
        };
        match text.split(':').collect::<Vec<_>>()[..] {
            ["page", page, button] => Some(Control::Page(page.parse().ok()?, button.parse().ok()?)),
            ["join", code, created_by] => listed(code, created_by).map(Control::Join),
            ["watch", code, created_by] => listed(code, created_by).map(Control::Watch),
            _ => None,
        }
    }

    pub fn id(self) -> ControlId {
        ControlId(match self {
            Control::Page(page, button) => format!("{NAME}:page:{page}:{button}"),
            Control::Join(Listed { session, created_by }) => format!("{NAME}:join:{session}:{created_by}"),
            Control::Watch(Listed { session, created_by }) => format!("{NAME}:watch:{session}:{created_by}"),
        })
    }
}
