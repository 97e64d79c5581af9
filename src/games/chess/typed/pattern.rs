//! What a typed move says, whatever the position.

use cozy_chess::{BitBoard, Board, File, Piece, Rank, Square};

use crate::games::chess::moves::Move;
use crate::games::chess::position::piece_name;

/// In bytes.
const LONGEST: usize = 100;

pub enum Written {
    /// With a rook on one of these files.
    Castling(&'static [File]),
    Move(Pattern),
    Either {
        likelier: Pattern,
        other: Pattern,
    },
}

/// The parts of a move that were given.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// None only where the whole square of origin is given.
    pub piece: Option<Piece>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub to_file: File,
    /// None only in a pawn's short capture, such as `ed`.
    pub to_rank: Option<Rank>,
    pub promotion: Option<Piece>,
}

impl Written {
    pub fn read(text: &str) -> Option<Written> {
        if text.len() > LONGEST {
            return None;
        }
        let text = without_move_number(text.trim());
        let letters = normalised(text);
        match letters.replace('0', "o").replace("castles", "castle").as_str() {
            "oo" | "castlek" | "castlekside" | "castleshort" | "shortcastle" => Some(Written::Castling(&[File::H])),
            "ooo" | "castleq" | "castleqside" | "castlelong" | "longcastle" => Some(Written::Castling(&[File::A])),
            "castle" => Some(Written::Castling(&[File::H, File::A])),
            _ => Written::ordinary(text, &letters),
        }
    }

    fn ordinary(text: &str, letters: &str) -> Option<Written> {
        let mut rest = letters.chars();
        let named = rest.next().and_then(|letter| Piece::try_from(letter).ok());
        let with_piece = named.and_then(|piece| Pattern::read(Some(piece), rest.as_str()));
        let is_spelled_out = text.to_lowercase().starts_with("bishop") || text.starts_with(['♗', '♝']);
        let without_piece = Pattern::read(None, letters).filter(|_| !is_spelled_out);
        Some(match (with_piece, without_piece) {
            (Some(bishop), Some(file)) if text.starts_with('B') && file.origin().is_none() => {
                Written::Either { likelier: bishop, other: file }
            }
            (Some(bishop), Some(file)) => Written::Either { likelier: file, other: bishop },
            _ => Written::Move(with_piece.or(without_piece)?),
        })
    }
}

impl Pattern {
    /// Reads from the end, where the parts are least in doubt.
    fn read(piece: Option<Piece>, letters: &str) -> Option<Pattern> {
        let mut rest = letters;
        // A final b is a bishop after a rank, and otherwise a file.
        let promotion = if letters.contains(|c: char| c.is_ascii_digit()) { take_last(&mut rest) } else { None };
        let (to_rank, to_file) = (take_last(&mut rest), take_last(&mut rest)?);
        let (from_rank, from_file): (Option<Rank>, Option<File>) = (take_last(&mut rest), take_last(&mut rest));
        let piece = if from_file.is_some() && from_rank.is_some() { piece } else { piece.or(Some(Piece::Pawn)) };
        let is_pawn = piece == Some(Piece::Pawn);
        let is_short_capture =
            is_pawn && from_file.is_some_and(|file| file.adjacent().is_superset(File::bitboard(to_file)));
        if !rest.is_empty() || (to_rank.is_none() && !is_short_capture) {
            return None;
        }
        // A pawn stays on its file unless another is named.
        let from_file = from_file.or(is_pawn.then_some(to_file));
        Some(Pattern { piece, from_file, from_rank, to_file, to_rank, promotion })
    }

    pub fn fits(&self, position: &Board, mv: Move) -> bool {
        self.movers(position).has(mv.from)
            && self.targets().has(mv.to)
            && self.promotion.is_none_or(|piece| mv.promotion == Some(piece))
    }

    /// The mover's pieces that fit the pattern.
    pub fn movers(&self, position: &Board) -> BitBoard {
        position.colors(position.side_to_move())
            & self.piece.map_or(BitBoard::FULL, |piece| position.pieces(piece))
            & self.from_file.map_or(BitBoard::FULL, File::bitboard)
            & self.from_rank.map_or(BitBoard::FULL, Rank::bitboard)
    }

    pub fn targets(&self) -> BitBoard {
        self.to_file.bitboard() & self.to_rank.map_or(BitBoard::FULL, Rank::bitboard)
    }

    pub fn origin(&self) -> Option<Square> {
        Some(Square::new(self.from_file?, self.from_rank?))
    }

    pub fn destination(&self) -> Option<Square> {
        Some(Square::new(self.to_file, self.to_rank?))
    }

    /// The rook's file, if this takes the king from home two squares along or onto its rook.
    pub fn castling_rook(&self, position: &Board) -> Option<File> {
        let (us, to) = (position.side_to_move(), self.destination()?);
        let home = Square::new(File::E, Rank::First.relative_to(us));
        let is_king = position.king(us) == home && self.movers(position).has(home);
        if !is_king || to.rank() != home.rank() || self.promotion.is_some() {
            return None;
        }
        match to.file() {
            File::G => Some(File::H),
            File::C => Some(File::A),
            corner @ (File::A | File::H) => position.colored_pieces(us, Piece::Rook).has(to).then_some(corner),
            _ => None,
        }
    }
}

/// `12. Nf3` and `12...Nf6` lose their numbers; `0-0` keeps its zero.
pub fn without_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…', ' ']) } else { text }
}

/// Lower-case letters and digits, with a piece's name or figurine as its letter and without marks such as `x` or `+`.
fn normalised(text: &str) -> String {
    let mut text = text.to_lowercase();
    for (piece, figurines) in
        Piece::ALL.into_iter().zip([['♙', '♟'], ['♘', '♞'], ['♗', '♝'], ['♖', '♜'], ['♕', '♛'], ['♔', '♚']])
    {
        let letter = piece.to_string();
        text = text.replace(piece_name(piece), &letter).replace(figurines, &letter);
    }
    for ornament in ["en passant", "e.p", "ep", "takes", "to", "checkmate", "check", "mate"] {
        text = text.replace(ornament, "");
    }
    text.replace(|c: char| c.is_whitespace() || "x×:-–—>=/()+#!?.,\u{fe0f}".contains(c), "")
}

fn take_last<T: TryFrom<char>>(text: &mut &str) -> Option<T> {
    let mut rest = text.chars();
    let last = T::try_from(rest.next_back()?).ok()?;
    *text = rest.as_str();
    Some(last)
}
