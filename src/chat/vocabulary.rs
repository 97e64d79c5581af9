//! Words that people type, such as "roll", in other languages. Parsers and stored moves know only the English.

use std::cmp::Reverse;

use icu_normalizer::DecomposingNormalizer;
use unicode_general_category::{GeneralCategory, get_general_category};

use super::wording::Catalog;
use super::{Key, Language, Text, english};

/// Each message is a word or a phrase. Its attribute `.also` may list others for it, between commas.
#[derive(Clone, Copy, Debug)]
pub struct Vocabulary(pub &'static [Key]);

impl Vocabulary {
    pub const NONE: Vocabulary = Vocabulary(&[]);

    /// What was typed, with the language's words made English. None if it has none of them.
    pub fn to_english(self, typed: &str, language: Language) -> Option<String> {
        let phrases = self.0.iter().flat_map(|&key| spellings(key, language).into_iter().map(move |it| (it, key)));
        let pieces = split(typed, phrases.collect());
        let has_words = pieces.iter().any(|(_, key)| key.is_some());
        has_words.then(|| pieces.into_iter().map(|(typed, key)| key.map_or(typed.to_owned(), english)).collect())
    }

    /// An English move, such as "keep 6 6", in the reader's words.
    pub fn shown(self, notation: &str) -> Text {
        if self.0.is_empty() {
            return notation.into();
        }
        let pieces = split(notation, self.0.iter().map(|&key| (english(key), key)).collect());
        Text::join(pieces.into_iter().map(|(piece, key)| key.map_or(piece.into(), Text::from)), "")
    }
}

/// In lower case, and without accents or other marks, which people often leave out.
pub fn folded(text: &str) -> String {
    let decomposed = DecomposingNormalizer::new_nfkd().normalize(text).to_lowercase().replace('ß', "ss");
    decomposed.chars().filter(|&c| get_general_category(c) != GeneralCategory::NonspacingMark).collect()
}

/// A message's words and its others, also as they are typed on a keyboard without umlauts.
pub fn spellings(key: Key, language: Language) -> Vec<String> {
    let mut spellings = vec![Text::from(key).unstyled(language)];
    for (_, others) in Catalog::of(language).attributes(key.id()).filter(|(name, _)| *name == "also") {
        spellings.extend(others.split(',').map(|other| other.trim().to_owned()));
    }
    let spelt_out = |it: &String| it.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    let others: Vec<String> = spellings.iter().map(spelt_out).collect();
    spellings.extend(others);
    spellings
}

/// Cuts the text into the phrases that it holds, the longest first, and what lies between them.
fn split(text: &str, phrases: Vec<(String, Key)>) -> Vec<(&str, Option<Key>)> {
    let phrases = phrases.into_iter().map(|(phrase, key)| (Vec::from_iter(words(&phrase).map(|(.., it)| it)), key));
    let mut phrases: Vec<(Vec<String>, Key)> = phrases.filter(|(phrase, _)| !phrase.is_empty()).collect();
    phrases.sort_by_key(|(phrase, _)| Reverse(phrase.len()));
    let words: Vec<_> = words(text).collect();
    let (mut pieces, mut done, mut rest) = (Vec::new(), 0, &words[..]);
    while let Some(&(start, ..)) = rest.first() {
        let is_next = |phrase: &[String]| rest.iter().map(|(.., word)| word).take(phrase.len()).eq(phrase);
        let found = phrases.iter().find(|(phrase, _)| is_next(phrase));
        let length = found.map_or(1, |(phrase, _)| phrase.len());
        if let Some(&(_, key)) = found {
            let (_, end, _) = rest[length - 1];
            pieces.extend([(&text[done..start], None), (&text[start..end], Some(key))]);
            done = end;
        }
        rest = &rest[length..];
    }
    pieces.push((&text[done..], None));
    pieces
}

/// Where each run of letters and digits starts and ends, and how it is folded.
fn words(text: &str) -> impl Iterator<Item = (usize, usize, String)> {
    let is_in_word = |c: char| c.is_alphanumeric() || get_general_category(c) == GeneralCategory::NonspacingMark;
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_in_word)?;
        end = text[start..].find(|c| !is_in_word(c)).map_or(text.len(), |length| start + length);
        Some((start, end, folded(&text[start..end])))
    })
}
