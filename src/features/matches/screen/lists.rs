//! A player's games, as lists and as suggestions.

use super::words;
use crate::chat::{Choice, Row, Screen, Suggestion, Text, UserId, bold, code};
use crate::features::matches::control::Action;
use crate::features::matches::rules::{Phase, Session};
use crate::text;

const OPEN_GAMES_SHOWN: usize = 12;
const FINISHED_GAMES_SHOWN: usize = 10;

pub fn open_games(sessions: &[Session], user: UserId) -> Screen {
    let line = |session: &Session| text![summary(session, user), " · ", words::link(session, "board")];
    let more: Vec<String> = sessions.iter().skip(OPEN_GAMES_SHOWN).map(|session| session.id.to_string()).collect();
    Screen::new("Your games")
        .line(sessions.is_empty().then_some("You have no open games here. See /help to start one."))
        .lines(sessions.iter().take(OPEN_GAMES_SHOWN).map(line))
        .line((!more.is_empty()).then(|| text!["Less pressing: ", code(more.join(" "))]))
}

pub fn finished_games(sessions: &[Session], user: UserId) -> Screen {
    let shown = sessions.iter().take(FINISHED_GAMES_SHOWN);
    let choice = |session: &Session| {
        Choice::new(session.id.to_string(), Action::History.on(session)).detail(session.kind.about.title)
    };
    Screen::new("Your finished games")
        .line(sessions.is_empty().then_some("You have no finished games here yet. See /help to start one."))
        .lines(shown.clone().map(|session| summary(session, user)))
        .row(Row::select("Step through a game", shown.map(choice)))
}

pub fn suggestion(session: &Session, user: UserId) -> Suggestion {
    let turn = if session.require_mover(user).is_ok() { " · your turn" } else { "" };
    let label = format!("{} · {}{turn}", session.id, words::heading(session).english());
    Suggestion { label: label.into(), value: session.id.to_string() }
}

fn summary(session: &Session, user: UserId) -> Text {
    let deadline = session.clock.deadline;
    let status = match session.phase {
        Phase::Inviting => text!["waiting for players, expires ", deadline],
        Phase::Playing if session.require_mover(user).is_err() => "their turn".into(),
        Phase::Playing if session.is_timed() => text![bold("your turn"), ", time runs out ", deadline],
        Phase::Playing => bold("your turn"),
        Phase::Over(_) | Phase::Closed(_) => text![session.started, " · ", words::result(session)],
    };
    text![code(session.id.to_string()), " ", words::heading(session), " · ", status]
}
