//! A finished game: stepped through, exported and reviewed.

use super::{game, words};
use crate::chat::{Button, File, Screen, UserText, bold};
use crate::features::matches::control::Action;
use crate::features::matches::rules::{Record, Session};
use crate::games::{Header, View};
use crate::search::Budget;
use crate::text;

/// The position after this many moves.
pub fn replay(session: &Session, record: &Record, moves: usize) -> Screen {
    let last = record.moves.len();
    let moves = moves.min(last);
    let names = session.seating.names();
    let caption = match moves.checked_sub(1).map(|index| &record.moves[index]) {
        Some(played) => {
            text![format!("Move {moves} of {last}: "), names.get(played.seat), ", ", bold(&played.notation)]
        }
        None => "The start.".into(),
    };
    let button = |label: &str, letter: char, to: usize| {
        Button::new(label, Action::Replay(to, letter).on(session)).enabled(to != moves)
    };
    let game_screen = record.position(moves).draw(&view(session, &names)).frozen();
    game::with_players(session, game_screen, &names)
        .line(caption)
        .line((moves == last).then(|| words::result(session)))
        .file(export(session, record))
        .buttons([
            button("First", 'f', 0),
            button("Back", 'b', moves.saturating_sub(1)),
            button("Next", 'n', (moves + 1).min(last)),
            button("Last", 'l', last),
        ])
}

/// The game's own format if it has one, or else a list of its moves.
fn export(session: &Session, record: &Record) -> File {
    let (about, names) = (session.kind.about, session.seating.names());
    let header = Header { names: names.clone(), started: session.started, ending: session.ending().cloned() };
    record.opening.export(&record.log, &header).unwrap_or_else(|| {
        let name = |seat: usize| names.get(seat).map_or("", |name| name.unescaped());
        let (year, month, day) = session.started.date();
        let mut lines = vec![format!("{}, {year}-{month:02}-{day:02}", about.title)];
        lines.push(format!("Players: {}", (0..names.len()).map(name).collect::<Vec<_>>().join(", ")));
        lines.extend(session.terms.options.0.iter().map(|(option, value)| format!("{option}: {value}")));
        let moves = record.moves.iter().zip(1..);
        lines.extend(moves.map(|(played, number)| format!("{number}. {}: {}", name(played.seat), played.notation)));
        lines.push(format!("Result: {}\n", words::result(session).english()));
        File { name: format!("{}-{}.txt", about.name, session.id), contents: lines.join("\n") }
    })
}

pub fn review(session: &Session, record: &Record, budget: &Budget) -> Screen {
    let names = session.seating.names();
    let lines = record.opening.review(&record.log, &view(session, &names), budget).unwrap_or_default();
    Screen::new(format!("{} · review", session.kind.about.title))
        .line(words::result(session))
        .gap()
        .lines(lines)
        .buttons([Button::new("Step through", Action::History.on(session))])
}

fn view<'a>(session: &Session, names: &'a [UserText]) -> View<'a> {
    View { names, draft: "", flipped: session.play.as_ref().is_some_and(|play| play.flipped) }
}
