//! The evaluation's weights, in hundredths of a pawn. `docs/weights.md` says how to fit them.
//!
//! Most lie halfway between a first guess and a least-squares fit to Stockfish's scores of quiet
//! positions. That fit alone played no better than the guess.

use cozy_chess::Piece;
use serde::{Deserialize, Serialize};

use super::tapered::Tapered;
use crate::search::Score;

/// A list of four is for the knight, bishop, rook and queen, unless it says otherwise. Ranks are
/// counted from the side's own back rank.
#[derive(Debug, Serialize, Deserialize)]
pub struct Weights {
    pub material: [Tapered; Piece::NUM],
    pub bishop_pair: Tapered,
    pub having_the_move: Tapered,
    /// For each piece, from the edge file to the centre.
    pub by_file: [[Tapered; 4]; Piece::NUM],
    /// For each piece and rank, in the middlegame and in the endgame.
    pub by_rank: [[(Score, Score); 8]; Piece::NUM],
    /// Extra for a pawn on d4, e4, d5 or e5.
    pub centre_pawn: Tapered,

    /// For each safe square that a piece has beyond the usual number.
    pub mobility: [Tapered; 4],
    /// For each safe square short of three.
    pub cramped: Tapered,
    pub rook_on_half_open_file: Tapered,
    /// This is added to the half-open file's weight.
    pub rook_on_open_file: Tapered,
    pub knight_on_outpost: Tapered,
    /// For each pawn of the bishop's own side on its colour of square.
    pub bishop_behind_pawns: Tapered,
    pub threat_by_a_pawn: Tapered,
    pub threat_by_a_lesser_piece: Tapered,
    pub threat_to_the_undefended: Tapered,

    /// Danger from a piece that attacks a square beside the king. The sum of the dangers is squared.
    pub near_the_king: [Score; 4],
    /// Danger from a piece that can give check safely.
    pub safe_check: [Score; 4],
    /// Danger from each square beside the king that is attacked and that only the king defends.
    pub weak_square: Score,

    pub isolated: Tapered,
    pub doubled: Tapered,
    /// By rank, for a pawn that has another beside it or diagonally behind it.
    pub connected: [Score; 8],
    /// By rank, what a passed pawn's next two weights are multiplied by.
    pub passed_by_rank: [Score; 8],
    pub passed: Tapered,
    /// Extra when the square in front of it is empty.
    pub passed_and_free: Tapered,
    /// In a pawn ending, for a pawn that the king cannot catch.
    pub unstoppable: Tapered,
    /// For each file by the king, by how far ahead its nearest pawn is. The last is for none near.
    pub shield: [Score; 5],
    /// The same for the other side's pawns.
    pub storm: [Score; 5],
}

pub const WEIGHTS: Weights = Weights {
    material: [
        Tapered(76, 98),
        Tapered(333, 318),
        Tapered(346, 340),
        Tapered(442, 569),
        Tapered(984, 1052),
        Tapered(0, 0),
    ],
    bishop_pair: Tapered(32, 54),
    having_the_move: Tapered(18, 8),
    by_file: [
        [Tapered(-8, -4), Tapered(0, -2), Tapered(2, -4), Tapered(0, 1)],
        [Tapered(-20, -16), Tapered(-6, -8), Tapered(1, 0), Tapered(6, 10)],
        [Tapered(-3, -4), Tapered(6, 0), Tapered(-1, 4), Tapered(-1, 2)],
        [Tapered(-12, 2), Tapered(-8, -2), Tapered(-4, 0), Tapered(8, -2)],
        [Tapered(-5, -15), Tapered(-4, -4), Tapered(-6, 4), Tapered(-2, 4)],
        [Tapered(14, -24), Tapered(26, -6), Tapered(-2, 6), Tapered(-8, 6)],
    ],
    by_rank: [
        [(0, 0), (-3, 0), (-6, -4), (1, -4), (6, 0), (18, 11), (26, 37), (0, 0)],
        [(-14, -17), (-10, -14), (0, 0), (12, 7), (18, 14), (22, 0), (8, -1), (-50, -26)],
        [(-11, 0), (7, -8), (8, 2), (8, 6), (8, 10), (8, 6), (-6, -6), (-27, -11)],
        [(-8, -9), (-14, -11), (-8, -3), (-8, 3), (-8, 8), (10, 8), (20, 12), (14, 8)],
        [(0, -32), (6, -16), (0, -4), (-5, 8), (-6, 15), (-3, 14), (0, 16), (-8, 2)],
        [(15, -47), (-9, -15), (-28, 2), (-50, 18), (-60, 28), (-61, 24), (-58, 22), (-58, -12)],
    ],
    centre_pawn: Tapered(14, -10),
    mobility: [Tapered(6, 4), Tapered(4, 4), Tapered(2, 4), Tapered(2, 4)],
    cramped: Tapered(-6, -14),
    rook_on_half_open_file: Tapered(14, 10),
    rook_on_open_file: Tapered(22, -8),
    knight_on_outpost: Tapered(20, 14),
    bishop_behind_pawns: Tapered(-2, -5),
    threat_by_a_pawn: Tapered(48, 32),
    threat_by_a_lesser_piece: Tapered(34, 22),
    threat_to_the_undefended: Tapered(16, 16),
    near_the_king: [5, 5, 6, 6],
    safe_check: [14, 6, 13, 8],
    weak_square: 4,
    isolated: Tapered(-9, -5),
    doubled: Tapered(-8, -18),
    connected: [0, 4, 12, 10, 17, 34, 50, 0],
    passed_by_rank: [0, 1, 1, 3, 6, 10, 15, 0],
    passed: Tapered(2, 6),
    passed_and_free: Tapered(2, 5),
    unstoppable: Tapered(0, 350),
    shield: [0, 5, -5, -10, -24],
    storm: [2, -2, -22, -9, 4],
};
