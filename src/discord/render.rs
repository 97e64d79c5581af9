//! Screens and forms as the JSON that Discord takes.

use serde_json::{Value, json};

use super::markup::{Pictures, ZERO_WIDTH_SPACE, code_block};
use crate::chat::{
    Block, Button, Choice, ControlId, File, Form, Person, Ping, Refusal, Row, Screen, Span, Style, Suggestion, Text,
    Tile, Tone,
};
use crate::text;

/// The flag of a message that only one person sees.
pub const PRIVATE: u64 = 1 << 6;

const CONTENT_LENGTH: usize = 2000;
const CHOICE_LENGTH: usize = 100;
const FIELD_LENGTH: usize = 1024;
const MODAL_LABEL_LENGTH: usize = 45;

/// One embed and its controls, pinging nobody.
pub fn message(screen: &Screen, pictures: &Pictures) -> Value {
    let rows: Vec<Value> = screen.rows.iter().enumerate().map(|(index, each)| row(index, each, pictures)).collect();
    let mut message = json!({ "content": "", "allowed_mentions": { "parse": [] } });
    message["embeds"] = Value::Array(vec![embed(screen, pictures)]);
    message["components"] = Value::Array(rows);
    message
}

pub fn challenge(screen: &Screen, guest: &Person, pictures: &Pictures) -> Value {
    let mut message = message(screen, pictures);
    message["content"] = pictures.text(&Span::Mention(guest.clone()).into()).into();
    message["allowed_mentions"]["users"] = json!([guest.id.to_string()]);
    message
}

pub fn with_file(screen: &Screen, file: &File, pictures: &Pictures) -> Value {
    let mut message = message(screen, pictures);
    message["attachments"] = json!([{ "id": "0", "filename": file.name }]);
    message
}

pub fn refusal(Refusal(reason): &Refusal, pictures: &Pictures) -> Value {
    json!({ "content": clipped(&pictures.text(reason), CONTENT_LENGTH), "allowed_mentions": { "parse": [] } })
}

/// Notifies `people` and nobody else.
pub fn ping(Ping { about, people, text: news }: &Ping) -> Value {
    let mentions = Text::join(people.iter().cloned().map(Span::Mention), " ");
    let link = Span::Link { label: "Go to the board".to_owned(), place: about.place, message: about.message };
    let users: Vec<String> = people.iter().map(|person| person.id.to_string()).collect();
    let content = Pictures::default().text(&text![mentions, ": ", news.clone(), " ", link]);
    json!({ "content": content, "allowed_mentions": { "parse": [], "users": users } })
}

pub fn suggestions(suggestions: &[Suggestion]) -> Value {
    let choice = |suggestion: &Suggestion| json!({ "name": clipped(&suggestion.label, CHOICE_LENGTH), "value": suggestion.value });
    json!({ "choices": suggestions.iter().map(choice).collect::<Value>() })
}

pub fn modal(id: &ControlId, form: &Form) -> Value {
    // serenity loses the answers of Label components, so the inputs stand in rows.
    let rows = form.fields.iter().enumerate().map(|(index, field)| {
        let input = json!({
            "type": 4,
            "style": 1,
            "custom_id": index.to_string(),
            "label": clipped(&field.label, MODAL_LABEL_LENGTH),
            "placeholder": field.placeholder,
            "max_length": field.max_length,
        });
        json!({ "type": 1, "components": [input] })
    });
    let title = clipped(&form.title, MODAL_LABEL_LENGTH);
    json!({ "custom_id": id.0, "title": title, "components": rows.collect::<Vec<_>>() })
}

/// At most `limit` UTF-16 units, the strictest way that Discord may count.
fn clipped(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fitting = text.chars().take_while(|c| {
        used += c.len_utf16();
        used < limit
    });
    fitting.chain(['…']).collect()
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A board has the description to itself, because clients cut short a block rich in emoji.
fn embed(screen: &Screen, pictures: &Pictures) -> Value {
    let colour = match screen.tone {
        Tone::Neutral => 0x58_65_f2,
        Tone::Good => 0x2e_cc_71,
        Tone::Bad => 0xe7_4c_3c,
    };
    let blocks = screen.body.iter().map(|block| match block {
        Block::Line(text) | Block::Toned(_, text) => pictures.text(text),
        Block::Gap => String::new(),
        Block::Table(table) => code_block(&table.lines()),
    });
    let mut embed = json!({ "color": colour });
    if !screen.title.is_empty() {
        embed["title"] = screen.title.as_str().into();
    }
    match &screen.board {
        Some(board) => {
            embed["description"] = pictures.board(board).into();
            embed["fields"] = fields(blocks);
        }
        None if screen.body.is_empty() => {}
        None => embed["description"] = blocks.collect::<Vec<_>>().join("\n").trim().into(),
    }
    embed
}

fn fields(blocks: impl Iterator<Item = String>) -> Value {
    let mut values: Vec<String> = Vec::new();
    for block in blocks {
        match values.last_mut() {
            Some(value) if length(value) + length(&block) < FIELD_LENGTH => {
                value.push('\n');
                value.push_str(&block);
            }
            _ if block.is_empty() => {}
            _ => values.push(block),
        }
    }
    values.iter().map(|value| json!({ "name": ZERO_WIDTH_SPACE, "value": value.trim() })).collect()
}

fn row(index: usize, row: &Row<ControlId>, pictures: &Pictures) -> Value {
    let components: Vec<Value> = match row {
        Row::Buttons(buttons) => buttons.iter().map(|each| button(each, pictures)).collect(),
        Row::Select(select) => {
            let options: Vec<Value> = select.choices.iter().map(|each| choice(each, pictures)).collect();
            let id = format!("list:{index}");
            vec![json!({ "type": 3, "custom_id": id, "placeholder": select.placeholder, "options": options })]
        }
    };
    let mut row = json!({ "type": 1 });
    row["components"] = Value::Array(components);
    row
}

fn button(button: &Button<ControlId>, pictures: &Pictures) -> Value {
    let style = match button.style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    let mut json = json!({ "type": 2, "style": style, "custom_id": button.action.0 });
    if !button.label.is_empty() {
        json["label"] = button.label.as_str().into();
    }
    if !button.enabled {
        json["disabled"] = true.into();
    }
    with_emoji(json, button.tile, pictures)
}

fn choice(choice: &Choice<ControlId>, pictures: &Pictures) -> Value {
    let mut json = json!({ "label": choice.label, "value": choice.action.0 });
    if let Some(detail) = &choice.detail {
        json["description"] = detail.as_str().into();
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
