//! Naming a message in `locales/`. The compiler checks its key and its values against the English files.

use std::cmp::Ordering;

use super::{Language, Text};

/// Every English message's key and values, sorted by key.
const SIGNATURES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

/// A message and its values, as [`Text`]: `say!("connect4-column-full", column)` or `say!("…", column = index + 1)`.
#[macro_export]
#[doc(hidden)]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::key!($id $(, $name)*).with([$($crate::chat::Text::from($crate::value_of!($name $(= $value)?))),*])
    };
}

/// A message for a constant or a table, as a [`Key`]. Any values are named here and given later.
#[macro_export]
#[doc(hidden)]
macro_rules! key {
    ($id:literal $(, $name:ident)* $(,)?) => {{
        const _: () = $crate::chat::check_signature($id, &[$(stringify!($name)),*]);
        $crate::chat::Key::unchecked($id, [$(stringify!($name)),*])
    }};
}

#[macro_export]
#[doc(hidden)]
macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// A message that takes `N` values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key<const N: usize = 0> {
    id: &'static str,
    names: [&'static str; N],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub values: Vec<(&'static str, Text)>,
}

impl<const N: usize> Key<N> {
    /// Use [`key!`](crate::key). An id that no file has is shown as it stands.
    pub const fn unchecked(id: &'static str, names: [&'static str; N]) -> Self {
        Key { id, names }
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    /// The values are in the order in which they were named.
    pub fn with(self, values: [Text; N]) -> Text {
        Message { id: self.id, values: self.names.into_iter().zip(values).collect() }.into()
    }
}

/// The label of one of an option's choices, such as `easy`. One that is no word, such as `3+2`, is its own label.
pub fn choice(value: &str) -> Text {
    match (signature(&format!("choice-{value}")), Language::tagged(value)) {
        (Some((id, _)), _) => Key::unchecked(id, []).into(),
        (None, Some(language)) => language.name().into(),
        (None, None) => value.into(),
    }
}

/// Every message's key, and the names of its values in the order in which English uses them.
pub fn signatures() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    SIGNATURES.iter().copied()
}

pub const fn signature(id: &str) -> Option<(&'static str, &'static [&'static str])> {
    let (mut low, mut high) = (0, SIGNATURES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(SIGNATURES[middle].0, id) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(SIGNATURES[middle]),
        }
    }
    None
}

/// It runs while compiling, so its panics are compile errors.
pub const fn check_signature(id: &str, given: &[&str]) {
    let Some((_, needed)) = signature(id) else { panic!("locales/en has no message with this key") };
    let mut index = 0;
    while index < needed.len() {
        assert!(contains(given, needed[index]), "this message uses a value that is not given");
        index += 1;
    }
    assert!(given.len() == needed.len(), "this message is given a value that it does not use");
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, wanted).is_eq() || contains(rest, wanted),
    }
}

/// `str::cmp` cannot be called in a constant.
const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, after_a @ ..], [b, after_b @ ..]) if *a == *b => (left, right) = (after_a, after_b),
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
