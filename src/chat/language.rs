//! The languages that Parlor speaks.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Text, choice, folded};

/// A language is a folder in `locales/` and a line here: that folder's name, its own name, and Discord's locales for it.
const LANGUAGES: &[(&str, &str, &[&str])] = &[
    ("en", "English", &["en-US", "en-GB"]),
    ("es", "Español", &["es-ES", "es-419"]),
    ("pt-BR", "Português do Brasil", &["pt-BR"]),
    ("fr", "Français", &["fr"]),
    ("de", "Deutsch", &["de"]),
];

/// It is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// What a person or a server has chosen. None leaves it to Discord's locale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageSetting(pub Option<Language>);

impl Language {
    pub const ENGLISH: Language = Language(0);
    /// English with every letter replaced, so that a word that is not from `locales/` stands out. Only tests speak it.
    pub const PSEUDO: Language = Language(LANGUAGES.len());

    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES.len()).map(Language)
    }

    /// Reads a tag, a locale or a name, however it is spelt: `es`, `es-419`, `pt_BR.UTF-8`, `Français`.
    pub fn find(name: &str) -> Option<Language> {
        let name = folded(name.trim());
        let first_word = |text: &str| text.split(['-', '_', '.', ' ']).next().unwrap_or_default().to_owned();
        let is_named = |known: &str| first_word(&folded(known)) == first_word(&name);
        let exact = Language::all().find(|it| it.tag().eq_ignore_ascii_case(&name.replace('_', "-")));
        exact.or_else(|| Language::all().find(|it| is_named(it.tag()) || is_named(it.name())))
    }

    pub fn tagged(tag: &str) -> Option<Language> {
        Language::all().find(|language| language.tag() == tag)
    }

    pub fn of_locale(locale: &str) -> Option<Language> {
        Language::all().find(|language| language.locales().contains(&locale))
    }

    /// Stored JSON leaves English out, as it was before there were languages.
    pub fn is_english(&self) -> bool {
        *self == Language::ENGLISH
    }

    pub fn tag(self) -> &'static str {
        self.line().0
    }

    /// As its speakers write it.
    pub fn name(self) -> &'static str {
        self.line().1
    }

    pub fn locales(self) -> &'static [&'static str] {
        self.line().2
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    fn line(self) -> &'static (&'static str, &'static str, &'static [&'static str]) {
        LANGUAGES.get(self.0).unwrap_or(&LANGUAGES[0])
    }
}

impl LanguageSetting {
    const AUTOMATIC: &str = "auto";

    pub fn all() -> impl Iterator<Item = LanguageSetting> {
        [None].into_iter().chain(Language::all().map(Some)).map(LanguageSetting)
    }

    pub fn named(name: &str) -> Option<LanguageSetting> {
        LanguageSetting::all().find(|setting| setting.name() == name)
    }

    /// As options and control ids have it.
    pub fn name(self) -> &'static str {
        self.0.map_or(LanguageSetting::AUTOMATIC, Language::tag)
    }
}

impl From<LanguageSetting> for Text {
    fn from(setting: LanguageSetting) -> Text {
        choice(setting.name())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        Ok(Language::tagged(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
