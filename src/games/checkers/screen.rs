//! The board, a button for each piece that can move, and one for each way on from the chosen piece.

use super::bitboard::{BLACK, Move, WHITE};
use super::notation::Route;
use super::rules::{Checkers, IDLE_PLIES};
use super::square::{Square, Squares};
use crate::chat::{Board, Button, Figure, Ground, Ink, Picture, Screen, Side, Style, Text, Tile};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::grid::{self, Grid, Piece, labelled};
use crate::{say, text};

/// The count towards a draw is shown once this few plies are left.
const IDLE_WARNING: usize = 40;

#[derive(Clone, Copy)]
struct Checker {
    seat: Seat,
    crowned: bool,
}

impl Draw for Checkers {
    const HAS_SIDES: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let moves = self.moves();
        let mut movers: Vec<Square> = moves.iter().map(Move::from).collect();
        movers.sort_by_key(|square| (square.file(), square.rank()));
        movers.dedup();
        if view.flipped {
            movers.reverse();
        }
        let drafted = view.draft.parse().ok().filter(|route: &Route| !onward(route, &moves).is_empty());
        let held = drafted.or_else(|| (movers.len() == 1).then(|| Route(movers.clone())));
        let ways = held.as_ref().map(|route| onward(route, &moves)).unwrap_or_default();

        let pick_up = |square: &Square| {
            let is_held = held.as_ref().is_some_and(|route| route.0.first() == Some(square));
            let style = if is_held { Style::Primary } else { Style::Plain };
            Button::new(square.to_string(), Tap::Draft(square.to_string())).style(style)
        };
        let go = |way: &Route| {
            let is_whole = moves.iter().any(|mv| mv.route() == way.0);
            let tap = if is_whole { Tap::Move(way.to_string()) } else { Tap::Draft(way.to_string()) };
            Button::new(way.to_string(), tap).style(Style::Success)
        };
        Screen::new("")
            .board(self.board(held.as_ref(), &ways, view.flipped))
            .line(Text::join([BLACK, WHITE].map(|seat| self.tally(seat)), " · "))
            .line(self.last_move(view))
            .line(self.draw_warning().filter(|_| !moves.is_empty()))
            .line(self.prompt(held.as_ref()).filter(|_| !moves.is_empty()))
            .keypad(4, movers.iter().map(pick_up))
            .buttons(ways.iter().map(go).chain([Button::new(say!("checkers-flip"), Tap::Flip)]))
    }

    fn side(seat: Seat) -> Option<Tile> {
        Some(Checker { seat, crowned: false }.tile(Ground::Dark))
    }
}

/// At most four ways on from `route`, each as far as the end of the move or the next fork.
fn onward(route: &Route, moves: &[Move]) -> Vec<Route> {
    let known = route.0.len();
    let mut routes: Vec<&[Square]> = moves.iter().filter(|mv| route.begins(mv)).map(Move::route).collect();
    routes.retain(|squares| squares.len() > known);
    routes.sort_by_key(|squares| (squares[known].file(), squares[known].rank()));
    let shared = |branch: &[&[Square]]| {
        let agreed = |&(index, square): &(usize, &Square)| branch.iter().all(|other| other.get(index) == Some(square));
        Route(branch[0].iter().enumerate().take_while(agreed).map(|(_, &square)| square).collect())
    };
    routes.chunk_by(|one, other| one[known] == other[known]).map(shared).collect()
}

impl Checkers {
    fn board(&self, held: Option<&Route>, ways: &[Route], flipped: bool) -> Board {
        let set = |route: &Route| route.0.iter().fold(0, |set: Squares, square| set | square.bit());
        let selected = held.map_or(0, set);
        let targets = ways.iter().fold(0, |all, way| all | set(way));
        let last = self.last.as_ref().map_or(0, set);
        let orient = |index: usize| if flipped { 7 - index } else { index };
        let square = |place: grid::Square| {
            Square::at(if flipped { grid::Square::new(7 - place.column, 7 - place.row) } else { place })
        };
        let mut grid = Grid::new(8, 8);
        for place in grid.squares() {
            grid.set(place, square(place).and_then(|square| self.checker(square)));
        }
        let tiles = grid.tiles(|place| match square(place) {
            None => Ground::Light,
            Some(square) if square.is_in(selected) => Ground::Selected,
            Some(square) if square.is_in(targets) => Ground::Target,
            Some(square) if square.is_in(last) => Ground::Last,
            Some(_) => Ground::Dark,
        });
        let rows = labelled(tiles, |column| Tile::letter(orient(column)), |row| Tile::number(8 - orient(row)));
        Board { rows, monospaced: false }
    }

