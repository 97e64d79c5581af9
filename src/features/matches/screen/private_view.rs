//! A board that only one person sees, either way round: for a spectator, or for a player who has pressed Flip.

use super::{game, words};
use crate::chat::{Button, Refusal, Screen, Text, UserId, bold};
use crate::features::matches::control::{Action, PlayAction};
use crate::features::matches::rules::{Proposal, Session, facing};
use crate::say;

pub fn draw(session: &Session, is_flipped: bool, viewer: UserId) -> Result<Screen, Refusal> {
    let play = session.play.as_ref().ok_or_else(|| Refusal::new(say!("refusal-no-board-yet")))?;
    let names = session.seating.names();
    let game_screen = play.position.draw(&play.view(&names, is_flipped));
    let view = |label: Text, button: char, is_flipped: bool| {
        Button::new(label, Action::View { is_flipped, button }.on(session))
    };
    let may_fix = facing::can_turn(session) && session.require_active_player(viewer).is_ok();
    let fix =
        if session.terms.options.is_board_fixed() { say!("match-let-board-turn") } else { say!("match-fix-board") };
    let buttons = [
        session.is_playing().then(|| view(say!("match-refresh"), 'r', is_flipped)),
        session.kind.has_sides.then(|| view(say!("match-flip"), 'f', !is_flipped)),
        may_fix.then(|| Button::new(fix, Action::Play(PlayAction::Offer(Proposal::Board)).on(session))),
    ];
    Ok(game::with_players(session, game_screen.frozen(), &names)
        .line(game::banks(session))
        .line(game::turn(session))
        .line((!session.is_open()).then(|| bold(words::result(session))))
        .buttons(buttons.into_iter().flatten())
        .small_print(words::small_print(session))
        .small_print(say!("match-own-view", link = words::link_to_board(session, say!("match-own-view-link")))))
}
