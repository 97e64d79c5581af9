//! Every language's files, held to the English ones.

use std::collections::{BTreeMap, BTreeSet};

use crate::chat::wording::catalog::{Catalog, SOURCES};
use crate::chat::{Language, Message, Span, Text, signature, signatures};

use crate::games::{self, GameKind};

type Signatures = &'static [(&'static str, &'static [&'static str])];

/// Each folder's messages, with their variables as they are written: `piece` and `piece-gender`.
const FOLDERS: &[(&str, Signatures)] = include!(concat!(env!("OUT_DIR"), "/signatures_by_language.rs"));

fn messages(language: Language) -> Signatures {
    FOLDERS.iter().find(|(tag, _)| *tag == language.tag()).unwrap().1
}

/// With the number for each of its values, in no style.
fn worded(id: &'static str, number: u32, language: Language) -> Vec<Span> {
    let values = signature(id).unwrap().1.iter().map(|&name| (name, number.into())).collect();
    Text::from(Message { id, values }).spans(language)
}

/// Those that read a value's attributes cannot be given numbers.
fn takes_any_values(language: Language) -> impl Iterator<Item = &'static str> {
    let plain = messages(language).iter().filter(|(_, variables)| !variables.iter().any(|it| it.contains('-')));
    plain.map(|&(id, _)| id)
}

#[test]
fn each_folder_is_a_language_and_each_language_a_folder() {
    let folders: BTreeSet<&str> = FOLDERS.iter().map(|&(tag, _)| tag).collect();
    assert_eq!(folders, Language::all().map(Language::tag).collect());
}

#[test]
fn every_language_has_the_same_keys_and_values() {
    let values = |variables: &[&'static str]| variables.iter().filter_map(|it| it.split('-').next()).collect();
    let english: BTreeMap<&str, BTreeSet<&str>> = signatures().map(|(id, names)| (id, values(names))).collect();
    for language in Language::all() {
        let own: BTreeMap<_, _> = messages(language).iter().map(|&(id, variables)| (id, values(variables))).collect();
        let differing: BTreeSet<_> =
            english.keys().chain(own.keys()).filter(|id| english.get(*id) != own.get(*id)).collect();
        assert!(differing.is_empty(), "locales/{} differs from English in {differing:?}", language.tag());
    }
}

#[test]
fn an_attribute_that_is_read_is_defined() {
    for language in Language::all() {
        let attributes = |&(id, _): &(&'static str, _)| Catalog::of(language).attributes(id).map(|(name, _)| name);
        let defined: BTreeSet<&str> = messages(language).iter().flat_map(attributes).collect();
        for (id, variables) in messages(language) {
            let mut read = variables.iter().filter_map(|variable| variable.split_once('-'));
            assert!(read.all(|(_, name)| defined.contains(name)), "{id} in {}: {variables:?}", language.tag());
        }
    }
}

/// Titles stand in many sentences, and each is in a file of its own, where a new one's attributes are easily forgotten.
#[test]
fn every_games_title_has_the_same_attributes() {
    for language in Language::all() {
        let attributes = |kind: &GameKind| {
            BTreeSet::from_iter(Catalog::of(language).attributes(kind.about.title.id()).map(|it| it.0))
        };
        assert_eq!(BTreeSet::from_iter(games::ALL.iter().map(attributes)).len(), 1, "in {}", language.tag());
    }
}

#[test]
fn every_message_can_be_worded_with_any_number() {
    for language in Language::all() {
        for (id, number) in takes_any_values(language).flat_map(|id| [0, 1, 2, 1_000_000].map(|number| (id, number))) {
            let words = crate::chat::span::unstyled(&worded(id, number, language));
            // Fluent writes a reference that it cannot resolve between braces.
            let is_unresolved =
                words.contains('{') && (words.contains("{-") || signatures().any(|(other, _)| words.contains(other)));
            assert!(!words.is_empty() && !is_unresolved, "{id} in {}: {words}", language.tag());
        }
    }
}

#[test]
fn marks_are_paired_and_nothing_invisible_is_in_the_files() {
    let is_invisible =
        |c: char| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}' | '\u{e000}'..='\u{f8ff}' | '\u{feff}');
    for (tag, file, source) in SOURCES {
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let is_paired = ["**", "`"].iter().all(|mark| line.matches(mark).count() % 2 == 0);
            assert!(is_paired && !line.contains(is_invisible), "locales/{tag}/{file}.ftl: {line}");
        }
    }
}

#[test]
fn a_translation_names_the_commands_that_the_english_does() {
    let commands = |id, language| {
        let words = crate::chat::span::unstyled(&worded(id, 2, language));
        let after_slashes =
            words.split(|c: char| !c.is_alphanumeric() && c != '/').filter_map(|it| it.strip_prefix('/'));
        after_slashes
            .filter(|name| crate::features::ALL.commands().any(|(it, _)| it.root() == *name))
            .map(str::to_owned)
            .collect::<BTreeSet<_>>()
    };
    let english: BTreeSet<&str> = takes_any_values(Language::ENGLISH).collect();
    for language in Language::all() {
        for id in takes_any_values(language).filter(|id| english.contains(id)) {
            assert_eq!(commands(id, language), commands(id, Language::ENGLISH), "{id} in {}", language.tag());
        }
    }
}
