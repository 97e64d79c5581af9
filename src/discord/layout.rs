//! A screen as Components V2: one container, which clients draw even with link previews off.

use serde::Serialize;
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

/// Typed, because a tree of JSON values is slow to build for every move.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Component {
    Container {
        r#type: u8,
        accent_color: u32,
        components: Vec<Component>,
    },
    Section {
        r#type: u8,
        components: Vec<Component>,
        accessory: Box<Component>,
    },
    Row {
        r#type: u8,
        components: Vec<Component>,
    },
    Text {
        r#type: u8,
        content: String,
    },
    Button {
        r#type: u8,
        style: u8,
        custom_id: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        label: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<Emoji>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Select {
        r#type: u8,
        custom_id: String,
        placeholder: String,
        options: Vec<SelectOption>,
    },
    Gallery {
        r#type: u8,
        items: Value,
    },
    File {
        r#type: u8,
        file: Value,
    },
}

#[derive(Serialize)]
pub struct SelectOption {
    label: String,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Emoji {
    Uploaded { id: String, name: String },
    Unicode { name: &'static str },
}

/// Markup that is to be shown as few texts as its nodes allow.
#[derive(Default)]
struct Texts {
    full: Vec<String>,
    last: String,
    nodes_in_last: usize,
}

pub fn container(screen: &Screen, language: Language, pictures: &Pictures) -> Component {
    let accent_color = match screen.tone {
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
        above.extend(
            std::mem::take(&mut texts)
                .into_components()
                .chain([Component::Gallery { r#type: GALLERY, items: json!([item]) }]),
        );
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
        .chain(screen.file.iter().map(|_| Component::File { r#type: FILE, file: media() }))
        .chain(screen.rows.iter().enumerate().map(|(index, each)| row(index, each, language, pictures)))
        .chain(small_print.into_components());
    Component::Container { r#type: CONTAINER, accent_color, components: parts.collect() }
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

    fn into_components(mut self) -> impl Iterator<Item = Component> {
        self.end_text();
        self.full.into_iter().filter(|markup| !markup.trim().is_empty()).map(|markup| text(markup.trim()))
    }
}

fn text(markup: &str) -> Component {
    Component::Text { r#type: TEXT, content: markup.to_owned() }
}

fn item(item: &Item<ControlId>, language: Language, pictures: &Pictures) -> Component {
    let components = vec![text(&pictures.text(&item.text.spans(language)))];
    Component::Section { r#type: SECTION, components, accessory: Box::new(button(&item.button, language, pictures)) }
}

fn row(index: usize, row: &Row<ControlId>, language: Language, pictures: &Pictures) -> Component {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(|each| button(each, language, pictures)).collect(),
        Row::Select(select) => vec![Component::Select {
            r#type: SELECT,
            custom_id: format!("list:{index}"),
            placeholder: select.placeholder.unstyled(language),
            options: select.choices.iter().map(|each| choice(each, language, pictures)).collect(),
        }],
    };
    Component::Row { r#type: ROW, components }
}

fn button(button: &Button<ControlId>, language: Language, pictures: &Pictures) -> Component {
    Component::Button {
        r#type: BUTTON,
        style: match button.style {
            Style::Primary => 1,
            Style::Plain => 2,
            Style::Success => 3,
            Style::Danger => 4,
        },
        custom_id: button.action.0.clone(),
        label: (!button.label.is_empty() && !button.hides_label).then(|| button.label.unstyled(language)),
        emoji: button.tile.map(|tile| emoji(tile, pictures)),
        disabled: !button.enabled,
    }
}

fn choice(choice: &Choice<ControlId>, language: Language, pictures: &Pictures) -> SelectOption {
    SelectOption {
        label: choice.label.unstyled(language),
        value: choice.action.0.clone(),
        description: choice.detail.as_ref().map(|detail| detail.unstyled(language)),
        emoji: choice.tile.map(|tile| emoji(tile, pictures)),
    }
}

fn emoji(tile: Tile, pictures: &Pictures) -> Emoji {
    match pictures.find(&tile) {
        Some((name, id)) => Emoji::Uploaded { id: id.to_string(), name },
        None => Emoji::Unicode { name: tile.emoji },
    }
}
