//! A finished game: stepped through and exported.

use super::{game, review, words};
use crate::chat::{Button, File, Screen, Text, UserText, english};
use crate::features::matches::control::Action;
use crate::features::matches::rules::Session;
use crate::games::coach::Review;
use crate::games::{Header, Record, View};
use crate::{say, text};

/// The position after this many moves, with the last one's grade if the game has been reviewed.
pub fn replay(session: &Session, record: &Record, graded: Option<&Review>, moves: usize) -> Screen {
    let last = record.moves.len();
    let moves = moves.min(last);
    let names = session.seating.names();
    let caption = match moves.checked_sub(1).map(|index| &record.moves[index]) {
        Some(played) => {
            let mv = if played.is_forfeit() {
                say!("match-forfeit")
            } else {
                session.kind.about.words.shown(&played.notation)
            };
            let grade = graded.and_then(|graded| graded.at(moves - 1)).map(|mv| text![" · ", review::grade(mv.grade)]);
            text![say!("match-move-of", number = moves, last, name = names.get(played.seat), mv), grade]
        }
        None => say!("match-the-start"),
    };
    let button = |label: Text, letter: char, to: usize| {
        Button::new(label, Action::Replay(to, letter).on(session)).enabled(to != moves)
    };
    let game_screen = record.position(moves).draw(&view(session, &names)).frozen();
    game::with_players(session, game_screen, &names)
        .line(caption)
        .line((moves == last).then(|| words::result(session)))
        .file(export(session, record))
        .buttons([
            button(say!("match-step-first"), 'f', 0),
            button(say!("match-step-back"), 'b', moves.saturating_sub(1)),
            button(say!("match-step-forward"), 'n', (moves + 1).min(last)),
            button(say!("match-step-last"), 'l', last),
        ])
}

/// The game's own format if it has one, or else a list of its moves. It is in English, so that any reader reads it.
fn export(session: &Session, record: &Record) -> File {
    let (about, names) = (session.kind.about, session.seating.names());
    let names: Vec<UserText> = names.iter().map(|name| UserText::new(&name.english())).collect();
    let header = Header { names: names.clone(), started: session.started, ending: session.ending().cloned() };
    record.opening.export(&record.log, &header).unwrap_or_else(|| {
        let name = |seat: usize| names.get(seat).map_or("", |name| name.unescaped());
        let (year, month, day) = session.started.date();
        let mut lines = vec![format!("{}, {year}-{month:02}-{day:02}", english(about.title))];
        lines.push(format!("Players: {}", (0..names.len()).map(name).collect::<Vec<_>>().join(", ")));
        lines.extend(session.terms.options.0.iter().map(|(option, value)| format!("{option}: {value}")));
        let moves = record.moves.iter().zip(1..);
        lines.extend(moves.map(|(played, number)| format!("{number}. {}: {}", name(played.seat), played.notation)));
        lines.push(format!("Result: {}\n", words::result(session).english()));
        File { name: format!("{}-{}.txt", about.name, session.id), contents: lines.join("\n") }
    })
}

fn view<'a>(session: &Session, names: &'a [Text]) -> View<'a> {
    View { names, draft: "", flipped: session.play.as_ref().is_some_and(|play| play.flipped) }
}
