//! An estimate of a position, in hundredths of a pawn.
//!
//! Most weights, here and in the sibling files, lie halfway between a first guess and a least-squares
//! fit to Stockfish's scores of quiet positions. The fit alone played no better than the guess.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};

use super::activity::Activity;
use super::pawns::{self, distance};
use super::weight::{Weight, weight};
use crate::games::chess::board::worth;
use crate::search::Score;

const MATERIAL: [Weight; Piece::NUM] =
    [weight(76, 98), weight(333, 318), weight(346, 340), weight(442, 569), weight(984, 1052), weight(0, 0)];
const BISHOP_PAIR: Weight = weight(32, 54);
const HAVING_THE_MOVE: Weight = weight(18, 8);

/// For each piece, from the edge file to the centre.
const BY_FILE: [[Weight; 4]; Piece::NUM] = [
    [weight(-8, -4), weight(0, -2), weight(2, -4), weight(0, 1)],
    [weight(-20, -16), weight(-6, -8), weight(1, 0), weight(6, 10)],
    [weight(-3, -4), weight(6, 0), weight(-1, 4), weight(-1, 2)],
    [weight(-12, 2), weight(-8, -2), weight(-4, 0), weight(8, -2)],
    [weight(-5, -15), weight(-4, -4), weight(-6, 4), weight(-2, 4)],
    [weight(14, -24), weight(26, -6), weight(-2, 6), weight(-8, 6)],
];
/// For each piece, from its own back rank forwards.
const BY_RANK: [[(Score, Score); 8]; Piece::NUM] = [
    [(0, 0), (-3, 0), (-6, -4), (1, -4), (6, 0), (18, 11), (26, 37), (0, 0)],
    [(-14, -17), (-10, -14), (0, 0), (12, 7), (18, 14), (22, 0), (8, -1), (-50, -26)],
    [(-11, 0), (7, -8), (8, 2), (8, 6), (8, 10), (8, 6), (-6, -6), (-27, -11)],
    [(-8, -9), (-14, -11), (-8, -3), (-8, 3), (-8, 8), (10, 8), (20, 12), (14, 8)],
    [(0, -32), (6, -16), (0, -4), (-5, 8), (-6, 15), (-3, 14), (0, 16), (-8, 2)],
    [(15, -47), (-9, -15), (-28, 2), (-50, 18), (-60, 28), (-61, 24), (-58, 22), (-58, -12)],
];
/// Extra for a pawn on d4, e4, d5 or e5.
const CENTRE_PAWN: Weight = weight(14, -10);
const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

/// A lead counts for this many sixteenths of itself, unless the ending is a drawish one.
const FULL_SHARE: Score = 16;

/// For the side to move.
pub fn evaluate(board: &Board) -> Score {
    let us = board.side_to_move();
    let [ours, theirs] = [us, !us].map(|color| Activity::of(board, color));
    let lead = (standing(board, us) + ours.against(&theirs, board) + HAVING_THE_MOVE)
        - (standing(board, !us) + theirs.against(&ours, board));
    let score = lead.blended(board);
    let leader = if score > 0 { us } else { !us };
    let score = (score + score.signum() * cornering(board, leader)) * winnable_share(board, leader) / FULL_SHARE;
    // A lead fades as the fifty moves run out, which urges progress.
    score * (250 - Score::from(board.halfmove_clock())) / 250
}

pub fn placement(piece: Piece, color: Color, square: Square) -> Weight {
    let (middlegame, endgame) = BY_RANK[piece as usize][square.rank().relative_to(color) as usize];
    let file = square.file().min(square.file().flip());
    weight(middlegame, endgame) + BY_FILE[piece as usize][file as usize]
}

/// What one side has, and where it stands.
fn standing(board: &Board, color: Color) -> Weight {
    let mut total = pawns::structure(board, color) + pawns::shelter(board, color);
    for piece in Piece::ALL {
        for square in board.colored_pieces(color, piece) {
            total += MATERIAL[piece as usize] + placement(piece, color, square);
        }
    }
    total
        + CENTRE_PAWN * (board.colored_pieces(color, Piece::Pawn) & CENTRE).len()
        + BISHOP_PAIR * (board.colored_pieces(color, Piece::Bishop).len() > 1)
}

/// Against a bare king, rewards driving it to the edge and closing in.
fn cornering(board: &Board, leader: Color) -> Score {
    if board.colors(!leader).len() > 1 || force(board, leader) < worth(Piece::Rook) {
        return 0;
    }
    let (hunter, prey) = (board.king(leader), board.king(!leader));
    let (file, rank) = (prey.file() as Score, prey.rank() as Score);
    let bishops = board.pieces(Piece::Bishop);
    let toward_a_corner = if bishops.len() == 1 && force(board, leader) <= 2 * worth(Piece::Bishop) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        40 * if bishops.is_subset(BitBoard::DARK_SQUARES) { file + rank - 7 } else { file - rank }.abs()
    } else {
        8 * ((2 * file - 7).abs() + (2 * rank - 7).abs())
    };
    toward_a_corner + 20 * (7 - distance(hunter, prey))
}

fn winnable_share(board: &Board, leader: Color) -> Score {
    let [pawns, knights, bishops, _, _, kings] = Piece::ALL.map(|piece| board.pieces(piece));
    let pieces = board.occupied() - pawns - kings;
    let our_pawns = (pawns & board.colors(leader)).len() as Score;
    if our_pawns == 0 {
        let ours = pieces & board.colors(leader);
        let cannot_force_mate =
            force(board, leader) < worth(Piece::Rook) || (ours.is_subset(knights) && ours.len() == 2);
        let spare = force(board, leader) - force(board, !leader);
        return match spare {
            _ if cannot_force_mate => 1,
            ..=3 => 4,
            _ => FULL_SHARE,
        };
    }
    let has_one = |part: BitBoard| (bishops & part).len() == 1;
    let are_opposite =
        pieces == bishops && pieces.len() == 2 && has_one(BitBoard::DARK_SQUARES) && has_one(board.colors(leader));
    if are_opposite { FULL_SHARE / 2 } else { (12 + 2 * our_pawns).min(FULL_SHARE) }
}

/// The worth of a side's pieces, without its pawns.
pub fn force(board: &Board, color: Color) -> i32 {
    let pieces = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];
    pieces.into_iter().map(|piece| worth(piece) * board.colored_pieces(color, piece).len() as i32).sum()
}
