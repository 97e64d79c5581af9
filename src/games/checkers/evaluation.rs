//! What a quiet position is worth, in hundredths of a man.

use super::bitboard::{BLACK, Bitboard, FAR_ROWS, WHITE};
use super::square::{STEPS, Squares, Step, listed, neighbours, numbered, rotated, shifted};
use crate::search::Score;

const CENTRE: Squares = listed(&[10, 11, 14, 15, 18, 19, 22, 23]);
const EDGES: Squares = listed(&[5, 12, 13, 20, 21, 28]);
/// Two men here keep enemy men from crowning unaided.
const BRIDGE: Squares = listed(&[1, 3]);
const FULL_BOARD: Score = 24;

/// How many of something a side has, and what each is worth on a full board and on an empty one.
struct Term(u32, Score, Score);

/// For the side to move.
pub fn evaluate(position: &Bitboard) -> Score {
    let from_whites_side = Bitboard {
        pieces: [WHITE, BLACK].map(|side| rotated(position.pieces[side])),
        kings: rotated(position.kings),
        ..*position
    };
    let pieces = (position.ours() | position.theirs()).count_ones() as Score;
    let score = |position: &Bitboard| -> Score {
        let term = |Term(count, early, late)| count as Score * (early * pieces + late * (FULL_BOARD - pieces));
        terms(position).into_iter().map(term).sum()
    };
    let blacks_lead = (score(position) - score(&from_whites_side)) / FULL_BOARD + pressure(position, pieces);
    if position.turn == BLACK { blacks_lead } else { -blacks_lead }
}

/// For Black.
fn terms(position: &Bitboard) -> [Term; 16] {
    let (men, kings) = (position.pieces[BLACK] & !position.kings, position.pieces[BLACK] & position.kings);
    let safe = STEPS.map(|step| safe_movers(position, step));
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
        Term(count(runaways(position)), 20, 15),
        Term(count(kings & CENTRE), 10, 10),
        Term(count(kings & !free), -20, -20),
        Term(u32::from(kings != 0), 15, 10),
    ]
}

/// Black's pieces that can take this step without being jumped at once.
fn safe_movers(position: &Bitboard, step: Step) -> Squares {
    let attacked = |way: Step| shifted(position.movers(WHITE, way), way);
    let across = 9 - step.abs();
    let crossfire = |way: Step| attacked(way) & shifted(position.empty(), -way);
    let safe = position.empty() & !(attacked(-step) | crossfire(across) | crossfire(-across));
    position.movers(BLACK, step) & shifted(safe, -step)
}

/// Black's men that have an unguarded way to a crown within three moves.
fn runaways(position: &Bitboard) -> Squares {
    let guarded = STEPS.into_iter().fold(0, |all, step| all | shifted(position.movers(WHITE, step), step));
    let (mut way, mut starts) = (FAR_ROWS[BLACK] & position.empty(), 0);
    for _ in 0..3 {
        starts |= shifted(way, -4) | shifted(way, -5);
        way = starts & position.empty() & !guarded;
    }
    starts & position.pieces[BLACK] & !position.kings
}

/// For Black. Whoever has more pieces gains by trading, and by closing in with kings.
fn pressure(position: &Bitboard, pieces: Score) -> Score {
    let lead = 2 * position.pieces[BLACK].count_ones() as Score - pieces;
    if lead == 0 {
        return 0;
    }
    let leader = if lead > 0 { BLACK } else { WHITE };
    let leading_kings = position.pieces[leader] & position.kings;
    let (mut near, mut distance) = (position.pieces[1 - leader], 0);
    near |= neighbours(near);
    while leading_kings & !near != 0 && near != 0 {
        near |= neighbours(near);
        distance += (leading_kings & !near).count_ones() as Score;
    }
    lead * 400 / pieces - lead.signum() * 4 * distance
}
