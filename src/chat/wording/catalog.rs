//! One language's Fluent files. Each is parsed when it is first needed, so a language costs little until it is spoken.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource};
use icu_list::ListFormatter;
use icu_provider::prelude::icu_locale_core::Locale;

use super::numbers::{Numerals, write_for_fluent};
use crate::chat::Language;
use crate::chat::text::Conjunction;

type Bundle = FluentBundle<FluentResource>;

/// Each file's language, name and contents.
pub(super) const SOURCES: &[(&str, &str, &str)] = &include!(concat!(env!("OUT_DIR"), "/sources.rs"));

static CATALOGS: LazyLock<Vec<Catalog>> =
    LazyLock::new(|| Language::all().chain([Language::PSEUDO]).map(Catalog::new).collect());

pub struct Catalog {
    language: Language,
    /// By name, which is the first word of each of the file's keys.
    files: HashMap<&'static str, (&'static str, OnceLock<Box<Bundle>>)>,
    pub(super) numerals: Numerals,
}

impl Catalog {
    pub fn of(language: Language) -> &'static Catalog {
        &CATALOGS[language.index()]
    }

    fn new(language: Language) -> Catalog {
        let own = SOURCES.iter().filter(|(tag, ..)| *tag == language.tag());
        let files = own.map(|&(_, name, source)| (name, (source, OnceLock::new()))).collect();
        Catalog { language, files, numerals: Numerals::new(language.tag()) }
    }

    pub fn format<'a>(&'a self, id: &'a str, arguments: &FluentArgs) -> Cow<'a, str> {
        match self.find(id).and_then(|(bundle, message)| Some((bundle, message.value()?))) {
            // The tests find errors. One that they miss leaves a variable's name in the text.
            Some((bundle, pattern)) => bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()),
            None => id.into(),
        }
    }

    /// The names and words of a message's attributes, such as its gender or its other cases.
    pub fn attributes(&self, id: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.find(id).into_iter().flat_map(|(bundle, message)| {
            message.attributes().map(|it| (it.id(), bundle.format_pattern(it.value(), None, &mut Vec::new())))
        })
    }

    pub(super) fn list(&self, conjunction: Conjunction, items: impl Iterator<Item = String> + Clone) -> String {
        // Parlor's English is British, with no comma before "and".
        let tag = if self.language.tag() == Language::ENGLISH.tag() { "en-GB" } else { self.language.tag() };
        let locale = tag.parse().unwrap_or(Locale::UNKNOWN).into();
        let formatter = match conjunction {
            Conjunction::And => ListFormatter::try_new_and(locale, Default::default()),
            Conjunction::Or => ListFormatter::try_new_or(locale, Default::default()),
        };
        match formatter {
            Ok(formatter) => formatter.format_to_string(items),
            Err(_) => Vec::from_iter(items).join(", "),
        }
    }

    /// A message that has not been translated yet is in English.
    fn find(&self, id: &str) -> Option<(&Bundle, FluentMessage<'_>)> {
        self.find_own(id).or_else(|| Catalog::of(Language::ENGLISH).find_own(id))
    }

    fn find_own(&self, id: &str) -> Option<(&Bundle, FluentMessage<'_>)> {
        let (source, bundle) = self.files.get(id.split('-').next()?)?;
        let bundle = bundle.get_or_init(|| Box::new(self.parse(source)));
        Some((bundle, bundle.get_message(id)?))
    }

    fn parse(&self, source: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.language.tag().parse().into_iter().collect());
        // Isolation marks would break mentions and timestamps.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_for_fluent));
        if self.language == Language::PSEUDO {
            bundle.set_transform(Some(full_width));
        }
        // The build has already refused any file with an error.
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest));
        bundle.add_builtins().ok();
        bundle
    }
}

/// The pseudo-language's spelling.
pub(super) fn full_width(words: &str) -> Cow<'_, str> {
    let widened = |c: char| char::from_u32(c as u32 + ('Ａ' as u32 - 'A' as u32)).filter(|_| c.is_ascii_alphabetic());
    words.chars().map(|c| widened(c).unwrap_or(c)).collect()
}
