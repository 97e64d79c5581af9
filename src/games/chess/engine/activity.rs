//! What a side's pieces do: their mobility, their threats and their attack on the king.

use cozy_chess::{BitBoard, Board, Color, Piece, get_king_moves};

use super::pawns::{ahead, attacked_by};
use super::tapered::Tapered;
use super::weights::Weights;
use crate::games::chess::position::attacks;

const PIECES: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// How many safe squares each of `PIECES` usually has.
const USUAL_MOBILITY: [i32; 4] = [4, 6, 6, 12];
const MOST_DANGER: i32 = 64;

pub struct Activity {
    color: Color,
    /// The squares that each kind of piece attacks.
    reach: [BitBoard; Piece::NUM],
    score: Tapered,
    /// On the other side's king.
    pressure: i32,
}

impl Activity {
    pub fn of(position: &Board, color: Color, weights: &Weights) -> Activity {
        let (ours, theirs) =
            (position.colored_pieces(color, Piece::Pawn), position.colored_pieces(!color, Piece::Pawn));
        let mut activity = Activity { color, reach: [BitBoard::EMPTY; Piece::NUM], score: Tapered(0, 0), pressure: 0 };
        activity.reach[Piece::Pawn as usize] = attacked_by(ours, color);
        activity.reach[Piece::King as usize] = get_king_moves(position.king(color));

        let guarded = attacked_by(theirs, !color);
        let safe = !(guarded | ours | position.king(color).bitboard());
        let outposts = attacked_by(ours, color) - guarded - ahead(guarded, !color);
        let around_the_king = get_king_moves(position.king(!color));
        // A piece lined up behind its own queen attacks through her.
        let blockers = position.occupied() - position.colored_pieces(color, Piece::Queen);
        for (index, piece) in PIECES.into_iter().enumerate() {
            for square in position.colored_pieces(color, piece) {
                let reach = attacks(piece, color, square, blockers);
                activity.reach[piece as usize] |= reach;
                let safe_squares = (reach & safe).len() as i32;
                activity.score += weights.mobility[index] * (safe_squares - USUAL_MOBILITY[index])
                    + weights.cramped * (3 - safe_squares).max(0);
                if !reach.is_disjoint(around_the_king) {
                    activity.pressure += weights.near_the_king[index] + (reach & around_the_king).len() as i32;
                }
                let file = square.file().bitboard();
                let shade =
                    if BitBoard::DARK_SQUARES.has(square) { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES };
                activity.score += match piece {
                    Piece::Knight => weights.knight_on_outpost * outposts.has(square),
                    Piece::Bishop => weights.bishop_behind_pawns * (ours & shade).len(),
                    Piece::Rook if file.is_disjoint(ours) => {
                        weights.rook_on_half_open_file + weights.rook_on_open_file * file.is_disjoint(theirs)
                    }
                    _ => Tapered(0, 0),
                };
            }
        }
        activity
    }

    pub fn against(&self, other: &Activity, position: &Board, weights: &Weights) -> Tapered {
        self.score + self.threats(other, position, weights) + self.king_attack(other, position, weights)
    }

    fn threats(&self, other: &Activity, position: &Board, weights: &Weights) -> Tapered {
        let [pawns, _, _, rooks, queens, kings] = Piece::ALL.map(|piece| position.pieces(piece));
        let [by_pawns, by_knights, by_bishops, by_rooks, ..] = self.reach;
        let capturable = position.colors(other.color) - kings;
        let outranked = ((by_knights | by_bishops) & (rooks | queens)) | (by_rooks & queens);
        weights.threat_by_a_pawn * ((capturable - pawns) & by_pawns).len()
            + weights.threat_by_a_lesser_piece * (capturable & outranked).len()
            + weights.threat_to_the_undefended * ((capturable & union(&self.reach)) - union(&other.reach)).len()
    }

    fn king_attack(&self, other: &Activity, position: &Board, weights: &Weights) -> Tapered {
        let king = position.king(other.color);
        let defended = union(&other.reach[..Piece::King as usize]);
        let weak = (get_king_moves(king) & union(&self.reach)) - defended;
        let safe = !(defended | get_king_moves(king) | position.colors(self.color));
        let mut danger = self.pressure + weights.weak_square * weak.len() as i32;
        for (piece, check) in PIECES.into_iter().zip(weights.safe_check) {
            let checks = attacks(piece, other.color, king, position.occupied()) & self.reach[piece as usize];
            danger += check * i32::from(!checks.is_disjoint(safe));
        }
        let has_queen = !position.colored_pieces(self.color, Piece::Queen).is_empty();
        let danger = if has_queen { danger } else { danger / 2 }.min(MOST_DANGER);
        Tapered(danger * danger / 8, danger / 2)
    }
}

fn union(sets: &[BitBoard]) -> BitBoard {
    sets.iter().fold(BitBoard::EMPTY, |all, &set| all | set)
}
