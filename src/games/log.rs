//! A game's log, and its replay for history, take-backs and reviews.

use super::{Forfeit, Forfeited, Game, Seat};
use crate::chance::Chance;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub seat: Seat,
    pub act: Act,
    /// What chance drew for it.
    pub draws: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Move(String),
    Forfeit(Forfeit),
    /// Undoes the seat's latest move and all that followed.
    TakeBack,
}

/// One change to a game that was not taken back.
#[derive(Clone, Debug)]
pub struct Ply<G: Game> {
    pub seat: Seat,
    pub before: G,
    /// None for a forfeit that the rules dealt with.
    pub mv: Option<G::Move>,
    pub after: G,
}

/// None if the log does not fit the rules.
pub(super) fn replay<G: Game>(opening: &G, log: &[Entry]) -> Option<Vec<Ply<G>>> {
    let mut plies: Vec<Ply<G>> = Vec::new();
    for Entry { seat, act, draws } in log {
        let before = plies.last().map_or(opening, |ply| &ply.after).clone();
        let chance = &mut Chance::replay(draws);
        let (mv, after) = match act {
            Act::Move(text) => {
                let turn = before.with_mover(*seat);
                let mv = turn.parse(text).ok()?;
                let after = turn.play(&mv, chance).ok()?;
                (Some(mv), after)
            }
            Act::Forfeit(why) => match before.forfeit(*seat, *why, chance) {
                Forfeited::Becomes(after) => (None, after),
                Forfeited::Loses | Forfeited::Draws(_) => continue,
            },
            Act::TakeBack => {
                plies.truncate(plies.iter().rposition(|ply| ply.seat == *seat)?);
                continue;
            }
        };
        plies.push(Ply { seat: *seat, before, mv, after });
    }
    Some(plies)
}
