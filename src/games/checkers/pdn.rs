//! Portable Draughts Notation: positions as FEN, and whole games written for other programs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::bitboard::{BLACK, Bitboard, FAR_ROWS, Move, WHITE};
use super::notation::Route;
use super::square::{Square, Squares, each, numbered};
use crate::chat::{Key, Text, english};
use crate::games::{Header, Seat};
use crate::{key, say};

/// As PDN names them.
const SIDES: [&str; 2] = ["Black", "White"];
const SIDE_NAMES: [Key; 2] = [key!("checkers-black"), key!("checkers-white")];
const MOST_PIECES: u32 = 12;
const WINS: [&str; 2] = ["1-0", "0-1"];
const LINE_LENGTH: usize = 79;

#[derive(Debug, PartialEq, Eq)]
pub enum BadFen {
    Shape,
    Square,
    Twice(u8),
    Uncrowned(u8),
    TooMany(Seat),
    NoPieces(Seat),
}

impl From<BadFen> for Text {
    fn from(error: BadFen) -> Text {
        match error {
            BadFen::Shape => say!("checkers-fen-shape"),
            BadFen::Square => say!("checkers-fen-square"),
            BadFen::Twice(square) => say!("checkers-fen-square-twice", square),
            BadFen::Uncrowned(square) => say!("checkers-fen-uncrowned", square),
            BadFen::TooMany(side) => say!("checkers-fen-too-many", side = SIDE_NAMES[side], most = MOST_PIECES),
            BadFen::NoPieces(side) => say!("checkers-fen-no-pieces", side = SIDE_NAMES[side]),
        }
    }
}

pub fn write(opening: &Bitboard, moves: &[Move], header: &Header) -> String {
    // In English draughts the first figure is Black's, who moves first.
    let result = header.ending.as_ref().map_or("*", |ending| ending.winner().map_or("1/2-1/2", |seat| WINS[seat]));
    let (year, month, day) = header.started.date();
    let mut tags = vec![("Event", "Parlor game".to_owned()), ("Date", format!("{year:04}.{month:02}.{day:02}"))];
    // Few readers know PDN's escapes, so names do without the characters that need them.
    let names = header.names.iter().map(|name| name.unescaped().replace(['"', '\\', '[', ']'], "'"));
    tags.extend(SIDES.into_iter().zip(names));
    tags.extend([("Result", result.to_owned()), ("GameType", "21".to_owned())]);
    if *opening != Bitboard::START {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", opening.to_string())]);
    }
    let mut lines: Vec<String> = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]")).collect();
    lines.push(String::new());

    // Whoever moves first carries the numbers, even White, since not every reader knows "1...".
    let numbered = moves.iter().enumerate().map(|(ply, mv)| match Route::of(mv).in_numbers() {
        mv if ply % 2 == 0 => format!("{}. {mv}", ply / 2 + 1),
        mv => mv,
    });
    for word in numbered.chain([result.to_owned()]) {
        match lines.last_mut().filter(|line| !line.is_empty() && line.len() + word.len() < LINE_LENGTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word),
        }
    }
    lines.join("\n") + "\n"
}

/// `B:W18,24,K10:B12,16,K22`, also with ranges such as `1-12`.
impl FromStr for Bitboard {
    type Err = BadFen;

    fn from_str(fen: &str) -> Result<Bitboard, BadFen> {
        let fen: String = fen.to_ascii_uppercase().split_whitespace().collect();
        // Some programs add counts of moves, as `:H0:F1`.
        let fields = fen.trim_end_matches('.').split(':').filter(|field| !field.starts_with(['H', 'F']));
        let fields: Option<Vec<(Seat, &str)>> = fields.map(split_side).collect();
        let (turn, lists) = match fields.as_deref() {
            Some(&[(turn, ""), first, second]) if first.0 != second.0 => (turn, [first, second]),
            _ => return Err(BadFen::Shape),
        };
        let mut position = Bitboard { pieces: [0; 2], kings: 0, turn };
        for (side, list) in lists {
            list.split(',').filter(|item| !item.is_empty()).try_for_each(|item| place(&mut position, side, item))?;
            if position.pieces[side].count_ones() > MOST_PIECES {
                return Err(BadFen::TooMany(side));
            }
        }
        if position.theirs() == 0 { Err(BadFen::NoPieces(1 - turn)) } else { Ok(position) }
    }
}

fn split_side(field: &str) -> Option<(Seat, &str)> {
    [BLACK, WHITE].into_iter().find_map(|side| Some((side, field.strip_prefix(&SIDES[side][..1])?)))
}

fn place(position: &mut Bitboard, side: Seat, item: &str) -> Result<(), BadFen> {
    let range = item.strip_prefix('K').unwrap_or(item);
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let number = |text: &str| text.parse().ok().filter(|number| (1..=32).contains(number)).ok_or(BadFen::Square);
    let squares = numbered(number(first)?..=number(last)?);
    let kings = if item.starts_with('K') { squares } else { 0 };
    let lowest = |squares: Squares| Square::first_of(squares).number();
    match (squares & !position.empty(), squares & !kings & FAR_ROWS[side]) {
        _ if squares == 0 => Err(BadFen::Square),
        (0, 0) => {
            position.pieces[side] |= squares;
            position.kings |= kings;
            Ok(())
        }
        (0, uncrowned) => Err(BadFen::Uncrowned(lowest(uncrowned))),
        (taken, _) => Err(BadFen::Twice(lowest(taken))),
    }
}

impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = |square: Square| format!("{}{}", if square.is_in(self.kings) { "K" } else { "" }, square.number());
        let list = |side: Seat| each(self.pieces[side]).map(piece).collect::<Vec<_>>().join(",");
        write!(f, "{}:W{}:B{}", &SIDES[self.turn][..1], list(WHITE), list(BLACK))
    }
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bitboard, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|why: BadFen| de::Error::custom(english(why)))
    }
}
