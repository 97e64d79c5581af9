//! Portable Game Notation: written for other programs, and read as a `position`.

use cozy_chess::{Board, Color};

use super::illegal::Illegal;
use super::moves::Move;
use super::position::after;
use super::typed::without_move_number;
use crate::chat::File;
use crate::games::Header;

const LINE_LENGTH: usize = 79;

/// A game's main line, and where it starts if not from the usual place.
#[derive(Default)]
pub struct MainLine<'a> {
    pub fen: Option<&'a str>,
    pub moves: Vec<&'a str>,
}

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
    words.extend(header.ending.iter().map(|ending| format!("{{{}}}", ending.reason.replace(['{', '}'], ""))));
    words.push(result.to_owned());
    let name = format!("chess-{year:04}-{month:02}-{day:02}.pgn");
    Some(File { name, contents: format!("{tags}\n{}\n\n", wrapped(words)) })
}

/// Takes anything from bare moves to a whole game with tags, comments and variations.
pub fn read(text: &str) -> Result<MainLine<'_>, Illegal> {
    let (mut main_line, mut rest, mut variations) = (MainLine::default(), text, 0_usize);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '[' => tag_length(rest).ok_or(Illegal::Unclosed(first))?,
            '{' => rest.find('}').ok_or(Illegal::Unclosed(first))? + 1,
            _ if is_separator(first) => first.len_utf8(),
            _ => rest.find(is_separator).unwrap_or(rest.len()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        match first {
            '(' => variations += 1,
            ')' => variations = variations.saturating_sub(1),
            '[' if token.starts_with("[FEN ") => main_line.fen = token.split('"').nth(1),
            _ if is_separator(first) || variations > 0 => {}
            _ => main_line.moves.extend(Some(without_move_number(token)).filter(|word| !is_remark(word))),
        }
    }
    if variations > 0 { Err(Illegal::Unclosed('(')) } else { Ok(main_line) }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || "[{(),".contains(c)
}

/// A result or an annotation.
fn is_remark(word: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "½-½", "*", "e.p."].contains(&word)
        || word.starts_with('$')
        || word.chars().all(|c| "!?".contains(c))
}

/// Up to the first `]` outside quotes.
fn tag_length(text: &str) -> Option<usize> {
    let (mut is_quoted, mut characters) = (false, text.char_indices());
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next(),
            (_, '"') => is_quoted = !is_quoted,
            (at, ']') if !is_quoted => return Some(at + 1),
            _ => {}
        }
    }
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
