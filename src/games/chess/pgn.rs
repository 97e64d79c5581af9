//! Portable Game Notation, written for other programs.

use cozy_chess::{Board, Color};

use super::moves::Move;
use super::position::after;
use crate::chat::{File, english};
use crate::games::Header;

const LINE_LENGTH: usize = 79;

/// None if a move is illegal.
pub fn write(opening: &Board, moves: &[Move], header: &Header) -> Option<File> {
    let result = match header.ending.as_ref().map(|ending| ending.winner()) {
        Some(Some(0)) => "1-0",
        Some(Some(_)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    };
    let (year, month, day) = header.started.date();
    let date = format!("{year:04}.{month:02}.{day:02}");
    let name = |seat: usize| header.names.get(seat).map_or("?", |name| name.unescaped());
    let mut tags = vec![("Event", "Parlor game"), ("Site", "Discord"), ("Date", &date), ("Round", "-")];
    tags.extend([("White", name(0)), ("Black", name(1)), ("Result", result)]);
    let fen = opening.to_string();
    if *opening != Board::default() {
        tags.extend([("SetUp", "1"), ("FEN", &fen)]);
    }
    let tag =
        |(name, value): (&str, &str)| format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    let tags: String = tags.into_iter().map(tag).collect();

    let (mut position, mut words) = (opening.clone(), Vec::new());
    for &mv in moves {
        let has_number = position.side_to_move() == Color::White || words.is_empty();
        words.push(if has_number { mv.numbered(&position) } else { mv.san(&position) });
        position = after(&position, mv.on(&position)?);
    }
    words.extend(header.ending.iter().map(|ending| format!("{{{}}}", english(&ending.reason).replace(['{', '}'], ""))));
    words.push(result.to_owned());
    let name = format!("chess-{year:04}-{month:02}-{day:02}.pgn");
    Some(File { name, contents: format!("{tags}\n{}\n\n", wrapped(words)) })
}

fn wrapped(words: Vec<String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_LENGTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
