//! Wording [`Text`] in a language.

mod catalog;
mod markup;
mod numbers;
#[cfg(test)]
pub(super) mod tests;

use fluent_bundle::FluentArgs;

pub(super) use self::catalog::Catalog;
use self::catalog::full_width;
pub(super) use self::numbers::Number;
use super::span::unstyled;
use super::text::{Conjunction, Part};
use super::{Language, Message, Span, Text, UserText};

pub(super) fn word(text: &Text, language: Language) -> Vec<Span> {
    let mut spans = Vec::with_capacity(text.0.len());
    for part in &text.0 {
        match part {
            Part::Span(span) => spans.push(span.clone()),
            Part::Message(message) => spans.extend(word_message(message, language)),
            Part::Number(number) => spans.push(Span::Plain(Catalog::of(language).numerals.write(*number))),

            Part::List(conjunction, items) => spans.extend(word_list(*conjunction, items, language)),
            Part::Styled(emphasis, inner) => spans.push(Span::Styled(*emphasis, word(inner, language))),
            Part::Code(inner) => spans.push(Span::Code(inner.unstyled(language))),
            Part::Link { label, place, message } => {
                spans.push(Span::Link { label: label.unstyled(language), place: *place, message: *message });
            }
            Part::Shortened(name, limit) => {
                spans.push(Span::User(UserText::new(&name.unstyled(language)).shortened(*limit)))
            }
            Part::FirstLetters(name, width) => {
                spans.push(Span::User(UserText::new(&name.unstyled(language)).first_letters(*width)))
            }
            Part::Capitalised(inner) => spans.extend(with_capital(word(inner, language))),
            Part::Sentence(clause) => spans.extend(with_full_stop(word(clause, language))),
        }
    }
    spans
}

/// Fluent makes a flat string, so it is given a placeholder for each value, and the value's spans are put there afterwards.
/// Users' text therefore never passes through it. Numbers go in as themselves, because they choose plurals.
fn word_message(Message { id, values }: &Message, language: Language) -> Vec<Span> {
    let catalog = Catalog::of(language);
    let mut arguments = FluentArgs::with_capacity(values.len());
    for (index, (name, value)) in values.iter().enumerate() {
        if let [Part::Number(number)] = value.0[..]
            && let Some(number) = number.for_fluent()
        {
            arguments.set(*name, number);
            continue;
        }
        arguments.set(*name, markup::placeholder(index).to_string());
        if let [Part::Message(inner)] = &value.0[..] {
            for (attribute, words) in catalog.attributes(inner.id) {
                arguments.set(format!("{name}-{attribute}"), words);
            }
        }
    }
    let formatted = catalog.format(id, &arguments);
    debug_assert!(!formatted.contains("{$"), "{id} lacks a value in {}: {formatted}", language.tag());
    markup::read(&formatted, &|index| values.get(index).map(|(_, value)| word(value, language)).unwrap_or_default())
}

/// The list is first made of the items' words, since these may change the conjunction: "Ana e Inés".
fn word_list(conjunction: Conjunction, items: &[Text], language: Language) -> Vec<Span> {
    const END_OF_ITEM: char = '\0';
    let items: Vec<Vec<Span>> = items.iter().map(|item| word(item, language)).collect();
    let words: Vec<String> = items.iter().map(|item| unstyled(item).replace(END_OF_ITEM, "")).collect();
    let list = Catalog::of(language).list(conjunction, words.iter().map(|item| format!("{item}{END_OF_ITEM}")));
    let mut spans = Vec::new();
    for ((with_separator, words), item) in list.split(END_OF_ITEM).zip(&words).zip(items) {
        let separator = with_separator.strip_suffix(words).filter(|separator| !separator.is_empty());
        spans.extend(separator.map(|separator| {
            Span::Plain(if language == Language::PSEUDO { full_width(separator).into() } else { separator.to_owned() })
        }));
        spans.extend(item);
    }
    spans
}

fn with_capital(mut spans: Vec<Span>) -> Vec<Span> {
    match spans.first_mut() {
        Some(Span::Styled(_, inner)) => *inner = with_capital(std::mem::take(inner)),
        Some(Span::Plain(words)) => {
            let rest = words.trim_start_matches(['¿', '¡']);
            let is_word = !rest.chars().take_while(|&c| c != ' ').any(|c| c.is_ascii_digit());
            if let Some(first) = rest.chars().next().filter(|_| is_word) {
                *words = words.replacen(first, &first.to_uppercase().to_string(), 1);
            }
        }
        _ => {}
    }
    spans
}

fn with_full_stop(mut spans: Vec<Span>) -> Vec<Span> {
    if !unstyled(&spans[spans.len().saturating_sub(1)..]).ends_with(['.', '?', '!']) {
        spans.push(Span::Plain(".".to_owned()));
    }
    spans
}
