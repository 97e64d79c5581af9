//! A player's games, as lists and as suggestions.

use super::words;
use crate::chat::{Choice, Row, Screen, Suggestion, Text, UserId, bold, code};
use crate::features::matches::control::Action;
use crate::features::matches::rules::{Phase, Session};
use crate::{say, text};

const OPEN_GAMES_SHOWN: usize = 12;
const FINISHED_GAMES_SHOWN: usize = 10;

pub fn open_games(sessions: &[Session], user: UserId) -> Screen {
    let line = |session: &Session| {
        text![summary(session, user), " · ", words::link_to_board(session, say!("match-board-link"))]
    };
    let more: Vec<String> = sessions.iter().skip(OPEN_GAMES_SHOWN).map(|session| session.id.to_string()).collect();
    Screen::new(say!("match-open-games-title"))
        .line(sessions.is_empty().then(|| say!("match-no-open-games")))
        .lines(sessions.iter().take(OPEN_GAMES_SHOWN).map(line))
        .line((!more.is_empty()).then(|| say!("match-less-pressing", ids = more.join(" "))))
}

pub fn finished_games(sessions: &[Session], user: UserId) -> Screen {
    let shown = sessions.iter().take(FINISHED_GAMES_SHOWN);
    let choice =
        |session: &Session| Choice::new(session.id, Action::History.on(session)).detail(session.kind.about.title);
    Screen::new(say!("match-finished-games-title"))
        .line(sessions.is_empty().then(|| say!("match-no-finished-games")))
        .lines(shown.clone().map(|session| summary(session, user)))
        .row(Row::select(say!("match-pick-finished-game"), shown.map(choice)))
}

pub fn suggestion(session: &Session, user: UserId) -> Suggestion {
    let turn = session.require_mover(user).is_ok().then(|| text![" · ", say!("match-your-turn")]);
    Suggestion { label: text![session.id, " · ", words::heading(session), turn], value: session.id.to_string() }
}

fn summary(session: &Session, user: UserId) -> Text {
    let deadline = session.clock.deadline;
    let status = match session.phase {
        Phase::Inviting => say!("match-waiting", deadline),
        Phase::Playing if session.require_mover(user).is_err() => say!("match-their-turn"),
        Phase::Playing if session.is_timed() => say!("match-your-timed-turn", deadline),
        Phase::Playing => bold(say!("match-your-turn")),
        Phase::Over(_) | Phase::Closed(_) => text![session.started, " · ", words::result(session)],
    };
    text![code(session.id), " ", words::heading(session), " · ", status]
}
