//! A session's number, and the short code that people know it by.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chat::Text;
use crate::games::Seat;
use crate::store::Subject;

/// The feature's name, as its timers are stored.
pub const FEATURE: &str = "matches";

/// No vowels, so that no code spells a word, and nothing that looks like something else.
const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const BASE: i64 = ALPHABET.len() as i64;
/// Codes start at `b23`.
const OFFSET: i64 = 8 * BASE * BASE;
/// Only games for two are arranged.
const OWN_BOARDS: i64 = 2;

/// Zero until the session is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SessionId(pub i64);

impl SessionId {
    pub fn subject(self) -> Subject {
        Subject { feature: FEATURE, id: self.0 }
    }

    /// A seat's own board is a subject too, so that the outbox keeps each up to date. Their ids are negative.
    pub fn own_board(self, seat: Seat) -> Subject {
        Subject { feature: FEATURE, id: -(self.0 * OWN_BOARDS + seat as i64) }
    }

    /// The session of a subject, and the seat if that is an own board.
    pub fn of_subject(id: i64) -> (SessionId, Option<Seat>) {
        match id {
            0.. => (SessionId(id), None),
            _ => (SessionId(-(id / OWN_BOARDS)), Some(-(id % OWN_BOARDS) as Seat)),
        }
    }

    pub fn from_code(code: &str) -> Option<SessionId> {
        let digit = |letter: u8| ALPHABET.iter().position(|&known| known == letter.to_ascii_lowercase());
        let mut letters = code.trim().trim_start_matches('#').bytes();
        let number =
            letters.try_fold(0_i64, |number, letter| number.checked_mul(BASE)?.checked_add(digit(letter)? as i64))?;
        (number > OFFSET).then_some(SessionId(number - OFFSET))
    }
}

impl fmt::Display for SessionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = std::iter::successors(Some(self.0.saturating_add(OFFSET)), |rest| Some(rest / BASE));
        let letters: Vec<u8> =
            places.take_while(|&rest| rest > 0).map(|rest| ALPHABET[(rest % BASE) as usize]).collect();
        letters.iter().rev().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}

impl From<SessionId> for Text {
    fn from(id: SessionId) -> Text {
        id.to_string().into()
    }
}
