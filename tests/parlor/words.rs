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
    assert_eq!(Vec::from_iter(signatures().map(|(key, _)| key).filter(|key| !used.contains(*key))), [""; 0]);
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
