//! Chess as the shared search sees it.

mod activity;
mod evaluation;
mod exchange;
mod fit;
mod pawns;
mod tapered;
mod weights;

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, get_pawn_attacks};

pub use evaluation::evaluate;
pub use exchange::gain;

use self::evaluation::non_pawn_material;
use self::weights::WEIGHTS;
use super::position::{
    FIFTY_MOVES, after, captured, en_passant_square, in_check, is_checkmate, is_dead, piece_value, repetition_key,
};
use crate::search::{DRAW, LOSS, Node, Score};

impl Node for Board {
    type Move = Move;

    const REDUCES_LATE_MOVES: bool = true;
    const FUTILITY_MARGIN: Option<Score> = Some(75);

    fn moves(&self, moves: &mut Vec<Move>) {
        self.generate_moves(|of_a_piece| {
            moves.extend(of_a_piece);
            false
        });
    }

    fn play(&self, mv: Move) -> Board {
        after(self, mv)
    }

    fn evaluate(&self) -> Score {
        evaluate(self)
    }

    fn key(&self) -> u64 {
        repetition_key(self)
    }

    fn code(mv: Move) -> u16 {
        // The lesser promotions must not be mistaken for the queen's.
        let from = if mv.promotion.is_some_and(|piece| piece != Piece::Queen) { mv.to } else { mv.from };
        from as u16 * 64 + mv.to as u16
    }

    fn result(&self) -> Option<Score> {
        let is_drawn = (self.halfmove_clock() >= FIFTY_MOVES && !is_checkmate(self))
            || (self.pieces(Piece::Pawn).is_empty() && is_dead(self));
        is_drawn.then_some(DRAW)
    }

    fn when_stuck(&self) -> Score {
        if in_check(self) { LOSS } else { DRAW }
    }

    fn priority(&self, mv: Move) -> i32 {
        let us = self.side_to_move();
        let piece = self.piece_on(mv.from).unwrap_or(Piece::Pawn);
        if !self.is_noisy(mv) {
            let their_pawns = self.colored_pieces(!us, Piece::Pawn);
            let pawn_threat =
                |square| piece_value(piece) * i32::from(!get_pawn_attacks(square, us).is_disjoint(their_pawns));
            let place = |square| evaluation::placement(piece, us, square, &WEIGHTS).middlegame();
            return 1000 * (pawn_threat(mv.from) - pawn_threat(mv.to)) + 8 * (place(mv.to) - place(mv.from));
        }
        // The most valuable victim goes first, taken by the least valuable piece.
        let material_won = captured(self, mv).map_or(0, piece_value) + mv.promotion.map_or(0, piece_value);
        let is_sound = match mv.promotion {
            None => material_won >= piece_value(piece) || gain(self, mv) >= 0,
            Some(promoted) => promoted == Piece::Queen && gain(self, mv) >= 0,
        };
        16 * material_won - piece as i32 - if is_sound { 0 } else { 1000 }
    }

    fn is_noisy(&self, mv: Move) -> bool {
        mv.promotion.is_some() || captured(self, mv).is_some()
    }

    fn noisy_moves(&self, moves: &mut Vec<Move>) {
        let us = self.side_to_move();
        let en_passant = en_passant_square(self).map_or(BitBoard::EMPTY, |square| square.bitboard());
        let for_pawns = Rank::Eighth.relative_to(us).bitboard() | en_passant;
        self.generate_moves(|mut of_a_piece| {
            of_a_piece.to &=
                self.colors(!us) | if of_a_piece.piece == Piece::Pawn { for_pawns } else { BitBoard::EMPTY };
            moves.extend(of_a_piece);
            false
        });
    }

    fn is_forced(&self) -> bool {
        in_check(self)
    }

    fn skip_turn(&self) -> Option<Board> {
        // With little but pawns, having to move is often what loses.
        let mut skipped =
            self.null_move().filter(|_| non_pawn_material(self, self.side_to_move()) >= piece_value(Piece::Rook))?;
        // A repetition that spans a skipped turn is not a real one.
        skipped.set_halfmove_clock(0);
        Some(skipped)
    }

    fn reversible_plies(&self) -> usize {
        self.halfmove_clock().into()
    }
}
