//! Moves as text: `c3-d4` and `c3xe5xg7`, or in PDN's numbers `11-15` and `11x18x25`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::bitboard::Move;
use super::illegal::Illegal;
use super::square::Square;
use crate::chat::english;
use crate::grid;

const LONGEST_TEXT: usize = 60;

/// The squares that somebody named, at least one, whether or not they make a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Route(pub Vec<Square>);

impl Route {
    pub fn of(mv: &Move) -> Route {
        Route(mv.route().to_vec())
    }

    /// Whether this is `mv`, perhaps with stops on the way left out.
    pub fn abbreviates(&self, mv: &Move) -> bool {
        let ([from, stops @ .., to], [_, all_stops @ .., _]) = (&self.0[..], mv.route()) else { return false };
        let mut left = all_stops.iter();
        (*from, *to) == (mv.from(), mv.to()) && stops.iter().all(|stop| left.any(|next| next == stop))
    }

    pub fn begins(&self, mv: &Move) -> bool {
        mv.route().starts_with(&self.0)
    }

    pub fn is_jump(&self) -> bool {
        !matches!(self.0[..], [from, to] if from.rank().abs_diff(to.rank()) == 1)
    }

    pub fn in_numbers(&self) -> String {
        self.joined(|square| square.number().to_string())
    }

    fn joined(&self, name: impl Fn(&Square) -> String) -> String {
        self.0.iter().map(name).collect::<Vec<_>>().join(if self.is_jump() { "x" } else { "-" })
    }
}

/// Any separator will do, and named squares need none.
impl FromStr for Route {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Route, Illegal> {
        let text = text.trim().trim_end_matches(['!', '?', '*']);
        if text.len() > LONGEST_TEXT {
            return Err(Illegal::Unreadable);
        }
        let words = text.split(|c: char| c.is_whitespace() || "-–—xX×:,".contains(c)).filter(|word| !word.is_empty());
        let names = words.flat_map(|word| {
            let is_named = word.starts_with(char::is_alphabetic) && word.len() % 2 == 0;
            word.as_bytes().chunks(if is_named { 2 } else { word.len() })
        });
        let squares = names.map(|name| str::from_utf8(name).map_err(|_| Illegal::Unreadable)?.parse());
        let squares: Vec<Square> = squares.collect::<Result<_, _>>()?;
        if squares.is_empty() { Err(Illegal::Unreadable) } else { Ok(Route(squares)) }
    }
}

/// `c3` or `11`.
impl FromStr for Square {
    type Err = Illegal;

    fn from_str(name: &str) -> Result<Square, Illegal> {
        if let Ok(number) = name.parse::<u32>() {
            return u8::try_from(number).ok().and_then(Square::numbered).ok_or(Illegal::OffBoard(number.to_string()));
        }
        let named = grid::Square::named(name).ok_or(Illegal::Unreadable)?;
        if named.column > 7 || named.row > 7 {
            return Err(Illegal::OffBoard(named.name()));
        }
        Square::at(grid::Square::new(named.column, 7 - named.row)).ok_or_else(|| Illegal::LightSquare(named.name()))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined(Square::to_string))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Route::of(self).fmt(f)
    }
}

impl From<Route> for String {
    fn from(route: Route) -> String {
        route.to_string()
    }
}

impl TryFrom<String> for Route {
    type Error = String;

    fn try_from(text: String) -> Result<Route, String> {
        text.parse().map_err(english)
    }
}
