//! A game looked back on: stepped through, exported and reviewed.

use super::{Action, Session};
use crate::chat::{Button, File, Screen, bold};
use crate::games::{Entry, Header, Played, Position, View};
use crate::search::Budget;
use crate::text;

/// A game's log, replayed.
pub struct Record {
    pub opening: Position,
    pub log: Vec<Entry>,
    /// Without those that were taken back.
    pub moves: Vec<Played>,
}

impl Record {
    /// None if the log does not fit the rules.
    pub fn new(opening: Position, log: Vec<Entry>) -> Option<Record> {
        let moves = opening.replay(&log)?;
        Some(Record { opening, log, moves })
    }

    /// After this many moves.
    pub fn position(&self, moves: usize) -> Position {
        let played = moves.checked_sub(1).and_then(|index| self.moves.get(index));
        played.map_or(&self.opening, |played| &played.after).clone()
    }
}

impl Session {
    pub fn replay_screen(&self, record: &Record, moves: usize) -> Screen {
        let last = record.moves.len();
        let moves = moves.min(last);
        let names = self.names();
        let caption = match moves.checked_sub(1).map(|index| &record.moves[index]) {
            Some(played) => {
                text![format!("Move {moves} of {last}: "), self.name(played.seat), ", ", bold(&played.notation)]
            }
            None => "The start.".into(),
        };
        let button = |label: &str, letter: char, to: usize| {
            Button::new(label, self.control(Action::Replay(to, letter))).enabled(to != moves)
        };
        let face = record.position(moves).draw(&View { draft: "", ..self.view(&names) });
        self.framed(face.frozen(), &names).line(caption).line((moves == last).then(|| self.verdict())).buttons([
            button("First", 'f', 0),
            button("Back", 'b', moves.saturating_sub(1)),
            button("Next", 'n', (moves + 1).min(last)),
            button("Last", 'l', last),
        ])
    }

    /// The game's own format if it has one, or else a list of its moves.
    pub fn export(&self, record: &Record) -> File {
        let names = self.names();
        let header = Header { names: names.clone(), started: self.state.started, ending: self.ending().cloned() };
        record.opening.record(&record.log, &header).unwrap_or_else(|| {
            let name = |seat: usize| names.get(seat).map_or("", |name| name.unescaped());
            let (year, month, day) = self.state.started.date();
            let mut lines = vec![format!("{}, {year}-{month:02}-{day:02}", self.kind.about.title)];
            lines.push(format!("Players: {}", (0..names.len()).map(name).collect::<Vec<_>>().join(", ")));
            lines.extend(self.state.terms.options.0.iter().map(|(option, value)| format!("{option}: {value}")));
            let moves = record.moves.iter().zip(1..);
            lines.extend(moves.map(|(played, number)| format!("{number}. {}: {}", name(played.seat), played.notation)));
            lines.push(format!("Result: {}\n", self.verdict().unstyled()));
            File { name: format!("{}-{}.txt", self.kind.about.name, self.id), contents: lines.join("\n") }
        })
    }

    pub fn review(&self, record: &Record, budget: &Budget) -> Screen {
        let names = self.names();
        let lines = record.opening.review(&record.log, &self.view(&names), budget).unwrap_or_default();
        Screen::new(format!("{} · review", self.kind.about.title))
            .line(self.verdict())
            .gap()
            .lines(lines)
            .buttons([Button::new("Step through", self.control(Action::History))])
    }
}
