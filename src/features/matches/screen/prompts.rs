//! Short private screens: questions to a player, and what came of their answers.

use super::words;
use crate::chat::{Button, Form, Refusal, Screen, Style, UserId, bold};
use crate::features::matches::control::Action;
use crate::features::matches::rules::{Phase, Session, turns};
use crate::games::Hint;
use crate::text;

const MOVES_OFFERED: usize = 20;

pub fn confirm_resignation(session: &Session, user: UserId) -> Result<Screen, Refusal> {
    let (cost, promised_no_result) = match turns::phase_if_resigned(session, user)? {
        Phase::Over(_) => ("It will count as a loss.", false),
        Phase::Closed(_) => ("It will be aborted, and count for nobody.", true),
        Phase::Inviting | Phase::Playing => ("You will be placed last, and the others will play on.", false),
    };
    Ok(Screen::new("Resign?").line(text!["Resign this game of ", session.kind.about.title, "? ", cost]).buttons([
        Button::new("Confirm", Action::ConfirmResign { promised_no_result }.on(session)).style(Style::Danger),
    ]))
}

pub fn resigned(session: &Session) -> Screen {
    Screen::new(session.kind.about.title).line("You resigned.").line(words::result(session))
}

pub fn ended_by_moderator(session: &Session) -> Screen {
    Screen::new("Game ended").line(text![words::heading(session), " is ended, and counts for nobody."])
}

pub fn which_move(session: &Session, moves: Vec<String>) -> Screen {
    let buttons = moves.into_iter().take(MOVES_OFFERED).map(|mv| Button::new(mv.clone(), Action::Pick(mv).on(session)));
    Screen::new("Which move?").line("That could mean more than one move. Choose one.").keypad(4, buttons)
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

pub fn hint(hint: Option<Hint<String>>) -> Screen {
    Screen::new("Hint").line(match hint {
        Some(hint) => text!["Try ", bold(hint.mv), ". ", hint.reason],
        None => "There is nothing to suggest here.".into(),
    })
}
