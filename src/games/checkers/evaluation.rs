//! What a quiet position is worth, in hundredths of a man.

use super::board::{BLACK, Board, FAR_ROWS, WHITE};
use super::square::{STEPS, Squares, Step, listed, neighbours, numbered, shifted, turned};
use crate::search::Score;

const CENTRE: Squares = listed(&[10, 11, 14, 15, 18, 19, 22, 23]);
const EDGES: Squares = listed(&[5, 12, 13, 20, 21, 28]);
/// Two men here keep enemy men from crowning unaided.
const BRIDGE: Squares = listed(&[1, 3]);
const FULL_BOARD: Score = 24;

/// How many of something a side has, and what each is worth on a full board and on an empty one.
struct Term(u32, Score, Score);

/// For the side to move.
pub fn evaluate(board: &Board) -> Score {
    let from_whites_side =
        Board { pieces: [WHITE, BLACK].map(|side| turned(board.pieces[side])), kings: turned(board.kings), ..*board };
    let pieces = (board.ours() | board.theirs()).count_ones() as Score;
    let worth = |board: &Board| -> Score {
        let term = |Term(count, early, late)| count as Score * (early * pieces + late * (FULL_BOARD - pieces));
        terms(board).into_iter().map(term).sum()
    };
    let blacks_lead = (worth(board) - worth(&from_whites_side)) / FULL_BOARD + pressure(board, pieces);
    if board.turn == BLACK { blacks_lead } else { -blacks_lead }
}

/// For Black.
fn terms(board: &Board) -> [Term; 16] {
    let (men, kings) = (board.pieces[BLACK] & !board.kings, board.pieces[BLACK] & board.kings);
    let safe = STEPS.map(|step| safe_movers(board, step));
    let free = safe.into_iter().fold(0, |all, movers| all | movers);
    let backed = [4, 5].map(|step| shifted(men, step) & men);
    let count = Squares::count_ones;
    [
        Term(count(men), 100, 100),
        Term(count(kings), 130, 140),
        Term(count(men & const { numbered(13..=28) }), 0, 4),
        Term(count(men & const { numbered(17..=28) }), 0, 4),
        Term(count(men & const { numbered(21..=28) }), 0, 4),
        Term(count(men & BRIDGE), 14, 0),
        Term(count(men & const { listed(&[2]) }), 10, 0),
        Term(count(men & const { listed(&[4, 8]) }), -3, -3),
        Term(count(men & CENTRE), 4, 2),
        Term(count(men & EDGES), -2, -2),
        Term(count(backed[0]) + count(backed[1]), 2, 1),
        Term(count(free & men), 3, 3),
        Term(count(runaways(board)), 20, 15),
        Term(count(kings & CENTRE), 10, 10),
        Term(count(kings & !free), -20, -20),
        Term(u32::from(kings != 0), 15, 10),
    ]
}

/// Black's pieces that can take this step without being jumped at once.
fn safe_movers(board: &Board, step: Step) -> Squares {
    let attacked = |way: Step| shifted(board.movers(WHITE, way), way);
    let across = 9 - step.abs();
    let crossfire = |way: Step| attacked(way) & shifted(board.empty(), -way);
    let safe = board.empty() & !(attacked(-step) | crossfire(across) | crossfire(-across));
    board.movers(BLACK, step) & shifted(safe, -step)
}

/// Black's men that have an unguarded way to a crown within three moves.
fn runaways(board: &Board) -> Squares {
    let guarded = STEPS.into_iter().fold(0, |all, step| all | shifted(board.movers(WHITE, step), step));
    let (mut way, mut starts) = (FAR_ROWS[BLACK] & board.empty(), 0);
    for _ in 0..3 {
        starts |= shifted(way, -4) | shifted(way, -5);
        way = starts & board.empty() & !guarded;
    }
    starts & board.pieces[BLACK] & !board.kings
}

/// For Black. Whoever has more pieces gains by trading, and by closing in with kings.
fn pressure(board: &Board, pieces: Score) -> Score {
    let lead = 2 * board.pieces[BLACK].count_ones() as Score - pieces;
    if lead == 0 {
        return 0;
    }
    let leader = if lead > 0 { BLACK } else { WHITE };
    let hunters = board.pieces[leader] & board.kings;
    let (mut near, mut distance) = (board.pieces[1 - leader], 0);
    near |= neighbours(near);
    while hunters & !near != 0 && near != 0 {
        near |= neighbours(near);
        distance += (hunters & !near).count_ones() as Score;
    }
    lead * 400 / pieces - lead.signum() * 4 * distance
}
