//! An estimate of a position, in hundredths of a pawn.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};

use super::activity::Activity;
use super::pawns::{self, distance};
use super::tapered::Tapered;
use super::weights::{WEIGHTS, Weights};
use crate::games::chess::board::worth;
use crate::search::Score;

const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

/// A lead counts for this many sixteenths of itself, unless the ending is a drawish one.
const FULL_SHARE: Score = 16;

/// For the side to move.
pub fn evaluate(board: &Board) -> Score {
    evaluate_with(board, &WEIGHTS)
}

pub fn evaluate_with(board: &Board, weights: &Weights) -> Score {
    let us = board.side_to_move();
    let [ours, theirs] = [us, !us].map(|color| Activity::of(board, color, weights));
    let lead = (standing(board, us, weights) + ours.against(&theirs, board, weights) + weights.having_the_move)
        - (standing(board, !us, weights) + theirs.against(&ours, board, weights));
    let score = lead.blended(board);
    let leader = if score > 0 { us } else { !us };
    let score = (score + score.signum() * cornering(board, leader)) * winnable_share(board, leader) / FULL_SHARE;
    // A lead fades as the fifty moves run out, which urges progress.
    score * (250 - Score::from(board.halfmove_clock())) / 250
}

pub fn placement(piece: Piece, color: Color, square: Square, weights: &Weights) -> Tapered {
    let (middlegame, endgame) = weights.by_rank[piece as usize][square.rank().relative_to(color) as usize];
    let file = square.file().min(square.file().flip());
    Tapered(middlegame, endgame) + weights.by_file[piece as usize][file as usize]
}

/// What one side has, and where it stands.
fn standing(board: &Board, color: Color, weights: &Weights) -> Tapered {
    let mut total = pawns::structure(board, color, weights) + pawns::shelter(board, color, weights);
    for piece in Piece::ALL {
        for square in board.colored_pieces(color, piece) {
            total += weights.material[piece as usize] + placement(piece, color, square, weights);
        }
    }
    total
        + weights.centre_pawn * (board.colored_pieces(color, Piece::Pawn) & CENTRE).len()
        + weights.bishop_pair * (board.colored_pieces(color, Piece::Bishop).len() > 1)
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
