//! Why a game ended. It is stored, as the key of a message in `ending.ftl` and that message's numbers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::chat::{Message, Text, english, grouped, signature, signatures};

/// Like [`say!`](crate::say), for a [`Reason`]. Its values are whole numbers.
#[macro_export]
#[doc(hidden)]
macro_rules! reason {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::games::Reason::new(
            $crate::key!($id $(, $name)*).id(),
            [$((stringify!($name), $crate::value_of!($name $(= $value)?) as i64)),*],
        )
    };
}

/// It follows "Ann wins: " or "Draw: ", as in "four in a row", and names nobody.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Reason {
    key: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    values: BTreeMap<String, i64>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Message {
        key: String,
        #[serde(default)]
        values: BTreeMap<String, i64>,
    },
    /// As 0.1.0 stored it.
    English(String),
}

impl Reason {
    /// Use [`reason!`](crate::reason). A key that no file has is shown as it stands.
    pub fn new<'a>(key: &str, values: impl IntoIterator<Item = (&'a str, i64)>) -> Reason {
        Reason { key: key.to_owned(), values: values.into_iter().map(|(name, it)| (name.to_owned(), it)).collect() }
    }

    /// The reason that reads like this once it is given the same numbers. Any other stays in English.
    pub fn from_english(words: &str) -> Reason {
        let without_separators = |text: &str| text.replace(',', "");
        let wanted = without_separators(words);
        let numbers: Vec<i64> = wanted.split(' ').filter_map(|word| word.parse().ok()).collect();
        let endings = signatures().filter(|(key, _)| key.starts_with("ending-"));
        let mut reasons = endings.map(|(key, names)| Reason::new(key, names.iter().copied().zip(numbers.clone())));
        let found = reasons.find(|reason| without_separators(&english(reason)) == wanted);
        found.unwrap_or_else(|| Reason::new(words, []))
    }
}

impl From<Stored> for Reason {
    fn from(stored: Stored) -> Reason {
        match stored {
            Stored::Message { key, values } => Reason { key, values },
            Stored::English(words) => Reason::from_english(&words),
        }
    }
}

impl From<&Reason> for Text {
    fn from(Reason { key, values }: &Reason) -> Text {
        let Some((id, names)) = signature(key) else { return key.into() };
        let values = names.iter().map(|&name| (name, values.get(name).copied().map(grouped).into()));
        Message { id, values: values.collect() }.into()
    }
}
