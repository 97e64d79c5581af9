//! What a session's options make of its first position.

use crate::chance::Chance;
use crate::chat::Screen;
use crate::features::matches::rules::Session;
use crate::games::View;
use crate::say;

/// How the `position` option was read, shown until everybody has moved. An invitation has no board of its own,
/// so it gains that of the position.
pub fn added_to(screen: Screen, session: &Session) -> Screen {
    let has_begun = session.play.as_ref().is_some_and(|play| play.seats.iter().all(|activity| activity.turns > 0));
    if has_begun || session.terms.options.position().is_empty() {
        return screen;
    }
    let Ok(opening) = (session.kind.start)(&session.terms.options, 2, &mut Chance::replay(&[])) else { return screen };
    let screen = screen.small_print(match opening.written() {
        Some(written) => say!("match-from-position", position = written),
        None => say!("match-from-set-position"),
    });
    let preview = || opening.draw(&View { names: &[], draft: "", flipped: false }).board;
    Screen { board: if session.play.is_none() { preview() } else { screen.board }, ..screen }
}

pub fn is_coin_toss(session: &Session) -> bool {
    let seats = (*session.kind.about.seats.end()).min(2);
    (session.kind.start)(&session.terms.options, seats, &mut Chance::replay(&[]))
        .is_ok_and(|start| start.is_coin_toss())
}
