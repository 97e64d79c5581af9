//! A game that has started: its position, and what each seat has done in it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::Text;
use crate::games::{Act, Entry, Forfeit, Position, Seat, View};

/// A game left before everybody has had this many turns counts for nobody.
const TURNS_TO_COUNT: u32 = 2;

#[derive(Clone)]
pub struct Play {
    pub position: Position,
    /// Rises with every change to the position, so that a control from before one can be recognised.
    pub step: u32,
    /// How many of those changes were made within the present turn, which is a simultaneous one.
    pub moves_in_turn: u32,
    pub seats: Vec<SeatActivity>,
    pub last_mover: Option<Seat>,
    /// A half-made move, such as held dice.
    pub draft: String,
    /// Whether seat 1 is drawn at the bottom of a board that cannot turn by itself.
    pub flipped: bool,
    /// It is shown until that player moves again, since the computer's answer may hide their move at once.
    pub doubtful_move: Option<DoubtfulMove>,
    /// What the log has gained since the session was last saved.
    pub unsaved: Vec<LogEntry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SeatActivity {
    pub turns: u32,
    pub hinted: bool,
    /// Its first hint came after it had moved, and so had seen how its luck ran.
    pub hinted_late: bool,
    pub took_back: bool,
    /// The time in its bank when its latest turn began or ended.
    pub bank: Option<Duration>,
}

/// A typed move that was read as English, though it means something else in the player's language. It is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DoubtfulMove {
    pub seat: Seat,
    pub notation: String,
    /// As the log keeps it, which is the same in every language.
    pub text: String,
}

#[derive(Clone)]
pub enum LogEntry {
    Opening(Position),
    /// `step` is the one that it led to.
    Change {
        step: u32,
        before: Position,
        entry: Entry,
    },
}

impl Play {
    pub fn start(opening: Position, seats: usize, bank: Option<Duration>, flipped: bool) -> Play {
        Play {
            position: opening.clone(),
            step: 1,
            moves_in_turn: 0,
            seats: vec![SeatActivity { bank, ..SeatActivity::default() }; seats],
            last_mover: None,
            draft: String::new(),
            flipped,
            doubtful_move: None,
            unsaved: vec![LogEntry::Opening(opening)],
        }
    }

    pub fn apply(&mut self, entry: Entry, after: Position) {
        let before = std::mem::replace(&mut self.position, after);
        self.step += 1;
        let is_same_turn = before.about().is_simultaneous && before.movers().iter().any(|&seat| seat != entry.seat);
        self.moves_in_turn = if is_same_turn { self.moves_in_turn + 1 } else { 0 };
        self.draft.clear();
        self.doubtful_move.take_if(|doubtful| doubtful.seat == entry.seat || entry.act == Act::TakeBack);
        self.unsaved.push(LogEntry::Change { step: self.step, before, entry });
    }

    /// Moves in a row by one seat are one turn, as with dice, unless the seat plays alone or all move at once.
    pub fn count_move(&mut self, seat: Seat) {
        let is_new_turn = self.last_mover.replace(seat) != Some(seat)
            || self.seats.len() == 1
            || self.position.about().is_simultaneous;
        if let Some(activity) = self.seats.get_mut(seat) {
            activity.turns += u32::from(is_new_turn);
        }
    }

    /// A timeout after which the seat plays on counts as a turn, but only for a seat that has moved before.
    pub fn count_missed_turn(&mut self, seat: Seat) {
        let is_new_turn = self.last_mover.replace(seat) != Some(seat);
        if let Some(activity) = self.seats.get_mut(seat) {
            activity.turns += u32::from(is_new_turn && activity.turns > 0);
        }
    }

    /// Whether enough has been played for an early end to count.
    pub fn counts(&self) -> bool {
        // Alone, one move is enough: otherwise an unlucky first guess could be wiped for free.
        let needed = if self.seats.len() == 1 { 1 } else { TURNS_TO_COUNT };
        let goes_on_without = self.seats.len() > 2 || self.position.about().is_simultaneous;
        let has_left = |seat: Seat| goes_on_without && self.position.is_out(seat);
        self.seats.iter().any(|activity| activity.turns >= needed)
            && self.seats.iter().enumerate().all(|(seat, activity)| activity.turns >= needed || has_left(seat))
    }

    /// Whether a seat that leaves may have seen how luck runs, and be running from it. One that never came has not.
    pub fn has_seen_luck(&self, seat: Seat, why: Forfeit) -> bool {
        let is_there = why == Forfeit::Resigned || self.seats.get(seat).is_some_and(|activity| activity.turns > 0);
        self.position.about().has_chance && is_there && self.seats.iter().any(|activity| activity.turns > 0)
    }

    pub fn view<'a>(&'a self, names: &'a [Text], flipped: bool) -> View<'a> {
        View { names, draft: &self.draft, flipped }
    }
}
