//! The 32 dark squares: their two kinds of name, and sets of them.
//!
//! Squares are bits in the order of their PDN numbers, with a gap after every second row. Each
//! diagonal step is then a shift by 4 or 5, and one that leaves the board falls into a gap.
//!
//! ```text
//! 8     32    31    30    29
//! 7  28    27    26    25
//!    ..    ..    ..    ..
//! 2      8     7     6     5
//! 1   4     3     2     1
//!     a  b  c  d  e  f  g  h
//! ```

use std::fmt;
use std::ops::RangeInclusive;

use crate::grid;

/// A set of squares.
pub type Squares = u64;

/// A diagonal step, as a shift. Black's men take the positive ones.
pub type Step = i32;

pub const STEPS: [Step; 4] = [4, 5, -4, -5];
pub const EVERY_SQUARE: Squares = numbered(1..=32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    pub const fn numbered(number: u8) -> Option<Square> {
        match number {
            1..=32 => Some(Square(number - 1 + (number - 1) / 8)),
            _ => None,
        }
    }

    /// The dark square, if any, at this place of a grid that has Black at the bottom.
    pub fn at(place: grid::Square) -> Option<Square> {
        let is_dark = place.column < 8 && place.row < 8 && (place.column + place.row) % 2 == 1;
        is_dark.then(|| Square::numbered((7 - place.row) * 4 + 4 - place.column / 2)).flatten()
    }

    /// The lowest of a set that is not empty.
    pub fn first_of(squares: Squares) -> Square {
        Square(squares.trailing_zeros() as u8)
    }

    pub fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    /// From 0 on Black's side.
    pub fn rank(self) -> u8 {
        (self.number() - 1) / 4
    }

    /// From 0 for a.
    pub fn file(self) -> u8 {
        6 - (self.number() - 1) % 4 * 2 + self.rank() % 2
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub const fn bit(self) -> Squares {
        1 << self.0
    }

    pub fn is_in(self, squares: Squares) -> bool {
        squares & self.bit() != 0
    }

    /// The square that a jump to `landing` passes over.
    pub fn halfway_to(self, landing: Square) -> Square {
        Square(self.0.midpoint(landing.0))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

pub const fn numbered(numbers: RangeInclusive<u8>) -> Squares {
    let (mut squares, mut number) = (0, *numbers.start());
    while number <= *numbers.end()
        && let Some(square) = Square::numbered(number)
    {
        squares |= square.bit();
        number += 1;
    }
    squares
}

pub const fn listed(numbers: &[u8]) -> Squares {
    match numbers {
        [] => 0,
        [number, rest @ ..] => numbered(*number..=*number) | listed(rest),
    }
}

pub fn each(mut squares: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| Square::first_of(squares))?;
        squares &= squares - 1;
        Some(square)
    })
}

pub fn shifted(squares: Squares, step: Step) -> Squares {
    EVERY_SQUARE & if step > 0 { squares << step } else { squares >> -step }
}

pub fn neighbours(squares: Squares) -> Squares {
    STEPS.into_iter().fold(0, |all, step| all | shifted(squares, step))
}

/// As the other side sees them.
pub fn rotated(squares: Squares) -> Squares {
    squares.reverse_bits() >> EVERY_SQUARE.leading_zeros()
}
