//! A screen as Components V2: one container, which clients draw even with link previews off.

use serde_json::{Value, json};

use super::markup::{MOST_NODES, Pictures, code_block, nodes};
use super::upload;
use crate::chat::{Block, Button, Choice, ControlId, Item, Language, Row, Screen, Span, Style, Tile, Tone};

// The types of components.
const ROW: u8 = 1;
const BUTTON: u8 = 2;
const SELECT: u8 = 3;
const SECTION: u8 = 9;
const TEXT: u8 = 10;
const GALLERY: u8 = 12;
const FILE: u8 = 13;
const CONTAINER: u8 = 17;

/// Markup that is to be shown as few texts as its nodes allow.
#[derive(Default)]
struct Texts {
    full: Vec<String>,
    last: String,
    nodes_in_last: usize,
}

pub fn container(screen: &Screen, language: Language, pictures: &Pictures) -> Value {
    let colour = match screen.tone {
        Tone::Neutral => 0x58_65_f2,
        Tone::Good => 0x2e_cc_71,
        Tone::Bad => 0xe7_4c_3c,
    };
    let mut texts = Texts::default();
    if !screen.title.is_empty() {
        texts.add_line("### ", &screen.title.spans(language), pictures);
    }
    let media = || json!({ "url": upload::name(screen).map(|name| format!("attachment://{name}")) });
    let mut above = Vec::new();
    if let Some((_, description)) = screen.portrait.as_deref() {
        let item = json!({ "media": media(), "description": description.unstyled(language) });
        above.extend(std::mem::take(&mut texts).into_components().chain([json!({ "type": GALLERY, "items": [item] })]));
    }
    if let Some(board) = &screen.board {
        texts.add_apart(pictures.board(board));
    }
    for block in &screen.body {
        match block {
            Block::Line(text) | Block::Toned(_, text) => texts.add_line("", &text.spans(language), pictures),
            Block::Gap => texts.add(0, "\n"),
            Block::Table(table) => texts.add(1, &(code_block(&table.lines(language)) + "\n")),
        }
    }
    let mut small_print = Texts::default();
    if !screen.small_print.is_empty() {
        small_print.add_line("-# ", &screen.small_print.spans(language), pictures);
    }
    let parts = above
        .into_iter()
        .chain(texts.into_components())
        .chain(screen.items.iter().map(|each| item(each, language, pictures)))
        .chain(screen.file.iter().map(|_| json!({ "type": FILE, "file": media() })))
        .chain(screen.rows.iter().enumerate().map(|(index, each)| row(index, each, language, pictures)))
        .chain(small_print.into_components());
    holding(json!({ "type": CONTAINER, "accent_color": colour }), parts.collect())
}

impl Texts {
    /// A line that has too many nodes for one text is broken between its spans.
    fn add_line(&mut self, prefix: &str, mut line: &[Span], pictures: &Pictures) {
        while !line.is_empty() {
            let (mut length, mut count) = (1, nodes(&line[0]));
            while let Some(more) = line.get(length).map(nodes).filter(|more| count + more < MOST_NODES) {
                (length, count) = (length + 1, count + more);
            }
            let (part, rest) = line.split_at(length);
            self.add(count + usize::from(!prefix.is_empty()), &format!("{prefix}{}\n", pictures.text(part)));
            line = rest;
        }
    }

    fn add(&mut self, nodes: usize, markup: &str) {
        if self.nodes_in_last + nodes > MOST_NODES {
            self.end_text();
        }
        self.last += markup;
        self.nodes_in_last += nodes;
    }

    fn add_apart(&mut self, markup: String) {
        self.end_text();
        self.full.push(markup);
    }

    fn end_text(&mut self) {
        self.full.push(std::mem::take(&mut self.last));
        self.nodes_in_last = 0;
    }

    fn into_components(mut self) -> impl Iterator<Item = Value> {
        self.end_text();
        self.full.into_iter().filter(|markup| !markup.trim().is_empty()).map(|markup| text(markup.trim()))
    }
}

fn text(markup: &str) -> Value {
    json!({ "type": TEXT, "content": markup })
}

/// Unlike `json!`, this does not copy the children.
fn holding(mut parent: Value, children: Vec<Value>) -> Value {
    parent["components"] = Value::Array(children);
    parent
}

fn item(item: &Item<ControlId>, language: Language, pictures: &Pictures) -> Value {
    json!({ "type": SECTION, "components": [text(&pictures.text(&item.text.spans(language)))], "accessory": button(&item.button, language, pictures) })
}

fn row(index: usize, row: &Row<ControlId>, language: Language, pictures: &Pictures) -> Value {
    let controls = match row {
        Row::Buttons(buttons) => buttons.iter().map(|each| button(each, language, pictures)).collect(),
        Row::Select(select) => {
            let mut menu = json!({ "type": SELECT, "custom_id": format!("list:{index}"), "placeholder": select.placeholder.unstyled(language) });
            menu["options"] = select.choices.iter().map(|each| choice(each, language, pictures)).collect();
            vec![menu]
        }
    };
    holding(json!({ "type": ROW }), controls)
}

fn button(button: &Button<ControlId>, language: Language, pictures: &Pictures) -> Value {
    let style = match button.style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    let mut json = json!({ "type": BUTTON, "style": style, "custom_id": button.action.0 });
    if !button.label.is_empty() && !button.hides_label {
        json["label"] = button.label.unstyled(language).into();
    }
    if !button.enabled {
        json["disabled"] = true.into();
    }
    with_emoji(json, button.tile, pictures)
}

fn choice(choice: &Choice<ControlId>, language: Language, pictures: &Pictures) -> Value {
    let mut json = json!({ "label": choice.label.unstyled(language), "value": choice.action.0 });
    if let Some(detail) = &choice.detail {
        json["description"] = detail.unstyled(language).into();
    }
    with_emoji(json, choice.tile, pictures)
}

fn with_emoji(mut control: Value, tile: Option<Tile>, pictures: &Pictures) -> Value {
    if let Some(tile) = tile {
        control["emoji"] = match pictures.find(&tile) {
            Some((name, id)) => json!({ "id": id.to_string(), "name": name }),
            None => json!({ "name": tile.emoji }),
        };
    }
    control
}
