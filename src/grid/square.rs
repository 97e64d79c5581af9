//! Places on a grid, and the ways between them.

use serde::{Deserialize, Serialize};

/// Counted from 0 at the top left. Stored as `[column, row]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

/// A step to the right and a step down.
pub type Direction = (i8, i8);

pub const ORTHOGONALS: [Direction; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
pub const DIAGONALS: [Direction; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
pub const EVERY_WAY: [Direction; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

impl Square {
    pub const fn new(column: u8, row: u8) -> Square {
        Square { column, row }
    }

    /// Reads `d3` or `D3`, where a1 is the top left.
    pub fn named(name: &str) -> Option<Square> {
        let (letter, digits) = name.trim().split_at_checked(1)?;
        let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Square::new(letter.to_ascii_lowercase() - b'a', number.checked_sub(1)?))
    }

    /// `d3`, where a1 is the top left.
    pub fn name(self) -> String {
        format!("{}{}", char::from(b'a'.saturating_add(self.column)), u16::from(self.row) + 1)
    }
}

impl From<(u8, u8)> for Square {
    fn from((column, row): (u8, u8)) -> Square {
        Square { column, row }
    }
}

impl From<Square> for (u8, u8) {
    fn from(square: Square) -> (u8, u8) {
        (square.column, square.row)
    }
}
