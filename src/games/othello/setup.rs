//! Reading the `position` option: a list of moves, or a whole board and the side to move.

use super::bitboard::{around, each};
use super::rules::{Disc, Illegal, Othello, Place, SIDE};
use crate::chance::Chance;
use crate::games::Game;
use crate::grid::Grid;

const BLACK_AT_FIRST: u64 = 0x0000_0008_1000_0000;
const CENTRE: u64 = 0x0000_0018_1800_0000;

pub fn read(text: &str, chance: &mut Chance) -> Result<Othello, Illegal> {
    let text = text.replace(|c: char| c.is_whitespace() || c == ',', "").to_ascii_uppercase();
    if text.starts_with(['X', 'O', '-', '.']) { board(&text) } else { move_list(&text, chance) }
}

fn move_list(text: &str, chance: &mut Chance) -> Result<Othello, Illegal> {
    let mut grid = Grid::new(SIDE, SIDE);
    for square in each(CENTRE) {
        let disc = if BLACK_AT_FIRST >> square & 1 == 1 { Disc::Black } else { Disc::White };
        grid.set(Place(square).square(), Some(disc));
    }
    let mut moves = text.split_inclusive(char::is_numeric).zip(1..);
    moves.try_fold(Othello::new(grid, Disc::Black, None), |game, (typed, number)| {
        let place = if typed.starts_with("PASS") { Err(Illegal::Pass) } else { game.parse(typed) };
        place.and_then(|place| game.play(&place, chance)).map_err(|why| Illegal::InPosition(number, Box::new(why)))
    })
}

fn board(text: &str) -> Result<Othello, Illegal> {
    let disc = |(symbol, number): (char, usize)| match symbol {
        'X' => Ok(Some(Disc::Black)),
        'O' => Ok(Some(Disc::White)),
        '-' | '.' => Ok(None),
        _ => Err(Illegal::Unreadable(format!("character {number} is none of those"))),
    };
    let discs: Vec<Option<Disc>> = text.chars().zip(1..).map(disc).collect::<Result<_, _>>()?;
    let turn = match discs[..] {
        [.., Some(turn)] if discs.len() == 65 => turn,
        _ if discs.len() == 65 => return Err(Illegal::Unreadable("that names no side to move".to_owned())),
        _ => return Err(Illegal::Unreadable(format!("that is {} characters, not 65", discs.len()))),
    };
    let mut grid = Grid::new(SIDE, SIDE);
    for (square, disc) in grid.squares().zip(discs) {
        grid.set(square, disc);
    }
    let game = Othello::new(grid, turn, None);
    let occupied = !game.bitboard().empty();
    if occupied & CENTRE != CENTRE {
        return Err(Illegal::Impossible("the four centre squares are never empty"));
    }
    let joined = each(occupied).fold(CENTRE, |joined, _| around(joined) & occupied);
    if joined == occupied { Ok(game) } else { Err(Illegal::Impossible("some discs are cut off from the rest")) }
}
