//! An estimate of a position, in hundredths of a pawn.

use cozy_chess::{BitBoard, Board, Color, Piece, Square};

use super::activity::Activity;
use super::pawns::{self, distance};
use super::tapered::Tapered;
use super::weights::{WEIGHTS, Weights};
use crate::games::chess::position::piece_value;
use crate::search::Score;

const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

/// A lead counts for this many sixteenths of itself, unless the ending is a drawish one.
const FULL_SHARE: Score = 16;

/// For the side to move.
pub fn evaluate(position: &Board) -> Score {
    evaluate_with(position, &WEIGHTS)
}

pub fn evaluate_with(position: &Board, weights: &Weights) -> Score {
    let us = position.side_to_move();
    let [ours, theirs] = [us, !us].map(|color| Activity::of(position, color, weights));
    let lead =
        (placed_material(position, us, weights) + ours.against(&theirs, position, weights) + weights.having_the_move)
            - (placed_material(position, !us, weights) + theirs.against(&ours, position, weights));
    let score = lead.blended(position);
    let leader = if score > 0 { us } else { !us };
    let score =
        (score + score.signum() * mating_bonus(position, leader)) * winnable_share(position, leader) / FULL_SHARE;
    // A lead shrinks as the fifty-move draw nears, so that the leader makes progress.
    score * (250 - Score::from(position.halfmove_clock())) / 250
}

pub fn placement(piece: Piece, color: Color, square: Square, weights: &Weights) -> Tapered {
    let (middlegame, endgame) = weights.by_rank[piece as usize][square.rank().relative_to(color) as usize];
    let file = square.file().min(square.file().flip());
    Tapered(middlegame, endgame) + weights.by_file[piece as usize][file as usize]
}

/// One side's material, its placement and its pawn structure.
fn placed_material(position: &Board, color: Color, weights: &Weights) -> Tapered {
    let mut total = pawns::structure(position, color, weights) + pawns::shelter(position, color, weights);
    for piece in Piece::ALL {
        for square in position.colored_pieces(color, piece) {
            total += weights.material[piece as usize] + placement(piece, color, square, weights);
        }
    }
    total
        + weights.centre_pawn * (position.colored_pieces(color, Piece::Pawn) & CENTRE).len()
        + weights.bishop_pair * (position.colored_pieces(color, Piece::Bishop).len() > 1)
}

/// Against a bare king, rewards driving it to the edge and closing in.
fn mating_bonus(position: &Board, leader: Color) -> Score {
    if position.colors(!leader).len() > 1 || non_pawn_material(position, leader) < piece_value(Piece::Rook) {
        return 0;
    }
    let (our_king, their_king) = (position.king(leader), position.king(!leader));
    let (file, rank) = (their_king.file() as Score, their_king.rank() as Score);
    let bishops = position.pieces(Piece::Bishop);
    let toward_a_corner = if bishops.len() == 1 && non_pawn_material(position, leader) <= 2 * piece_value(Piece::Bishop)
    {
        // Bishop and knight mate only in a corner of the bishop's colour.
        40 * if bishops.is_subset(BitBoard::DARK_SQUARES) { file + rank - 7 } else { file - rank }.abs()
    } else {
        8 * ((2 * file - 7).abs() + (2 * rank - 7).abs())
    };
    toward_a_corner + 20 * (7 - distance(our_king, their_king))
}

fn winnable_share(position: &Board, leader: Color) -> Score {
    let [pawns, knights, bishops, _, _, kings] = Piece::ALL.map(|piece| position.pieces(piece));
    let pieces = position.occupied() - pawns - kings;
    let our_pawns = (pawns & position.colors(leader)).len() as Score;
    if our_pawns == 0 {
        let ours = pieces & position.colors(leader);
        let cannot_force_mate = non_pawn_material(position, leader) < piece_value(Piece::Rook)
            || (ours.is_subset(knights) && ours.len() == 2);
        let spare = non_pawn_material(position, leader) - non_pawn_material(position, !leader);
        return match spare {
            _ if cannot_force_mate => 1,
            ..=3 => 4,
            _ => FULL_SHARE,
        };
    }
    let has_one = |part: BitBoard| (bishops & part).len() == 1;
    let are_opposite =
        pieces == bishops && pieces.len() == 2 && has_one(BitBoard::DARK_SQUARES) && has_one(position.colors(leader));
    if are_opposite { FULL_SHARE / 2 } else { (12 + 2 * our_pawns).min(FULL_SHARE) }
}

/// The worth of a side's pieces, without its pawns.
pub fn non_pawn_material(position: &Board, color: Color) -> i32 {
    let pieces = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];
    pieces.into_iter().map(|piece| piece_value(piece) * position.colored_pieces(color, piece).len() as i32).sum()
}
