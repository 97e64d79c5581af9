//! Why a move was a mistake, by what it leaves beside what the better move would have.

use super::bitboard::{Bitboard, CORNERS, around, count, each};
use super::rules::Place;
use crate::chat::Text;
use crate::games::Mistake;
use crate::say;

/// Fewer moves or safe discs than this are not worth a remark.
const NOTABLE: i32 = 2;

pub fn fault(before: Bitboard, mistake: &Mistake<Place>, name: Text) -> Text {
    let (played, better) = (mistake.played.0, mistake.better.0);
    let (after, instead) = (before.place(played), before.place(better));
    let corner = |squares: u64| each(squares & CORNERS).next().map(|square| Place(square).to_string());
    if let Some(corner) = corner(after.legal() & !instead.legal()) {
        return say!("othello-fault-gives-corner", name, corner);
    }
    if corner(1 << better).is_some() && corner(1 << played).is_none() {
        return say!("othello-fault-misses-corner");
    }
    if let Some(corner) = corner(around(1 << played) & !around(1 << better) & after.empty()) {
        return say!("othello-fault-next-to-corner", corner);
    }
    let (moves, fewer) = (count(after.legal()), count(instead.legal()));
    let Some(Place(answer)) = mistake.reply.filter(|_| moves > 0) else { return say!("othello-fault-fewer-discs") };
    let reply = Place(answer).to_string();
    match count(after.place(answer).pass().stable()) - count(after.stable()) {
        _ if moves >= fewer + NOTABLE => say!("othello-fault-gives-moves", name, moves, fewer),
        secured if secured > NOTABLE => say!("othello-fault-gives-safe-discs", name, reply, secured),
        _ => say!("coach-fault-worse-position", reply),
    }
}
