//! Squares and pieces as people type them.

use super::man::{Kind, Man, Team};
use super::piece::{COLOURS, Piece};
use super::state::Tabletop;
use crate::chat::{Refusal, Token, UserText, whole_number};
use crate::grid::Square;
use crate::text;

pub const ANSWER_LENGTH: usize = 20;
pub const PIECES: &str = "a chessman, checker, crowned, wall, a colour such as red, or a letter";
const WALL: &str = "wall";
const LETTER: &str = "letter";

/// The choices of the `piece` option.
pub fn piece_names() -> impl Iterator<Item = &'static str> {
    Kind::NAMES.into_iter().chain([WALL]).chain(COLOURS).chain([LETTER])
}

/// Reads names in any case, also as screens write them: "crowned checker", "red token" and "token A".
pub fn piece(typed: &str, team: &str) -> Result<Piece, Refusal> {
    let (name, team) = (typed.to_lowercase().replace("crowned checker", "crowned"), team.trim());
    let words: Vec<&str> = name.split_whitespace().filter(|word| !["token", LETTER].contains(word)).collect();
    let position = |names: &[&str], word: &str| names.iter().position(|name| name.eq_ignore_ascii_case(word));
    let token = match words[..] {
        [] => return Err(Refusal::new("Say which letter the token has, from A to Z.")),
        [word] if let Some(kind) = position(&Kind::NAMES, word) => {
            let team = position(&Team::NAMES, team).ok_or_else(|| match team {
                "" => Refusal::new(format!("A {word} needs a team: white or black.")),
                _ => unreadable("team", team, "one of white, black"),
            })?;
            return Ok(Piece::Man(Man { team: Team::ALL[team], kind: Kind::ALL[kind] }));
        }
        [WALL] => Token::Wall,
        [word] if let Some(colour) = position(&COLOURS, word) => Token::Coloured(colour as u8),
        [word] if let Some(letter) = letter(word) => Token::Lettered(letter),
        _ => return Err(unreadable("piece", typed, PIECES)),
    };
    match team {
        "" => Ok(Piece::Token(token)),
        // Somebody who types "N" and "white" may well mean a knight.
        _ => Err(Refusal::new(format!(
            "The {} has no team. Leave that out, or name a chessman in full.",
            Piece::Token(token)
        ))),
    }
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
                (_, []) => Err(Refusal::new("Name a square, such as b2, or a row and a column.")),
                _ => Err(unreadable("square", row, "one such as b2, or both a row and a column")),
            };
        }
        let number = |what: &str, typed: &str| {
            whole_number(typed).ok_or_else(|| unreadable(what, typed, "a whole number, such as 2"))
        };
        let lettered = letter(column.trim()).map(|index| Ok(i64::from(index) + 1));
        let (row, column) = (number("row", row)?, lettered.unwrap_or_else(|| number("column", column))?);
        let index = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
        let square = index(column).zip(index(row)).map(Square::from).filter(|&it| self.state.grid.contains(it));
        square.ok_or_else(|| {
            Refusal::new(format!(
                "Row {row}, column {column} is off the board. Give a row from 1 to {} and a column from 1 to {}.",
                self.state.grid.rows(),
                self.state.grid.columns()
            ))
        })
    }

    pub(super) fn check_on_board(&self, square: Square) -> Result<Square, Refusal> {
        let grid = &self.state.grid;
        let last = Square::new(grid.columns() - 1, grid.rows() - 1);
        grid.contains(square).then_some(square).ok_or_else(|| {
            Refusal::new(format!("{} is off the board. Give a square from a1 to {}.", square.name(), last.name()))
        })
    }
}

/// From a (0) to z (25), in either case.
fn letter(word: &str) -> Option<u8> {
    let letter: char = word.parse().ok().filter(char::is_ascii_alphabetic)?;
    Some(letter.to_ascii_lowercase() as u8 - b'a')
}

fn unreadable(what: &str, typed: &str, wanted: &str) -> Refusal {
    let typed = UserText::new(typed.trim()).shortened(ANSWER_LENGTH);
    Refusal::new(text!["\"", &typed, "\" is not a ", what, ". Type ", wanted, "."])
}
