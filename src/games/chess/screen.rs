//! The board, over controls to pick a piece, then its square, then any promotion.

use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};

use super::moves::Move;
use super::names::{color_name, piece_name};
use super::position::{FIFTY_MOVES, captured, in_check, material_lead};
use super::rules::{Chess, color_of};
use crate::chat::{
    Board, Button, Chessman, Choice, Field, Figure, Form, Ground, Ink, Picture, Row, Screen, Side, Style, Text, Tile,
    bold, capitalised,
};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::grid::{self, Grid, labelled};
use crate::{say, text};

const BUTTONS_IN_A_ROW: usize = 5;
const CHOICES_IN_A_LIST: usize = 25;
/// The fifty-move count is shown once it is this many half-moves from the end.
const FIFTY_MOVE_WARNING: u8 = 20;

/// A half-made move. Its draft is `e7`, or `e7e8` while a promotion is being chosen.
struct Pickup {
    from: Square,
    /// The legal moves that the draft could still become. There is at least one.
    moves: Vec<Move>,
    is_promoting: bool,
}

#[derive(Clone, Copy)]
struct ColoredPiece(Color, Piece);

impl Draw for Chess {
    const HAS_SIDES: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let moves = self.moves();
        let pickup = Pickup::read(view.draft, &moves);
        let screen = Screen::new("").board(self.board(pickup.as_ref(), view.flipped)).line(self.last_move(view));
        let flip = Button::new(say!("chess-flip"), Tap::Flip);
        if moves.is_empty() {
            return screen.buttons([flip]);
        }
        let mut screen = screen.lines(self.warnings()).line(self.material()).row(self.piece_list(&moves, &pickup));
        let mut buttons = vec![Button::new(say!("chess-type"), Tap::Form), flip];
        if let Some(pickup) = pickup {
            screen = if pickup.is_promoting { self.promotions(screen, &pickup) } else { self.targets(screen, &pickup) };
            buttons.push(Button::new(say!("chess-put-down"), Tap::Draft("none".to_owned())));
        }
        screen.buttons(buttons)
    }

    fn side(seat: Seat) -> Option<Tile> {
        Some(ColoredPiece(color_of(seat), Piece::King).icon())
    }

    fn form(&self, _view: &View) -> Option<Form> {
        let field = Field::new(say!("chess-form-label"), say!("chess-form-examples"), 30);
        Some(Form { title: say!("chess-form-title"), fields: vec![field] })
    }
}

impl Chess {
    fn board(&self, pickup: Option<&Pickup>, flipped: bool) -> Board {
        let file = |column: usize| File::index(if flipped { 7 - column } else { column });
        let rank = |row: usize| Rank::index(if flipped { row } else { 7 - row });
        let square = |place: grid::Square| Square::new(file(place.column.into()), rank(place.row.into()));
        let mut grid = Grid::new(8, 8);
        for place in grid.squares() {
            grid.set(place, self.colored_piece(square(place)));
        }
        let tiles = grid.tiles(|place| self.ground(square(place), pickup));
        let rows =
            labelled(tiles, |column| Tile::letter(file(column) as usize), |row| Tile::number(rank(row) as usize + 1));
        Board { rows, monospaced: true }
    }

    fn ground(&self, square: Square, pickup: Option<&Pickup>) -> Ground {
        match pickup {
            Some(pickup) if pickup.from == square => Ground::Selected,
            Some(pickup) if pickup.moves.iter().any(|mv| mv.to == square) => Ground::Target,
            _ if in_check(&self.position) && self.position.king(self.position.side_to_move()) == square => {
                Ground::Check
            }
            _ if self.recent.last().is_some_and(|(_, mv)| [mv.from, mv.to].contains(&square)) => Ground::Last,
            _ if BitBoard::DARK_SQUARES.has(square) => Ground::Dark,
            _ => Ground::Light,
        }
    }

