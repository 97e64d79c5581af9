//! Short private screens: questions to a player, and what came of their answers.

use super::words;
use crate::chat::{Button, Form, Refusal, Screen, Style, UserId};
use crate::features::matches::control::Action;
use crate::features::matches::rules::{Phase, Session, turns};
use crate::games::{Hint, SoloRanking};
use crate::{say, text};

const MOVES_OFFERED: usize = 20;

pub fn confirm_resignation(session: &Session, user: UserId) -> Result<Screen, Refusal> {
    let (cost, promised_no_result) = match turns::phase_if_resigned(session, user)? {
        Phase::Over(_) => (say!("match-resigning-loses"), false),
        Phase::Closed(_) => (say!("match-resigning-aborts"), true),
        Phase::Inviting | Phase::Playing => (say!("match-resigning-places-last"), false),
    };
    let question = say!("match-resign-question", game = session.kind.about.title);
    Ok(Screen::new(say!("match-resign-title")).line(text![question, " ", cost]).buttons([Button::new(
        say!("common-confirm"),
        Action::ConfirmResign { promised_no_result }.on(session),
    )
    .style(Style::Danger)]))
}

/// It has a button of its own, so that looking again does not pile up messages under the board.
pub fn private_view(session: &Session, user: UserId) -> Result<Screen, Refusal> {
    let (seat, position) = session.require_active_player(user)?;
    let lines = position.private_view(seat);
    Ok(Screen::new(session.kind.about.title)
        .line(lines.is_empty().then(|| say!("match-nothing-private")))
        .lines(lines)
        .buttons([Button::new(say!("match-refresh"), Action::RefreshPrivateView.on(session))]))
}

pub fn resigned(session: &Session) -> Screen {
    Screen::new(session.kind.about.title).line(say!("match-resigned")).line(words::result(session))
}

pub fn ended_by_moderator(session: &Session) -> Screen {
    Screen::new(say!("match-ended-title")).line(say!("match-ended", heading = words::heading(session)))
}

pub fn which_move(session: &Session, moves: Vec<String>) -> Screen {
    let button = |mv: String| Button::new(session.kind.about.words.shown(&mv), Action::Pick(mv).on(session));
    let buttons = moves.into_iter().take(MOVES_OFFERED).map(button);
    Screen::new(say!("match-which-move-title")).line(say!("match-which-move")).keypad(4, buttons)
}

pub fn move_form(session: &Session, user: UserId) -> Result<Form, Refusal> {
    session.require_mover(user)?;
    let names = session.seating.names();
    session
        .play
        .as_ref()
        .and_then(|play| play.position.form(&play.view(&names, false)))
        .ok_or_else(Refusal::unknown_control)
}

pub fn hint(session: &Session, hint: Option<Hint<String>>) -> Screen {
    let about = session.kind.about;
    let is_late = session.play.iter().flat_map(|play| &play.seats).any(|seat| seat.hinted_late);
    let is_penalised = is_late && matches!(about.solo_ranking, Some(SoloRanking::RecentMean { .. }));
    let advice = match hint {
        Some(hint) => text![say!("match-try-move", mv = about.words.shown(&hint.mv)), " ", hint.reason],
        None => say!("match-no-hint"),
    };
    Screen::new(say!("match-hint-title")).line(advice).small_print(is_penalised.then(|| say!("match-late-hint")))
}
