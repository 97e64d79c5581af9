//! Finding English that is in the code: whatever still reads as a word once a text is in [`Language::PSEUDO`].

use crate::chat::{Language, Span, Text};

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

/// The words of three letters or more that are neither from `locales/`, nor a name, nor set as code.
pub fn untranslated<'a>(texts: impl IntoIterator<Item = &'a Text>) -> Vec<String> {
    fn plain(spans: Vec<Span>) -> String {
        let words = |span: Span| match span {
            Span::Plain(words) | Span::Link { label: words, .. } => words,
            Span::Styled(_, inner) => plain(inner),
            _ => " ".to_owned(),
        };
        spans.into_iter().map(words).collect()
    }
    // Moves and squares have digits, and games' codes have no vowels.
    let is_word =
        |word: &&str| word.len() > 2 && word.bytes().all(|c| c.is_ascii_alphabetic()) && word.contains(VOWELS);
    let plain = plain(Text::join(texts, " ").spans(Language::PSEUDO));
    let plain = Language::all().fold(plain, |plain, language| plain.replace(language.name(), " "));
    plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_word).map(str::to_owned).collect()
}

#[test]
fn english_in_the_code_is_found() {
    let text = crate::text![
        crate::say!("common-back"),
        " or ",
        crate::chat::bold("Next"),
        " Nf3 ",
        crate::chat::code("/help")
    ];
    assert_eq!(untranslated([&text]), ["Next"]);
}
