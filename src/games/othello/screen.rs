//! The board with its legal squares marked, over a control for each of them.

use super::bitboard::count;
use super::rules::{Disc, Othello, Place};
use crate::chat::{Board, Button, Choice, Ground, Ink, Picture, Row, Screen, Side, Text, Tile, bold};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::grid::{Piece, Square, labelled};
use crate::{say, text};

/// More to a row would wrap on a phone.
const BUTTONS_IN_A_ROW: usize = 4;
const MOST_BUTTONS: usize = 4 * BUTTONS_IN_A_ROW;
const CHOICES_IN_A_LIST: usize = 25;

impl Draw for Othello {
    fn draw(&self, view: &View) -> Screen<Tap> {
        let moves = self.moves();
        let ground = |square: Square| match square {
            _ if self.last == Some(square) => Ground::Last,
            _ if moves.iter().any(|place| place.square() == square) => Ground::Target,
            _ => Ground::Dark,
        };
        let rows = labelled(self.grid.tiles(ground), Tile::letter, |row| Tile::number(row + 1));

        let tally = |disc: Disc, name| text![disc.tile(Ground::Dark), " ", name, " ", bold(self.count(disc))];
        let tallies = [tally(Disc::Black, say!("othello-black")), tally(Disc::White, say!("othello-white"))];
        let last_move = self.last.and_then(|square| {
            Some(say!("othello-last-move", name = view.name(self.owner(square)?), square = square.name()))
        });
        let pass = self.passed.then(|| bold(say!("othello-passes", name = view.name(self.turn.other().seat()))));
        let screen = Screen::new("")
            .board(Board { rows, monospaced: false })
            .line(Text::join(tallies, " · "))
            .line(last_move)
            .line(pass);
        self.with_controls(screen, &moves)
    }

    fn side(seat: Seat) -> Option<Tile> {
        Some(if seat == 0 { Disc::Black } else { Disc::White }.tile(Ground::Dark))
    }
}

impl Othello {
    /// Buttons take one tap and lists two, so lists are for when buttons do not fit.
    fn with_controls(&self, screen: Screen<Tap>, moves: &[Place]) -> Screen<Tap> {
        let tap = |place: &Place| Tap::Move(place.to_string());
        if moves.len() <= MOST_BUTTONS {
            let buttons = moves.iter().map(|place| Button::new(place.to_string(), tap(place)));
            return screen.keypad(BUTTONS_IN_A_ROW, buttons);
        }
        let position = self.bitboard();
        let choice = |place: &Place| {
            Choice::new(place.to_string(), tap(place))
                .detail(say!("othello-flips", discs = count(position.flips(place.0))))
        };
        let lists = moves.len().div_ceil(CHOICES_IN_A_LIST);
        moves.chunks(moves.len().div_ceil(lists)).fold(screen, |screen, places| {
            let placeholder = match places {
                [first, .., last] if lists > 1 => {
                    say!("othello-place-between", first = first.to_string(), last = last.to_string())
                }
                _ => say!("othello-place"),
            };
            screen.row(Row::select(placeholder, places.iter().map(choice)))
        })
    }
}

impl Piece for Disc {
    fn tile(self, ground: Ground) -> Tile {
        let last = ground == Ground::Last;
        let (side, tile) = match self {
            Disc::Black => (Side::Black, if last { Tile::new("⬛", "(X)") } else { Tile::new("⚫", " X ") }),
            Disc::White => (Side::White, if last { Tile::new("⬜", "(O)") } else { Tile::new("⚪", " O ") }),
        };
        tile.inked(if self == Disc::Black { Ink::Blue } else { Ink::Plain }).pictured(Picture::Disc { side, last })
    }

    fn vacant(ground: Ground) -> Tile {
        let legal = ground == Ground::Target;
        let tile =
            if legal { Tile::new("🔸", " * ").inked(Ink::Green) } else { Tile::new("🟩", " . ").inked(Ink::Faint) };
        tile.pictured(Picture::Felt { legal })
    }
}
