//! A typed move, and the ways in which its first letter can be read.

use cozy_chess::{Board, File, Piece};

use super::diagnosis::is_possible;
use super::languages::{ENGLISH, FIGURINES, Initials, OTHERS};
use super::pattern::Pattern;
use crate::games::chess::illegal::Illegal;

/// In bytes.
const LONGEST: usize = 100;
/// In the order of `FIGURINES`.
const NAMES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

pub struct Written {
    /// Lower-case letters and digits, with a piece's name as its figurine, and without marks such as `x` or `+`.
    letters: String,
    is_capital: bool,
}

impl Written {
    pub fn read(text: &str) -> Result<Written, Illegal> {
        if text.len() > LONGEST {
            return Err(Illegal::Unreadable);
        }
        let text = without_move_number(text.trim());
        Ok(Written { letters: normalised(text), is_capital: text.starts_with(char::is_uppercase) })
    }

    /// The files of the rooks that it could castle with, if it says to castle.
    pub fn castling(&self) -> Option<&'static [File]> {
        match self.letters.replace(['0', 'о'], "o").replace("castles", "castle").as_str() {
            "oo" | "castle♔" | "castle♔side" | "castlek" | "castleshort" | "shortcastle" => Some(&[File::H]),
            "ooo" | "castle♕" | "castle♕side" | "castleq" | "castlelong" | "longcastle" => Some(&[File::A]),
            "castle" => Some(&[File::H, File::A]),
            _ => None,
        }
    }

    /// None if the language cannot read it, or would take for a file a capital that is a piece elsewhere.
    pub fn in_language(&self, position: &Board, initials: Initials) -> Option<Pattern> {
        match (self.as_piece(initials), self.as_file(initials)) {
            (Some(piece), Some(file)) => Some(self.likelier(position, piece, file)),
            (None, Some(_)) if self.is_capital && !self.as_other_pieces(position).is_empty() => None,
            (piece, file) => piece.or(file),
        }
    }

    pub fn as_piece(&self, initials: Initials) -> Option<Pattern> {
        let mut rest = self.letters.chars();
        Pattern::read(Some(initials.piece(rest.next()?)?), rest.as_str(), initials)
    }

    /// Nobody writes a pawn's move as `Cc3` or `cf3`, so those are left to be a knight's.
    pub fn as_file(&self, initials: Initials) -> Option<Pattern> {
        let names_piece = || [ENGLISH].iter().chain(&OTHERS).any(|&initials| self.as_piece(initials).is_some());
        let pattern = Pattern::read(None, &self.letters, initials)?;
        (pattern.origin().is_some() || pattern.is_pawn_capture() || !names_piece()).then_some(pattern)
    }

    /// `Pe4`, which is a knight's move in Dutch.
    pub fn as_pawn(&self) -> Option<Pattern> {
        Pattern::read(Some(Piece::Pawn), self.letters.strip_prefix('p')?, ENGLISH)
    }

    /// In every language but English. `D2d4` is two squares, unless two queens need telling apart by rank.
    pub fn as_other_pieces(&self, position: &Board) -> Vec<Pattern> {
        let is_two_squares = self.as_file(ENGLISH).is_some_and(|file| file.origin().is_some());
        let patterns = OTHERS.iter().filter_map(|&initials| self.as_piece(initials));
        patterns.filter(|piece| !is_two_squares || piece.needs_rank(position)).collect()
    }

    /// A leading b is a file or a bishop, and a phone capitalises it unasked. The less likely reading is taken only
    /// when the likelier makes no sense, so that a pinned bishop's capture never turns into a pawn's.
    fn likelier(&self, position: &Board, piece: Pattern, file: Pattern) -> Pattern {
        if file.origin().is_some() {
            return if self.is_capital && piece.needs_rank(position) { piece } else { file };
        }
        let (likelier, other) = if self.is_capital { (piece, file) } else { (file, piece) };
        if !is_possible(position, &likelier) && is_possible(position, &other) { other } else { likelier }
    }
}

/// `12. Nf3` and `12...Nf6` lose their numbers; `0-0` keeps its zero.
fn without_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…', ' ']) } else { text }
}

fn normalised(text: &str) -> String {
    let mut text = text.to_lowercase();
    // Stored moves are read at each load, and have nothing to replace.
    if text.len() == 4 && text.bytes().all(|byte| matches!(byte, b'a'..=b'h' | b'1'..=b'8')) {
        return text;
    }
    for ((name, figurine), black) in NAMES.into_iter().zip(FIGURINES).zip("♟♞♝♜♛♚".chars()) {
        let figurine = figurine.to_string();
        text = text.replace(name, &figurine).replace(black, &figurine);
    }
    // The Russian king, in Cyrillic or in the Latin letters that look the same.
    text = text.replace("кр", "♔").replace("кp", "♔").replace("kp", "♔");
    for ornament in ["en passant", "e.p", "ep", "takes", "to", "checkmate", "check", "mate"] {
        text = text.replace(ornament, "");
    }
    text.replace(|c: char| c.is_whitespace() || "xх×:-–—>→=/()+#!?.,`±∓∞⩲⩱‼⁉⁇⁈†\u{fe0f}".contains(c), "")
}
