//! Discord's documented limits on a message, and what its clients fail to draw, for tests to hold every screen to.

use std::collections::HashSet;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::markup::{MOST_NODES, Pictures};
use super::render::{self, MODAL_LABEL_LENGTH, length};
use crate::chat::{Form, Language, Picture, Screen, Text};

/// Every picture, with an id of the greatest length.
static UPLOADED: LazyLock<Pictures> = LazyLock::new(|| {
    Pictures(Picture::all().into_iter().map(|picture| (picture, 9_000_000_000_000_000_000)).collect())
});

/// What Discord would refuse, cut short or garble, without pictures, and with them in every language.
pub fn breaches(screen: &Screen) -> Vec<String> {
    breaches_in(screen, &Vec::from_iter(Language::all()))
}

pub fn breaches_in(screen: &Screen, languages: &[Language]) -> Vec<String> {
    let mut found = Vec::new();
    check_message(&json!(render::message(screen, Language::ENGLISH, &Pictures::default())), &mut found);
    for &language in languages {
        check_message(&json!(render::message(screen, language, &UPLOADED)), &mut found);
    }
    let pictures = screen.board.iter().flat_map(|board| board.rows.iter().flatten()).filter_map(|tile| tile.picture);
    found.extend(pictures.filter(|it| !UPLOADED.0.contains_key(it)).map(|it| format!("{it:?} is not in the set")));
    found
}

/// The same for a form, whose words would otherwise be cut short.
pub fn form_breaches(form: &Form) -> Vec<String> {
    let mut found = Vec::new();
    for language in Language::all() {
        let mut check = |words: &Text, most: usize| {
            let words = words.unstyled(language);
            within(&words, length(&words), 0, most, &mut found);
        };
        check(&form.title, MODAL_LABEL_LENGTH);
        for field in &form.fields {
            check(&field.label, MODAL_LABEL_LENGTH);
            check(&field.placeholder, 100);
        }
    }
    found
}

fn check_message(message: &Value, found: &mut Vec<String>) {
    let components = descendants(message);
    within("components", components.len(), 2, 40, found);
    let texts: Vec<&str> = components.iter().filter_map(|component| component["content"].as_str()).collect();
    within("characters", texts.iter().map(|text| length(text)).sum(), 1, 4000, found);
    within("bytes", texts.iter().map(|text| text.len()).sum(), 1, 9500, found);
    texts.iter().for_each(|text| check_markup(text, found));
    let mut ids = HashSet::new();
    for component in components {
        match component["type"].as_u64() {
            Some(1) => within("buttons in a row", list(&component["components"]).len(), 1, 5, found),
            Some(2) => text("label", &component["label"], usize::from(component["emoji"].is_null()), 80, found),
            Some(3) => check_select(component, found),
            _ => {}
        }
        if let Some(id) = component.get("custom_id") {
            text("custom id", id, 1, 100, found);
            if !ids.insert(id) {
                found.push(format!("{id} is used twice"));
            }
        }
    }
}

/// Reads it with a parser that is not Parlor's. A mark that the parser leaves as text has failed to pair up.
fn check_markup(markup: &str, found: &mut Vec<String>) {
    let without_escaped_marks = markup.replace("\\\\", "!").replace("\\*", "!").replace("\\~", "!").replace("\\`", "!");
    let (mut nodes, mut is_in_code) = (markup.matches("<:").count() + markup.matches("<t:").count(), false);
    for event in Parser::new_ext(&without_escaped_marks, Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Text(text) if !is_in_code => {
                nodes += text.graphemes(true).filter(|it| it.chars().any(is_in_emoji_blocks)).count();
                if text.contains(['*', '~', '`']) {
                    found.push(format!("a mark shows in {markup:?}"));
                }
            }
            Event::Start(Tag::Paragraph) => {}
            Event::Start(_) | Event::Code(_) => {
                nodes += 1;
                is_in_code = matches!(event, Event::Start(Tag::CodeBlock(_)));
            }
            Event::End(_) => is_in_code = false,
            _ => {}
        }
    }
    within("emoji and marks", nodes, 0, MOST_NODES, found);
}

fn is_in_emoji_blocks(c: char) -> bool {
    matches!(c, '\u{20e3}' | '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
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

fn descendants(parent: &Value) -> Vec<&Value> {
    let children = list(&parent["components"]).iter().chain(parent.get("accessory"));
    children.flat_map(|child| [child].into_iter().chain(descendants(child))).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(what: &str, value: &Value, least: usize, most: usize, found: &mut Vec<String>) {
    within(what, length(value.as_str().unwrap_or_default()), least, most, found);
}

fn within(what: &str, size: usize, least: usize, most: usize, found: &mut Vec<String>) {
    if !(least..=most).contains(&size) {
        found.push(format!("{what}: {size} is outside {least} to {most}"));
    }
}

#[test]
fn a_text_that_clients_would_cut_off_or_garble_is_found() {
    for (markup, problems) in
        [("~~1~~ ".repeat(199), 0), ("~~1~~ ".repeat(200), 1), ("🎲".repeat(200), 1), ("Bob* (away)*".to_owned(), 2)]
    {
        let mut found = Vec::new();
        check_markup(&markup, &mut found);
        assert_eq!(found.len(), problems, "{markup}");
    }
}
