//! Every word that a player reads is in `locales/`, and every message there is used.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use parlor::chat::{Kind, Language, LanguageSetting, choice, folded, signature, signatures};
use parlor::features;

use crate::layering::sources;

fn choices() -> impl Iterator<Item = &'static [&'static str]> {
    let parameters = features::ALL.commands().flat_map(|(command, _)| &command.parameters);
    parameters.filter_map(|parameter| if let Kind::Choice(choices) = parameter.kind { Some(choices) } else { None })
}

#[test]
fn every_message_is_used() {
    let literals = sources(Path::new("src")).into_iter().flat_map(|source| source.literals);
    let mut used: HashSet<String> = literals.map(|literal| literal.trim_matches('"').to_owned()).collect();
    used.extend(choices().flatten().map(|value| format!("choice-{value}")));
    // The pet's own tests hold these files to its data.
    let is_content = |key: &str| {
        let files = "dog cat dragon parrot frog character mood playdate scene find toy";
        files.split(' ').any(|file| key.split('-').next() == Some(file))
    };
    let unused = signatures().map(|(key, _)| key).filter(|key| !used.contains(*key) && !is_content(key));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

/// The pseudo-language finds single words, but only on the paths that a test takes.
#[test]
fn no_sentence_is_in_the_source() {
    const READ_BY_PLAYERS: [&str; 5] =
        ["src/games/", "src/features/", "src/dice/notation/", "src/console/", "src/chat/"];
    /// SQL, the operator's log, compile errors and the notation of moves.
    const NOT_FOR_PLAYERS: [&str; 8] = [
        "/queries",
        "/fit/",
        "retention/handlers.rs",
        "handlers/offers.rs",
        "skirmish/field.rs",
        "chat/message.rs",
        "chat/wording/",
        "farkle/rules.rs",
    ];
    let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|c| c.is_ascii_alphabetic());
    let mut sentences = Vec::new();
    for source in sources(Path::new("src")) {
        let has = |parts: &[&str]| parts.iter().any(|part| source.file.contains(part));
        if has(&READ_BY_PLAYERS) && !has(&NOT_FOR_PLAYERS) {
            let literals =
                source.literals.iter().filter(|it| it.split(['"', ' ', '.', ',']).filter(is_word).count() > 2);
            sentences.extend(literals.map(|literal| format!("{}: {literal}", source.file)));
        }
    }
    assert_eq!(sentences, [""; 0]);
}

#[test]
fn each_choice_has_a_label_of_its_own_in_every_language() {
    for values in choices() {
        for value in values.iter().filter(|value| value.starts_with(char::is_alphabetic)) {
            let is_language = LanguageSetting::named(value).is_some_and(|setting| setting.0.is_some());
            assert!(is_language || signature(&format!("choice-{value}")).is_some(), "choice.ftl lacks {value}");
        }
        for language in Language::all() {
            let labels: BTreeSet<String> = values.iter().map(|it| folded(&choice(it).unstyled(language))).collect();
            assert_eq!(labels.len(), values.len(), "two of {labels:?} are the same");
        }
    }
}
