pub mod pseudo;
mod translations;

use crate::chat::*;
use crate::{key, say, text};

/// In English, Spanish, Portuguese, French and German.
fn each(text: impl Into<Text>) -> [String; 5] {
    let text = text.into();
    ["en", "es", "pt-BR", "fr", "de"].map(|tag| text.unstyled(Language::tagged(tag).unwrap()))
}

#[test]
fn numbers_follow_the_language() {
    assert_eq!(each(grouped(12_500)), ["12,500", "12.500", "12.500", "12\u{202f}500", "12.500"]);
    assert_eq!(each(decimal(-2.46, 1)), ["-2.5", "-2,5", "-2,5", "-2,5", "-2,5"]);
    assert_eq!([0.0, 0.05, 10.0, -0.001].map(|it| english(decimal(it, 2))), ["0.00", "0.05", "10.00", "0.00"]);
    assert_eq!(each(1500), ["1500"; 5]);
    assert_eq!(each(i64::MAX), ["9223372036854775807"; 5]);
    assert_eq!(each(decimal(f64::INFINITY, 1))[0], "inf");
    assert!(each(say!("ending-points", points = grouped(10_050)))[4].starts_with("10.050 "));
}

#[test]
fn plurals_follow_the_language() {
    let lives = |lives: u32| each(say!("ending-lives", lives)).map(|it| it.split(' ').nth(1).unwrap().to_owned());
    assert_eq!(lives(1)[..4], ["life", "vida", "vida", "vie"]);
    assert_eq!(lives(2)[..4], ["lives", "vidas", "vidas", "vies"]);
    assert_eq!(english(say!("invitation-open-seats", count = 0)), "No open seats");
    assert_eq!([&lives(0)[0], &lives(0)[3]], ["lives", "vie"]);
}

#[test]
fn lists_follow_the_language() {
    let names = ["Ann", "Bob", "Inés"].map(|name| bold(UserText::new(name)));
    let listed = ["Ann, Bob and Inés", "Ann, Bob e Inés", "Ann, Bob e Inés", "Ann, Bob et Inés", "Ann, Bob und Inés"];
    assert_eq!(each(all_of(names)), listed);
    assert_eq!(each(one_of([7, 8])), ["7 or 8", "7 u 8", "7 ou 8", "7 ou 8", "7 oder 8"]);
    assert_eq!(each(one_of(["y", "", "or"]))[0], "y,  or or");
    assert_eq!(each(all_of([""; 0])), [""; 5]);
}

#[test]
fn values_keep_their_kind_and_are_never_read_as_markup() {
    let hostile = UserText::new("**{ $game }** `x` \u{e000}");
    let spans = say!("common-ping", mentions = &hostile, news = "`a`", link = Time(5)).spans(Language::ENGLISH);
    let plain = |words: &str| Span::Plain(words.to_owned());
    assert_eq!(spans, [Span::User(hostile), plain(": "), plain("`a`"), plain(" "), Span::When(Time(5))]);
}

#[test]
fn a_message_may_have_bold_and_code() {
    let plain = |words: &str| Span::Plain(words.to_owned());
    let spans = say!("match-try-move", mv = "e4").spans(Language::ENGLISH);
    assert_eq!(spans, [plain("Try "), Span::Styled(Emphasis::Bold, vec![plain("e4")]), plain(".")]);
    let spans = say!("guide-play-with", command = "go").spans(Language::ENGLISH);
    assert_eq!(spans, [plain("Play with "), Span::Code("/go".to_owned()), plain(".")]);
}

#[test]
fn a_clause_becomes_a_sentence() {
    for (clause, whole) in [
        (text!["école"], "École."),
        (text!["¿qué?"], "¿Qué?"),
        (text!["b2 is taken"], "b2 is taken."),
        (text![&UserText::new("ann"), " won"], "ann won."),
        (text![bold("ok"), " then ", code("x")], "Ok then x."),
    ] {
        assert_eq!(english(sentence(clause)), whole);
    }
}

#[test]
fn a_language_is_found_however_it_is_spelt() {
    for (tag, spellings) in [
        ("es", &["es", "ES", "es-419", "es_MX.UTF-8", "Español", " espanol "][..]),
        ("pt-BR", &["pt-BR", "pt-br", "pt_BR", "pt", "português"]),
        ("en", &["en-GB", "English"]),
    ] {
        assert!(spellings.iter().all(|it| Language::find(it).map(Language::tag) == Some(tag)), "{tag}");
    }
    assert_eq!(["", "ja", "e", "auto"].map(Language::find), [None; 4]);
    assert_eq!(["es-419", "ja"].map(|it| Language::of_locale(it).map(Language::tag)), [Some("es"), None]);
}

#[test]
fn typed_words_are_read_in_any_case_and_without_their_accents() {
    const WORDS: Vocabulary = Vocabulary(&[key!("choice-green"), key!("choice-easy")]);
    let german = Language::tagged("de").unwrap();
    for typed in ["grün 5", "GRÜN 5", "grun 5", "gruen 5", "gru\u{308}n 5"] {
        assert_eq!(WORDS.to_english(typed, german).as_deref(), Some("green 5"), "{typed}");
    }
    assert_eq!(["green 5", "grünlich", ""].map(|typed| WORDS.to_english(typed, german)), [None, None, None]);
    assert_eq!(WORDS.shown("green 5, greenish").unstyled(german).to_lowercase(), "grün 5, greenish");
}

#[test]
fn a_wrong_key_or_value_is_refused() {
    let is_refused = |id: &'static str, given: &'static [&'static str]| {
        std::panic::catch_unwind(|| check_signature(id, given)).is_err()
    };
    assert!(!is_refused("common-ping", &["link", "news", "mentions"]));
    assert!(is_refused("common-pong", &[]));
    assert!(is_refused("common-ping", &["link", "news"]));
    assert!(is_refused("common-ping", &["link", "news", "people"]));
    assert!(is_refused("common-back", &["link"]));
}
