//! What a typed move says, whatever the position.

use cozy_chess::{BitBoard, Board, File, Piece, Rank, Square};

use super::languages::Initials;
use crate::games::chess::moves::Move;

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

impl Pattern {
    /// Reads from the end, where the parts are least in doubt.
    pub fn read(piece: Option<Piece>, letters: &str, initials: Initials) -> Option<Pattern> {
        let mut rest = letters;
        // A final b is a bishop after a rank, and otherwise a file.
        let promotion = rest.chars().next_back().filter(|_| letters.contains(|c: char| c.is_ascii_digit()));
        let promotion = promotion.and_then(|letter| {
            initials.piece(letter).inspect(|_| rest = &letters[..letters.len() - letter.len_utf8()])
        });
        let (to_rank, to_file) = (take_last(&mut rest), take_last(&mut rest)?);
        let (from_rank, from_file): (Option<Rank>, Option<File>) = (take_last(&mut rest), take_last(&mut rest));
        let piece = if from_file.is_some() && from_rank.is_some() { piece } else { piece.or(Some(Piece::Pawn)) };
        let is_pawn = piece == Some(Piece::Pawn);
        // A pawn stays on its file unless another is named.
        let from_file = from_file.or(is_pawn.then_some(to_file));
        let pattern = Pattern { piece, from_file, from_rank, to_file, to_rank, promotion };
        (rest.is_empty() && (to_rank.is_some() || pattern.is_pawn_capture())).then_some(pattern)
    }

    pub fn fits(&self, position: &Board, mv: Move) -> bool {
        self.movers(position).has(mv.from)
            && self.targets().has(mv.to)
            && self.promotion.is_none_or(|piece| mv.promotion == Some(piece))
    }

    /// The legal moves that fit.
    pub fn moves(&self, position: &Board) -> Vec<Move> {
        Move::all(position).into_iter().filter(|&mv| self.fits(position, mv)).collect()
    }

    pub fn is_pawn_capture(&self) -> bool {
        let is_beside = |file: File| file.adjacent().is_superset(self.to_file.bitboard());
        self.piece == Some(Piece::Pawn) && self.from_file.is_some_and(is_beside)
    }

    /// Whether its rank of origin picks one of several moves.
    pub fn needs_rank(&self, position: &Board) -> bool {
        self.moves(position).len() == 1 && Pattern { from_rank: None, ..*self }.moves(position).len() > 1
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

fn take_last<T: TryFrom<char>>(text: &mut &str) -> Option<T> {
    let mut rest = text.chars();
    // A Russian keyboard gives Cyrillic letters that look the same as three of the files.
    let latin = |c: char| "асе".chars().zip("ace".chars()).find(|&(cyrillic, _)| cyrillic == c).map_or(c, |it| it.1);
    let last = T::try_from(latin(rest.next_back()?)).ok()?;
    *text = rest.as_str();
    Some(last)
}
