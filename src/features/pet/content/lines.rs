//! Messages whose keys are made from data. A list is numbered from 1, as in `dog-meal-1`, and is as long as its file has it.

use crate::chat::{Message, Text, signature};

/// Empty if there is no such message. It uses whichever of the values it needs.
pub fn message(key: &str, values: &[(&'static str, &Text)]) -> Text {
    let Some((id, names)) = signature(key) else { return Text::default() };
    let needed = values.iter().filter(|(name, _)| names.contains(name));
    Message { id, values: needed.map(|&(name, value)| (name, value.clone())).collect() }.into()
}

pub fn keys(list: &str) -> Vec<&'static str> {
    (1..).map_while(|number| Some(signature(&format!("{list}-{number}"))?.0)).collect()
}

/// Lines come round in order rather than by chance, so that none repeats before all have been heard.
/// Several lists are mixed evenly.
pub fn in_turn(lists: impl IntoIterator<Item = String>, occasion: u32, values: &[(&'static str, &Text)]) -> Text {
    let mut mixed = Vec::new();
    for keys in lists.into_iter().map(|list| keys(&list)) {
        mixed.extend(keys.iter().enumerate().map(|(index, &key)| (1000 * index / keys.len(), key)));
    }
    mixed.sort_by_key(|&(how_far, _)| how_far);
    mixed.get(occasion as usize % mixed.len().max(1)).map(|(_, key)| message(key, values)).into()
}