    fn last_move(&self, view: &View) -> Option<Text> {
        let (before, mv) = self.recent.last()?;
        let piece = piece_name(before.piece_on(mv.from)?);
        let description = match captured(before, mv.on(before)?) {
            Some(_) if before.piece_on(mv.to).is_none() => say!("chess-last-en-passant"),
            Some(victim) => say!("chess-last-capture", piece, victim = piece_name(victim)),
            None if mv.castles(before) => say!("chess-last-castling"),
            None => say!("chess-last-step", piece, square = mv.from.to_string()),
        };
        let name = view.name(before.side_to_move() as Seat);
        Some(say!("chess-last-move", name, played = mv.numbered(before), description))
    }

    fn warnings(&self) -> [Option<Text>; 3] {
        let left = FIFTY_MOVES.saturating_sub(self.position.halfmove_clock());

        [
            in_check(&self.position)
                .then(|| bold(say!("chess-in-check", side = color_name(self.position.side_to_move())))),
            (self.occurrences() == 2).then(|| say!("chess-repeated")),
            (left <= FIFTY_MOVE_WARNING).then(|| say!("chess-draw-nears", moves = left.div_ceil(2))),
        ]
    }

    fn material(&self) -> Option<Text> {
        let leader = Color::ALL.into_iter().find(|&color| material_lead(&self.position, color) > 0)?;
        Some(say!("chess-material", side = color_name(leader), lead = material_lead(&self.position, leader)))
    }

    fn piece_list(&self, moves: &[Move], pickup: &Option<Pickup>) -> Row<Tap> {
        let mut movable: Vec<(Square, ColoredPiece)> =
            moves.iter().filter_map(|mv| Some((mv.from, self.colored_piece(mv.from)?))).collect();
        movable
            .sort_by_key(|&(square, ColoredPiece(_, piece))| (std::cmp::Reverse(piece), square.file(), square.rank()));
        movable.dedup_by_key(|(square, _)| *square);
        let choice = |(square, colored_piece): (Square, ColoredPiece)| {
            Choice::new(text![colored_piece.title(), " ", square.to_string()], Tap::Draft(square.to_string()))
                .tile(colored_piece.icon())
        };
        Row::select(
            if pickup.is_some() { say!("chess-pick-another-piece") } else { say!("chess-pick-piece") },
            movable.into_iter().map(choice),
        )
    }

    /// Buttons take one tap where a list takes two, so they are used whenever two rows hold them.
    fn targets(&self, screen: Screen<Tap>, pickup: &Pickup) -> Screen<Tap> {
        let mut moves = pickup.moves.clone();
        moves.sort_by_key(|mv| (mv.to.file(), mv.to.rank()));
        moves.dedup_by_key(|mv| mv.to);
        let piece = self.position.piece_on(pickup.from).map(piece_name);
        let screen = screen.line(capitalised(say!("chess-picked-up", piece, square = pickup.from.to_string())));
        if moves.len() <= 2 * BUTTONS_IN_A_ROW {
            let button = |&mv: &Move| {
                let Choice { label, tile, action, .. } = self.target(mv);
                let style = if tile.is_some() { Style::Danger } else { Style::Primary };
                Button { tile, style, ..Button::new(label, action) }
            };
            return screen.keypad(even_share(moves.len(), BUTTONS_IN_A_ROW), moves.iter().map(button));
        }
        moves.chunks(even_share(moves.len(), CHOICES_IN_A_LIST)).fold(screen, |screen, part| {
            let placeholder = match part {
                [first, .., last] if part.len() < moves.len() => {
                    say!("chess-pick-square-between", first = first.to.to_string(), last = last.to.to_string())
                }
                _ => say!("chess-pick-square"),
            };
            screen.row(Row::select(placeholder, part.iter().map(|&mv| self.target(mv))))
        })
    }