    fn checker(&self, square: Square) -> Option<Checker> {
        let seat = self.position.pieces.iter().position(|&pieces| square.is_in(pieces))?;
        Some(Checker { seat, crowned: square.is_in(self.position.kings) })
    }

    fn tally(&self, seat: Seat) -> Text {
        let kings = (self.position.pieces[seat] & self.position.kings).count_ones();
        let men = self.position.pieces[seat].count_ones() - kings;
        let tile = |crowned| Checker { seat, crowned }.tile(Ground::Dark);
        let of_kings = (kings > 0).then(|| text![", ", tile(true), " ", say!("checkers-kings", kings)]);
        text![tile(false), " ", say!("checkers-men", men), of_kings]
    }

    fn last_move(&self, view: &View) -> Option<Text> {
        let route = self.last.as_ref()?;
        let (name, played, numbers) = (view.name(1 - self.position.turn), route.to_string(), route.in_numbers());
        Some(match route.is_jump() {
            true => say!("checkers-last-jump", name, played, numbers, taken = route.0.len() - 1),
            false => say!("checkers-last-move", name, played, numbers),
        })
    }

    fn draw_warning(&self) -> Option<Text> {
        let left = IDLE_PLIES.saturating_sub(self.earlier.len());
        if self.occurrences() > 1 {
            return Some(say!("checkers-repeated"));
        }

        (left <= IDLE_WARNING).then(|| say!("checkers-draw-nears", moves = left.div_ceil(2)))
    }

    fn prompt(&self, held: Option<&Route>) -> Option<Text> {
        match held {
            Some(route) if route.0.len() > 1 => Some(say!("checkers-jump-goes-on")),
            _ if self.position.must_capture() => Some(say!("checkers-capture-available")),
            None if self.last.is_none() => Some(say!("checkers-how-to-move")),
            _ => None,
        }
    }
}

impl Piece for Checker {
    /// Black's emoji are red, because black ones vanish in a dark theme.
    fn tile(self, ground: Ground) -> Tile {
        let by_seat = match (self.crowned, ground) {
            (false, Ground::Selected) => [("🔶", "[x]"), ("🔶", "[o]")],
            (false, Ground::Last) => [("🟥", "(x)"), ("⬜", "(o)")],
            (false, _) => [("🔴", " x "), ("⚪", " o ")],
            (true, Ground::Selected) => [("👑", "[X]"), ("👑", "[O]")],
            (true, Ground::Last) => [("❤️", "(X)"), ("🤍", "(O)")],
            (true, _) => [("❤️", " X "), ("🤍", " O ")],
        };
        let (emoji, glyph) = by_seat[self.seat];
        let (side, ink) = if self.seat == BLACK { (Side::Black, Ink::Red) } else { (Side::White, Ink::Plain) };
        let figure = Figure::Checker { side, crowned: self.crowned };
        Tile::new(emoji, glyph).inked(ink).pictured(Picture::Square(ground, Some(figure)))
    }

    fn vacant(ground: Ground) -> Tile {
        let tile = match ground {
            Ground::Light => Tile::new("🟫", "   "),
            Ground::Last => Tile::new("🟨", "( )").inked(Ink::Yellow),
            Ground::Selected => Tile::new("🔸", "[ ]").inked(Ink::Green),
            Ground::Target => Tile::new("✳️", " * ").inked(Ink::Green),
            Ground::Dark | Ground::Check | Ground::Grass => Tile::new("⬛", " . ").inked(Ink::Faint),
        };
        tile.pictured(Picture::Square(ground, None))
    }
}
