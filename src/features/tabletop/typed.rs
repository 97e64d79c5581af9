//! Squares and pieces as people type them.

use super::man::{Kind, Man, Team};
use super::piece::{COLOURS, Piece};
use super::state::Tabletop;
use crate::chat::{Key, Language, Refusal, Text, Token, UserText, Vocabulary, whole_number};
use crate::grid::Square;
use crate::{key, say};

pub const ANSWER_LENGTH: usize = 20;
const WALL: &str = "wall";
const LETTER: &str = "letter";
const WORDS: Vocabulary = Vocabulary(&[
    key!("tabletop-word-pawn"),
    key!("tabletop-word-knight"),
    key!("tabletop-word-bishop"),
    key!("tabletop-word-rook"),
    key!("tabletop-word-queen"),
    key!("tabletop-word-king"),
    key!("tabletop-word-checker"),
    key!("tabletop-word-crowned"),
    key!("tabletop-word-crowned-checker"),
    key!("tabletop-word-wall"),
    key!("tabletop-word-token"),
    key!("tabletop-word-letter"),
    key!("tabletop-word-red"),
    key!("tabletop-word-orange"),
    key!("tabletop-word-yellow"),
    key!("tabletop-word-green"),
    key!("tabletop-word-blue"),
    key!("tabletop-word-purple"),
    key!("tabletop-word-white"),
    key!("tabletop-word-black"),
]);

/// What the words for a piece name, without its team.
enum Named {
    Man(Kind),
    Token(Token),
    /// A token, but not which.
    SomeToken,
}

/// The choices of the `piece` option.
pub fn piece_names() -> impl Iterator<Item = &'static str> {
    Kind::NAMES.into_iter().chain([WALL]).chain(COLOURS).chain([LETTER])
}

/// Reads English first, and then each of `languages`.
pub fn piece(typed: &str, team: &str, languages: &[Language]) -> Result<Piece, Refusal> {
    let named =
        read_in(languages, typed, named).ok_or_else(|| unreadable(key!("tabletop-not-a-piece", typed), typed))?;
    match (named, team.trim()) {
        (Named::SomeToken, _) => Err(Refusal::new(say!("tabletop-needs-letter"))),
        (Named::Man(kind), "") => {
            Err(Refusal::new(say!("tabletop-needs-team", kind = WORDS.shown(Kind::NAMES[kind as usize]))))
        }
        (Named::Man(kind), team) => match read_in(languages, team, |team| position(&Team::NAMES, team)) {
            Some(team) => Ok(Piece::Man(Man { team: Team::ALL[team], kind })),
            None => Err(unreadable(key!("tabletop-not-a-team", typed), team)),
        },
        (Named::Token(token), "") => Ok(Piece::Token(token)),
        // Somebody who types "N" and "white" may well mean a knight.
        (Named::Token(token), _) => Err(Refusal::new(say!("tabletop-has-no-team", piece = Piece::Token(token)))),
    }
}

fn read_in<T>(languages: &[Language], typed: &str, read: fn(&str) -> Option<T>) -> Option<T> {
    read(typed).or_else(|| languages.iter().find_map(|&language| read(&WORDS.to_english(typed, language)?)))
}

/// Reads names in any case, also as screens write them: "crowned checker", "red token" and "token A".
fn named(typed: &str) -> Option<Named> {
    let name = typed.to_lowercase().replace("crowned checker", "crowned");
    let words: Vec<&str> = name.split_whitespace().filter(|word| !["token", LETTER].contains(word)).collect();
    Some(match words[..] {
        [] => Named::SomeToken,
        [word] if let Some(kind) = position(&Kind::NAMES, word) => Named::Man(Kind::ALL[kind]),
        [WALL] => Named::Token(Token::Wall),
        [word] if let Some(colour) = position(&COLOURS, word) => Named::Token(Token::Coloured(colour as u8)),
        [word] => Named::Token(Token::Lettered(letter(word)?)),
        _ => return None,
    })
}

fn position(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word))
}

impl Tabletop {
    /// Without a column, `row` is the whole square: `e4`, or `4,5` with the row first.
    pub(super) fn typed_square(&self, row: &str, column: &str) -> Result<Square, Refusal> {
        if column.trim().is_empty() {
            let words: Vec<&str> = row.split([' ', ',']).filter(|word| !word.is_empty()).collect();
            return match (Square::named(&words.concat()), &words[..]) {
                (Some(square), [_]) => self.check_on_board(square),
                (Some(square), [first, _]) if letter(first).is_some() => self.check_on_board(square),
                (_, [row, column]) => self.typed_square(row, column),
                (_, []) => Err(Refusal::new(say!("tabletop-needs-square"))),
                _ => Err(unreadable(key!("tabletop-not-a-square", typed), row)),
            };
        }
        let row = whole_number(row).ok_or_else(|| unreadable(key!("tabletop-not-a-row", typed), row))?;
        let lettered = letter(column.trim()).map(|index| i64::from(index) + 1);
        let number = lettered.or_else(|| whole_number(column));
        let column = number.ok_or_else(|| unreadable(key!("tabletop-not-a-column", typed), column))?;
        let index = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
        let square = index(column).zip(index(row)).map(Square::from).filter(|&it| self.state.grid.contains(it));
        let (rows, columns) = (self.state.grid.rows(), self.state.grid.columns());
        square.ok_or_else(|| Refusal::new(say!("tabletop-numbers-off-board", row, column, rows, columns)))
    }

    pub(super) fn check_on_board(&self, square: Square) -> Result<Square, Refusal> {
        let grid = &self.state.grid;
        let last = Square::new(grid.columns() - 1, grid.rows() - 1);
        grid.contains(square)
            .then_some(square)
            .ok_or_else(|| Refusal::new(say!("tabletop-square-off-board", square = square.name(), last = last.name())))
    }
}

/// From a (0) to z (25), in either case.
fn letter(word: &str) -> Option<u8> {
    let letter: char = word.parse().ok().filter(char::is_ascii_alphabetic)?;
    Some(letter.to_ascii_lowercase() as u8 - b'a')
}

fn unreadable(refusal: Key<1>, typed: &str) -> Refusal {
    let typed = UserText::new(typed.trim()).shortened(ANSWER_LENGTH);
    Refusal::new(refusal.with([Text::from(&typed)]))
}
