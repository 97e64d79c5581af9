//! What players are pinged about. The contest may have moved on by the time that a ping is sent.

use serde::{Deserialize, Serialize};

use super::{Contest, Entrant};
use crate::versioned;

pub const PING_FORMAT: versioned::Format<Ping> = versioned::Format::new(&[]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// They are to press Play.
    Called,
    /// They have still not, and half of the wait has gone.
    Reminded,
    Forfeited,
    Champion,
    TooFewPlayers,
}

/// A stored format.
#[derive(Serialize, Deserialize)]
pub struct Ping {
    pub news: News,
    /// None stands for the organiser.
    pub to: Vec<Option<Entrant>>,
    pub is_direct: bool,
}

impl News {
    pub fn holds_for(self, contest: &Contest, entrant: Entrant) -> bool {
        let Some(player) = contest.players.get(entrant) else { return false };
        match self {
            News::Called if contest.is_arena() => {
                contest.is_running()
                    && player.check_in.is_none()
                    && player.sheet.games == 0
                    && contest.game_of(entrant).is_none()
            }
            News::Called | News::Reminded => contest.deadline_of(entrant).is_some(),
            News::Forfeited => player.is_away && contest.is_running(),
            News::Champion | News::TooFewPlayers => true,
        }
    }
}
