//! The map and its squares. A set of squares is a `u64` with a byte for each row.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chat::Text;
use crate::grid::{Grid, Square, Symbol};

pub const SIZE: u8 = 7;

/// Each looks the same from either side, and was chosen for giving even results in self-play.
pub const MAPS: [&str; 5] = [
    "....... ..#.... #..^..^ ^F.F.F^ ^..^..# ....#.. .......",
    "....... ..^..^. ..#.... ^F#F#F^ ....#.. .^..^.. .......",
    "....... ...^^.. ...^... .F#F#F. ...^... ..^^... .......",
    "....... ^#..^.. .....^. .F.F.F. .^..... ..^..#^ .......",
    "....... ....^#. ...^..# .F^F^F. #..^... .#^.... .......",
];

const EVERY_SPOT: Spots = 0x007f_7f7f_7f7f_7f7f;

pub type Spots = u64;

/// A square of the field, named from a1 at the bottom left, where the first player starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Spot(u8);

/// Its words are for the log, should a stored game hold such a square.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the squares run from a1 to g7")]
pub struct OffField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Rock,
    Woods,
    Flag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Grid<Terrain>", from = "Grid<Terrain>")]
pub struct Field {
    pub rocks: Spots,
    pub woods: Spots,
    pub flags: Spots,
}

impl Field {
    /// The squares at most `steps` from any of `from`, going round rocks and round `barred`.
    pub fn within(&self, steps: u8, from: Spots, barred: Spots) -> Spots {
        let open = EVERY_SPOT & !(self.rocks | barred);
        (0..steps).fold(from, |near, _| near | open & (near << 1 | near >> 1 | near << 8 | near >> 8))
    }

    pub fn terrain(&self, spot: Spot) -> Option<Terrain> {
        let sets = [(self.rocks, Terrain::Rock), (self.woods, Terrain::Woods), (self.flags, Terrain::Flag)];
        sets.into_iter().find_map(|(spots, terrain)| spot.is_in(spots).then_some(terrain))
    }
}

impl Spot {
    pub const fn new(file: u8, rank: u8) -> Spot {
        Spot(rank * 8 + file)
    }

    /// At this place of a grid that has the first player at the bottom.
    pub fn at(place: Square) -> Option<Spot> {
        (place.column < SIZE && place.row < SIZE).then(|| Spot::new(place.column, SIZE - 1 - place.row))
    }

    pub fn each(mut spots: Spots) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let spot = (spots != 0).then(|| Spot(spots.trailing_zeros() as u8))?;
            spots ^= spot.bit();
            Some(spot)
        })
    }

    /// The same square as the other side sees it.
    pub fn opposite(self) -> Spot {
        Spot(Spot::new(SIZE - 1, SIZE - 1).0 - self.0)
    }

    pub fn bit(self) -> Spots {
        1 << self.0
    }

    pub fn is_in(self, spots: Spots) -> bool {
        spots & self.bit() != 0
    }
}

impl From<Spot> for Text {
    fn from(spot: Spot) -> Text {
        spot.to_string().into()
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Square::new(self.0 % 8, self.0 / 8).name())
    }
}

impl From<Spot> for String {
    fn from(spot: Spot) -> String {
        spot.to_string()
    }
}

impl TryFrom<String> for Spot {
    type Error = OffField;

    fn try_from(name: String) -> Result<Spot, OffField> {
        let named = Square::named(&name).filter(|named| named.column < SIZE && named.row < SIZE);
        named.map(|named| Spot::new(named.column, named.row)).ok_or(OffField)
    }
}

impl Symbol for Terrain {
    const ALL: &[Terrain] = &[Terrain::Rock, Terrain::Woods, Terrain::Flag];

    fn symbol(self) -> char {
        match self {
            Terrain::Rock => '#',
            Terrain::Woods => '^',
            Terrain::Flag => 'F',
        }
    }
}

impl From<Grid<Terrain>> for Field {
    fn from(grid: Grid<Terrain>) -> Field {
        let spots = |wanted: Terrain| {
            let places = grid.pieces().filter(|&(_, terrain)| terrain == wanted);
            places.filter_map(|(place, _)| Spot::at(place)).map(Spot::bit).sum()
        };
        Field { rocks: spots(Terrain::Rock), woods: spots(Terrain::Woods), flags: spots(Terrain::Flag) }
    }
}

impl From<Field> for Grid<Terrain> {
    fn from(field: Field) -> Grid<Terrain> {
        let mut grid = Grid::new(SIZE, SIZE);
        for place in grid.squares() {
            grid.set(place, Spot::at(place).and_then(|spot| field.terrain(spot)));
        }
        grid
    }
}