    /// A capture shows what it takes.
    fn target(&self, mv: Move) -> Choice<Tap> {
        let square = Text::from(mv.to.to_string());
        let label = if mv.castles(&self.position) { say!("chess-castle-to", square) } else { square };
        let squares = format!("{}{}", mv.from, mv.to);
        let choice = Choice::new(label, if mv.promotion.is_some() { Tap::Draft(squares) } else { Tap::Move(squares) });
        match mv.on(&self.position).and_then(|mv| captured(&self.position, mv)) {
            Some(victim) => choice.tile(ColoredPiece(!self.position.side_to_move(), victim).icon()),
            None => choice,
        }
    }

    fn promotions(&self, screen: Screen<Tap>, pickup: &Pickup) -> Screen<Tap> {
        let button = |mv: &Move| {
            let colored_piece = ColoredPiece(self.position.side_to_move(), mv.promotion?);
            Some(
                Button::new(colored_piece.title(), Tap::Move(mv.to_string()))
                    .tile(colored_piece.icon())
                    .style(Style::Primary),
            )
        };
        screen.line(say!("chess-which-promotion")).buttons(pickup.moves.iter().rev().filter_map(button))
    }

    fn colored_piece(&self, square: Square) -> Option<ColoredPiece> {
        Some(ColoredPiece(self.position.color_on(square)?, self.position.piece_on(square)?))
    }
}

impl Pickup {
    fn read(draft: &str, legal: &[Move]) -> Option<Pickup> {
        let (from, to) = draft.split_at_checked(2)?;
        let (from, is_promoting) = (from.parse().ok()?, !to.is_empty());
        let is_open =
            |mv: &Move| mv.from == from && (!is_promoting || (mv.promotion.is_some() && mv.to.to_string() == to));
        let moves: Vec<Move> = legal.iter().copied().filter(is_open).collect();
        (!moves.is_empty()).then_some(Pickup { from, moves, is_promoting })
    }
}

/// The size that spreads `count` evenly over the fewest groups of at most `most`.
fn even_share(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most))
}

impl ColoredPiece {
    fn title(self) -> Text {
        capitalised(piece_name(self.1))
    }

    fn icon(self) -> Tile {
        grid::Piece::tile(self, Ground::Light)
    }
}

/// Each side's six letters between two marks.
macro_rules! glyphs {
    ($white:literal, $black:literal, $after:literal) => {
        [glyphs!($white, $after; "P" "N" "B" "R" "Q" "K"), glyphs!($black, $after; "p" "n" "b" "r" "q" "k")]
    };
    ($before:literal, $after:literal; $($letter:literal)*) => {
        [$(concat!($before, $letter, $after)),*]
    };
}

impl grid::Piece for ColoredPiece {
    fn tile(self, ground: Ground) -> Tile {
        use Chessman::{Bishop, King, Knight, Pawn, Queen, Rook};
        let ColoredPiece(color, piece) = self;
        let glyphs = match ground {
            Ground::Light | Ground::Dark | Ground::Grass => glyphs!(" ", "*", " "),
            Ground::Last => glyphs!("(", "(", ")"),
            Ground::Selected => glyphs!("[", "[", "]"),
            Ground::Target => glyphs!("+", "+", "+"),
            Ground::Check => glyphs!("!", "!", "!"),
        };
        let (emoji, side, ink) = match color {
            Color::White => ("⚪", Side::White, Ink::Yellow),
            Color::Black => ("⚫", Side::Black, Ink::Blue),
        };
        let figure = Figure::Chess(side, [Pawn, Knight, Bishop, Rook, Queen, King][piece as usize]);
        Tile::new(emoji, glyphs[color as usize][piece as usize])
            .inked(ink)
            .pictured(Picture::Square(ground, Some(figure)))
    }

    fn vacant(ground: Ground) -> Tile {
        let tile = match ground {
            Ground::Light => Tile::new("⬜", " . ").inked(Ink::Faint),
            Ground::Last => Tile::new("🟨", "( )"),
            Ground::Target => Tile::new("🟩", " + ").inked(Ink::Green),
            _ => Tile::new("🟫", " : ").inked(Ink::Faint),
        };
        tile.pictured(Picture::Square(ground, None))
    }
}
