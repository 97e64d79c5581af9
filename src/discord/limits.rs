//! Discord's documented limits on a message, for tests to hold every screen to.

use std::collections::HashSet;

use serde_json::Value;

use super::markup::Pictures;
use super::render::{self, length};
use crate::chat::{Picture, Screen};

/// Clients stop drawing emoji at about 200.
const EMOJI: usize = 180;

/// What Discord would refuse or cut short, with pictures and without.
pub fn breaches(screen: &Screen) -> Vec<String> {
    let uploaded = Picture::all().into_iter().map(|picture| (picture, 9_000_000_000_000_000_000)).collect();
    let mut found = Vec::new();
    for pictures in [Pictures::default(), Pictures(uploaded)] {
        let message = render::message(screen, &pictures);
        check_embed(&message["embeds"][0], &mut found);
        check_rows(list(&message["components"]), &mut found);
    }
    let tiles: Vec<_> = screen.board.iter().flat_map(|board| board.rows.iter().flatten()).collect();
    within("tiles", tiles.len(), 0, EMOJI, &mut found);
    let all = Picture::all();
    let missing = tiles.iter().filter_map(|tile| tile.picture).filter(|picture| !all.contains(picture));
    found.extend(missing.map(|picture| format!("{picture:?} is not in the set")));
    found
}

fn check_embed(embed: &Value, found: &mut Vec<String>) {
    let fields = list(&embed["fields"]);
    let mut total =
        text("title", &embed["title"], 0, 256, found) + text("description", &embed["description"], 0, 4096, found);
    within("fields", fields.len(), 0, 25, found);
    for field in fields {
        total += text("field name", &field["name"], 1, 256, found) + text("field", &field["value"], 1, 1024, found);
    }
    within("embed", total, 1, 6000, found);
}

fn check_rows(rows: &[Value], found: &mut Vec<String>) {
    within("rows", rows.len(), 0, 5, found);
    let mut ids = HashSet::new();
    for row in rows {
        within("buttons in a row", list(&row["components"]).len(), 1, 5, found);
        for control in list(&row["components"]) {
            text("custom id", &control["custom_id"], 1, 100, found);
            if !ids.insert(&control["custom_id"]) {
                found.push(format!("{} is used twice", control["custom_id"]));
            }
            if control["type"] == 2 {
                text("label", &control["label"], usize::from(control["emoji"].is_null()), 80, found);
            } else {
                check_select(control, found);
            }
        }
    }
}

fn check_select(select: &Value, found: &mut Vec<String>) {
    text("placeholder", &select["placeholder"], 0, 150, found);
    let options = list(&select["options"]);
    within("options", options.len(), 1, 25, found);
    let values: HashSet<&Value> = options.iter().map(|option| &option["value"]).collect();
    within("repeated options", options.len() - values.len(), 0, 0, found);
    for option in options {
        text("option", &option["label"], 1, 100, found);
        text("option value", &option["value"], 1, 100, found);
        text("option description", &option["description"], 0, 100, found);
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(what: &str, value: &Value, least: usize, most: usize, found: &mut Vec<String>) -> usize {
    let size = length(value.as_str().unwrap_or_default());
    within(what, size, least, most, found);
    size
}

fn within(what: &str, size: usize, least: usize, most: usize, found: &mut Vec<String>) {
    if !(least..=most).contains(&size) {
        found.push(format!("{what}: {size} is outside {least} to {most}"));
    }
}
