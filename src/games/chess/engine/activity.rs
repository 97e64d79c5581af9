//! What a side's pieces do: their freedom, their threats and their attack on the king.

use cozy_chess::{BitBoard, Board, Color, Piece, get_king_moves};

use super::pawns::{ahead, attacked_by};
use super::weight::{Weight, weight};
use crate::games::chess::board::attacks;

const PIECES: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// For each of `PIECES`: what a safe square is worth, and how many are usual.
const MOBILITY: [(Weight, i32); 4] = [(weight(6, 4), 4), (weight(4, 4), 6), (weight(2, 4), 6), (weight(2, 4), 12)];
/// For each safe square short of three.
const CRAMPED: Weight = weight(-6, -14);
const ROOK_ON_HALF_OPEN_FILE: Weight = weight(14, 10);
/// On top of the half-open file's.
const ROOK_ON_OPEN_FILE: Weight = weight(22, -8);
const KNIGHT_ON_OUTPOST: Weight = weight(20, 14);
/// For each pawn of its own side on its colour.
const BISHOP_BEHIND_PAWNS: Weight = weight(-2, -5);

const THREAT_BY_A_PAWN: Weight = weight(48, 32);
const THREAT_BY_A_LESSER_PIECE: Weight = weight(34, 22);
const THREAT_TO_THE_UNDEFENDED: Weight = weight(16, 16);

/// Danger to the king, which is squared: for each of `PIECES` that bears on it, and each that can check it safely.
const NEAR_THE_KING: [i32; 4] = [5, 5, 6, 6];
const SAFE_CHECK: [i32; 4] = [14, 6, 13, 8];
/// For each square by the king that is attacked and that only the king defends.
const WEAK_SQUARE: i32 = 4;
const MOST_DANGER: i32 = 64;

pub struct Activity {
    color: Color,
    /// The squares that each kind of piece attacks.
    reach: [BitBoard; Piece::NUM],
    score: Weight,
    /// On the other side's king.
    pressure: i32,
}

impl Activity {
    pub fn of(board: &Board, color: Color) -> Activity {
        let (ours, theirs) = (board.colored_pieces(color, Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
        let mut activity = Activity { color, reach: [BitBoard::EMPTY; Piece::NUM], score: weight(0, 0), pressure: 0 };
        activity.reach[Piece::Pawn as usize] = attacked_by(ours, color);
        activity.reach[Piece::King as usize] = get_king_moves(board.king(color));

        let guarded = attacked_by(theirs, !color);
        let safe = !(guarded | ours | board.king(color).bitboard());
        let outposts = attacked_by(ours, color) - guarded - ahead(guarded, !color);
        let around_the_king = get_king_moves(board.king(!color));
        // A battery counts as two attackers, so a side's queen does not block its other pieces.
        let blockers = board.occupied() - board.colored_pieces(color, Piece::Queen);
        for (index, piece) in PIECES.into_iter().enumerate() {
            for square in board.colored_pieces(color, piece) {
                let reach = attacks(piece, color, square, blockers);
                activity.reach[piece as usize] |= reach;
                let (freedom, (each, usual)) = ((reach & safe).len() as i32, MOBILITY[index]);
                activity.score += each * (freedom - usual) + CRAMPED * (3 - freedom).max(0);
                if !reach.is_disjoint(around_the_king) {
                    activity.pressure += NEAR_THE_KING[index] + (reach & around_the_king).len() as i32;
                }
                let file = square.file().bitboard();
                let shade =
                    if BitBoard::DARK_SQUARES.has(square) { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES };
                activity.score += match piece {
                    Piece::Knight => KNIGHT_ON_OUTPOST * outposts.has(square),
                    Piece::Bishop => BISHOP_BEHIND_PAWNS * (ours & shade).len(),
                    Piece::Rook if file.is_disjoint(ours) => {
                        ROOK_ON_HALF_OPEN_FILE + ROOK_ON_OPEN_FILE * file.is_disjoint(theirs)
                    }
                    _ => weight(0, 0),
                };
            }
        }
        activity
    }

    pub fn against(&self, other: &Activity, board: &Board) -> Weight {
        self.score + self.threats(other, board) + self.king_attack(other, board)
    }

    fn threats(&self, other: &Activity, board: &Board) -> Weight {
        let [pawns, _, _, rooks, queens, kings] = Piece::ALL.map(|piece| board.pieces(piece));
        let [by_pawns, by_knights, by_bishops, by_rooks, ..] = self.reach;
        let prey = board.colors(other.color) - kings;
        let outranked = ((by_knights | by_bishops) & (rooks | queens)) | (by_rooks & queens);
        THREAT_BY_A_PAWN * ((prey - pawns) & by_pawns).len()
            + THREAT_BY_A_LESSER_PIECE * (prey & outranked).len()
            + THREAT_TO_THE_UNDEFENDED * ((prey & union(&self.reach)) - union(&other.reach)).len()
    }

    fn king_attack(&self, other: &Activity, board: &Board) -> Weight {
        let king = board.king(other.color);
        let defended = union(&other.reach[..Piece::King as usize]);
        let weak = (get_king_moves(king) & union(&self.reach)) - defended;
        let safe = !(defended | get_king_moves(king) | board.colors(self.color));
        let mut danger = self.pressure + WEAK_SQUARE * weak.len() as i32;
        for (piece, check) in PIECES.into_iter().zip(SAFE_CHECK) {
            let checks = attacks(piece, other.color, king, board.occupied()) & self.reach[piece as usize];
            danger += check * i32::from(!checks.is_disjoint(safe));
        }
        let has_queen = !board.colored_pieces(self.color, Piece::Queen).is_empty();
        let danger = if has_queen { danger } else { danger / 2 }.min(MOST_DANGER);
        weight(danger * danger / 8, danger / 2)
    }
}

fn union(sets: &[BitBoard]) -> BitBoard {
    sets.iter().fold(BitBoard::EMPTY, |all, &set| all | set)
}
