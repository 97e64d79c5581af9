//! Recognising a position however it has been disguised: turned, mirrored, with the colours swapped or a move away.

use super::{Position, Seat};
use crate::chance::Chance;
use crate::grid::Square;

/// One piece in this many may differ, so that moving a few that do not matter hides nothing.
const PIECES_FOR_A_DIFFERENCE: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    columns: u8,
    rows: u8,
    /// Row by row: each piece's owner, and the game's own number for its kind.
    squares: Vec<Option<(Seat, u8)>>,
}

/// Whether advice on `asked` would be advice on `protected`, or on what may come just before or after it.
pub fn resembles(asked: &Position, protected: &Position) -> bool {
    let is_near = |one: &Position, other: &Position| {
        let Some(disguises) = one.layout().map(|layout| layout.disguises()) else { return false };
        let after = other.moves().into_iter().filter_map(|mv| other.play(&mv, &mut Chance::replay(&[])).ok());
        let mut layouts = other.layout().into_iter().chain(after.filter_map(|played| played.after.layout()));
        layouts.any(|layout| disguises.iter().any(|disguise| disguise.is_close_to(&layout)))
    };
    asked.about().name == protected.about().name && (is_near(asked, protected) || is_near(protected, asked))
}

impl Layout {
    pub fn new(columns: u8, rows: u8, piece_on: impl Fn(Square) -> Option<(Seat, u8)>) -> Layout {
        let squares = (0..rows).flat_map(|row| (0..columns).map(move |column| Square { column, row }));
        Layout { columns, rows, squares: squares.map(piece_on).collect() }
    }

    fn disguises(&self) -> Vec<Layout> {
        let Layout { columns, rows, .. } = *self;
        let disguise = |ways: u8| {
            let [mirrors, flips, swaps_colours, transposes] = [1, 2, 4, 8].map(|way| ways & way != 0);
            Layout::new(columns, rows, |Square { column, row }| {
                let (column, row) = if transposes { (row, column) } else { (column, row) };
                let column = if mirrors { columns - 1 - column } else { column };
                let row = if flips { rows - 1 - row } else { row };
                let (seat, kind) = self.squares[usize::from(row * columns + column)]?;
                Some((seat ^ Seat::from(swaps_colours), kind))
            })
        };
        (0..if columns == rows { 16 } else { 8 }).map(disguise).collect()
    }

    fn is_close_to(&self, other: &Layout) -> bool {
        let differences = self.squares.iter().zip(&other.squares).filter(|(ours, theirs)| ours != theirs).count();
        differences <= self.squares.iter().flatten().count() / PIECES_FOR_A_DIFFERENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{self, Options};

    #[test]
    fn a_disguised_position_is_recognised_and_another_is_not() {
        let scholar = "e4 e5 Bc4 Nc6 Qh5 Nf6";
        for (game, asked, protected, expected) in [
            ("chess", "e4 e5 Qh5 Nc6 Bc4 Nf6 a3 a6", scholar, true),
            ("chess", "rnb1k1nr/pppp1ppp/8/2b1p3/4P2q/2N2N2/PPPP1PPP/R1BQKB1R b KQkq - 0 1", scholar, true),
            ("chess", "d4 d5 c4 e6 Nc3 Be7", scholar, false),
            ("chess", "", scholar, false),
            ("connect4", "77665", "11223", true),
            ("connect4", "1122", "11223", true),
            ("connect4", "4455", "11223", false),
            ("othello", "f5d6c3d3c4", "e6f4c3c4d3", true),
            ("checkers", "W:W18,22,30:B5,9,14", "B:W28,24,19:B15,11,3", true),
            ("checkers", "W:W18,22,30:B5,9,14", "W:W21,25,32:B1,2,12", false),
        ] {
            let start = games::find(game).unwrap().start;
            let at = |position| start(&Options::of("position", position), 2, &mut Chance::seeded(0)).unwrap();
            assert_eq!(resembles(&at(asked), &at(protected)), expected, "{asked} and {protected}");
        }
    }
}
