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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::untranslated;

    fn read(json: &str) -> Reason {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn it_is_stored_as_a_key_and_numbers() {
        for (reason, json) in [
            (reason!("ending-checkmate"), r#"{"key":"ending-checkmate"}"#),
            (
                reason!("ending-discs", more = 40, fewer = 24),
                r#"{"key":"ending-discs","values":{"fewer":24,"more":40}}"#,
            ),
        ] {
            assert_eq!((serde_json::to_string(&reason).unwrap().as_str(), read(json)), (json, reason));
        }
    }

    #[test]
    fn every_reason_that_the_first_release_stored_reads_the_same_and_can_be_translated() {
        let stored = "by resignation|on time|by agreement|gave up|ran out of time twice in a row|the other player resigned|\
            the other player ran out of time twice in a row|everyone else dropped out|254 points|10,350 points|\
            10,050 points in 21 turns|500 points in 1 turn|three in a row|four in a row|the board is full|checkmate|stalemate|\
            insufficient material to mate|threefold repetition|fifty moves with no capture or pawn move|\
            time ran out, but the other side has too little left to mate|every piece is captured|the other side cannot move|\
            the same position three times|40 moves each with no capture or man's move|40 discs to 24|13 discs to 0, a wipeout|\
            32 discs to 31, and neither side can move|32 discs each|31 discs each, and neither side can move|nobody scored|\
            level on points and hit points|the other squad is wiped out|1 point to 0|5 points to 4|\
            level on points, but 4 hit points to 1|it took 1 guess, and the secret was 7|1 life to 0|3 lives to 0|\
            gave up after 0 guesses, and the secret was 7|out of fuel after 4 guesses, and the secret was 100";
        let mut keys = Vec::new();
        for words in stored.split('|') {
            let reason = read(&format!("\"{words}\""));
            assert_eq!((english(&reason).as_str(), untranslated([&Text::from(&reason)])), (words, Vec::new()));
            keys.push(reason.key);
        }
        keys.dedup();
        assert_eq!(keys.len(), 37, "two reasons have become one");
    }

    #[test]
    fn a_reason_that_is_not_known_is_shown_and_kept() {
        let reason = read(r#""the cat sat on the board""#);
        assert_eq!(english(&read(&serde_json::to_string(&reason).unwrap())), "the cat sat on the board");
    }
}
