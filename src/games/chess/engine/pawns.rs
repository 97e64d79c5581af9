//! What a side's pawns are worth as a structure, as runners and as a shield.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::weight::{Weight, weight};

const ISOLATED: Weight = weight(-9, -5);
const DOUBLED: Weight = weight(-8, -18);
/// By rank, for a pawn that has another beside it or behind it.
const CONNECTED: [i32; 8] = [0, 4, 12, 10, 17, 34, 50, 0];
/// By rank, how much each of the terms below counts for a passed pawn.
const URGENCY: [i32; 8] = [0, 1, 1, 3, 6, 10, 15, 0];
const PASSED: Weight = weight(2, 6);
const PASSED_AND_FREE: Weight = weight(2, 5);
/// In a pawn ending, for one that the king cannot catch.
const UNSTOPPABLE: Weight = weight(0, 350);
/// For each file by the king, by how far ahead its nearest pawn is; the last is for none near.
const SHIELD: [i32; 5] = [0, 5, -5, -10, -24];
/// Likewise for the other side's pawns.
const STORM: [i32; 5] = [2, -2, -22, -9, 4];

pub fn structure(board: &Board, color: Color) -> Weight {
    let (ours, theirs) = (board.colored_pieces(color, Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
    let beside = sideways(ours);
    let mut total = ISOLATED * (ours - sideways(ahead(ours, color) | ahead(ours, !color) | ours)).len()
        + DOUBLED * (ours & ahead(ours, color)).len();
    for square in ours & (beside | forward(beside, color)) {
        total += weight(1, 1) * CONNECTED[square.rank().relative_to(color) as usize];
    }
    let barred = ahead(theirs | sideways(theirs) | ours, !color);
    total + (ours - barred).into_iter().map(|square| passed(board, color, square)).sum()
}

fn passed(board: &Board, color: Color, square: Square) -> Weight {
    let rank = square.rank().relative_to(color) as usize;
    let path = ahead(square.bitboard(), color);
    let next = forward(square.bitboard(), color).next_square().unwrap_or(square);
    let (escort, chaser) = (board.king(color), board.king(!color));
    let kings = weight(0, 2 * distance(chaser, next).min(5) - distance(escort, next).min(5) - 2);

    let goal = Square::new(square.file(), Rank::Eighth.relative_to(color));
    let has_no_pieces = (board.colors(!color) - board.pieces(Piece::Pawn)).len() == 1;
    let head_start = distance(chaser, goal) - i32::from(board.side_to_move() != color) - distance(square, goal).min(5);
    let is_unstoppable = has_no_pieces && head_start > 0 && path.is_disjoint(board.occupied());
    (PASSED + PASSED_AND_FREE * !board.occupied().has(next) + kings) * URGENCY[rank] + UNSTOPPABLE * is_unstoppable
}

pub fn shelter(board: &Board, color: Color) -> Weight {
    let king = board.king(color);
    // Seen from White's side, the nearest pawn on a file is its lowest bit.
    let seen = |side| {
        let pawns = board.colored_pieces(side, Piece::Pawn);
        if color == Color::White { pawns } else { pawns.flip_ranks() }
    };
    let (ours, theirs, rank) = (seen(color), seen(!color), king.rank().relative_to(color) as u32);
    let middle = (king.file() as usize).clamp(1, 6);
    let cover = File::ALL[middle - 1..=middle + 1].iter().map(|file| {
        let gap = |pawns: BitBoard| (((pawns & file.bitboard()).0 >> (8 * rank)).trailing_zeros() / 8).min(4) as usize;
        SHIELD[gap(ours)] + STORM[gap(theirs)]
    });
    weight(cover.sum(), 0)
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
