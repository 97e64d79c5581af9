//! The little that a message can mark up: `**bold**`, `` `code` `` and the places of its values.

use crate::chat::span::unstyled;
use crate::chat::{Emphasis, Span};

/// Characters for private use, which no translation has.
const PLACEHOLDERS: std::ops::Range<char> = '\u{e000}'..'\u{e100}';

type Values<'a> = &'a dyn Fn(usize) -> Vec<Span>;

pub fn placeholder(index: usize) -> char {
    PLACEHOLDERS.clone().nth(index).unwrap_or(char::REPLACEMENT_CHARACTER)
}

pub fn read(formatted: &str, values: Values) -> Vec<Span> {
    let with_code = |text: &str| between("`", text, |it| filled(it, values), |inner| Span::Code(unstyled(&inner)));
    between("**", formatted, with_code, |inner| Span::Styled(Emphasis::Bold, inner))
}

/// Every second piece of the text is between a pair of marks.
fn between(mark: &str, text: &str, read: impl Fn(&str) -> Vec<Span>, enclose: fn(Vec<Span>) -> Span) -> Vec<Span> {
    if !text.contains(mark) {
        return read(text);
    }
    let pieces = text.split(mark).map(read).enumerate();
    pieces.flat_map(|(index, spans)| if index % 2 == 1 { vec![enclose(spans)] } else { spans }).collect()
}

fn filled(text: &str, values: Values) -> Vec<Span> {
    let mut spans = Vec::new();
    for piece in text.split_inclusive(|c| PLACEHOLDERS.contains(&c)) {
        let placeholder = piece.chars().next_back().filter(|last| PLACEHOLDERS.contains(last));
        let words = &piece[..piece.len() - placeholder.map_or(0, char::len_utf8)];
        if !words.is_empty() {
            spans.push(Span::Plain(words.to_owned()));
        }
        spans.extend(placeholder.into_iter().flat_map(|it| values(it as usize - PLACEHOLDERS.start as usize)));
    }
    spans
}
