//! The evaluation of a side's pawns: their structure, passed pawns and the king's shelter.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::tapered::Tapered;
use super::weights::Weights;

pub fn structure(position: &Board, color: Color, weights: &Weights) -> Tapered {
    let (ours, theirs) = (position.colored_pieces(color, Piece::Pawn), position.colored_pieces(!color, Piece::Pawn));
    let beside = sideways(ours);
    let mut total = weights.isolated * (ours - sideways(ahead(ours, color) | ahead(ours, !color) | ours)).len()
        + weights.doubled * (ours & ahead(ours, color)).len();
    for square in ours & (beside | forward(beside, color)) {
        total += Tapered(1, 1) * weights.connected[square.rank().relative_to(color) as usize];
    }
    let barred = ahead(theirs | sideways(theirs) | ours, !color);
    total + (ours - barred).into_iter().map(|square| passed(position, color, square, weights)).sum()
}

fn passed(position: &Board, color: Color, square: Square, weights: &Weights) -> Tapered {
    let rank = square.rank().relative_to(color) as usize;
    let path = ahead(square.bitboard(), color);
    let next = forward(square.bitboard(), color).next_square().unwrap_or(square);
    let (our_king, their_king) = (position.king(color), position.king(!color));
    let kings = Tapered(0, 2 * distance(their_king, next).min(5) - distance(our_king, next).min(5) - 2);

    let goal = Square::new(square.file(), Rank::Eighth.relative_to(color));
    let has_no_pieces = (position.colors(!color) - position.pieces(Piece::Pawn)).len() == 1;
    let head_start =
        distance(their_king, goal) - i32::from(position.side_to_move() != color) - distance(square, goal).min(5);
    let is_unstoppable = has_no_pieces && head_start > 0 && path.is_disjoint(position.occupied());
    (weights.passed + weights.passed_and_free * !position.occupied().has(next) + kings) * weights.passed_by_rank[rank]
        + weights.unstoppable * is_unstoppable
}

pub fn shelter(position: &Board, color: Color, weights: &Weights) -> Tapered {
    let king = position.king(color);
    // Seen from White's side, the nearest pawn on a file is its lowest bit.
    let seen = |side| {
        let pawns = position.colored_pieces(side, Piece::Pawn);
        if color == Color::White { pawns } else { pawns.flip_ranks() }
    };
    let (ours, theirs, rank) = (seen(color), seen(!color), king.rank().relative_to(color) as u32);
    let middle = (king.file() as usize).clamp(1, 6);
    let cover = File::ALL[middle - 1..=middle + 1].iter().map(|file| {
        let gap = |pawns: BitBoard| (((pawns & file.bitboard()).0 >> (8 * rank)).trailing_zeros() / 8).min(4) as usize;
        weights.shield[gap(ours)] + weights.storm[gap(theirs)]
    });
    Tapered(cover.sum(), 0)
}

pub fn attacked_by(pawns: BitBoard, color: Color) -> BitBoard {
    forward(sideways(pawns), color)
}

/// Every square in front of any of `squares`.
pub fn ahead(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |bits: u64, by: u32| bits | if color == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(forward(squares, color).0, spread))
}

/// In a king's moves.
pub fn distance(from: Square, to: Square) -> i32 {
    (from.file() as i32 - to.file() as i32).abs().max((from.rank() as i32 - to.rank() as i32).abs())
}

fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(if color == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

fn sideways(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1)
}
