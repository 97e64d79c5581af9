//! Which way round a board is drawn.

use super::Session;
use crate::games::BOARD;

/// Whether the players have a choice between a board that turns and one that is fixed.
pub fn can_turn(session: &Session) -> bool {
    session.kind.about.takes(BOARD) && session.seating.is_between_people() && !session.is_arranged()
}

/// Whether the game message has seat 1 at the bottom. A board that turns stays as it was for the last move.
pub fn is_flipped(session: &Session) -> bool {
    let Some(play) = &session.play else { return false };
    match can_turn(session) {
        true if session.terms.options.is_board_fixed() => false,
        true => play.position.status().turn().or(play.last_mover) == Some(1),
        false => play.flipped,
    }
}
