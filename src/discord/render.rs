//! Messages, suggestions and forms as the JSON that Discord takes.

use serde::Serialize;
use serde_json::{Value, json};

use super::layout::{Component, container};
use super::markup::Pictures;
use super::upload;
use crate::chat::{ControlId, Form, Language, Ping, Refusal, Screen, Span, Suggestion, Text, link};
use crate::say;

/// The flag of a message that only one person sees.
pub const PRIVATE: u64 = 1 << 6;
/// The flag of a message that is made of components alone. It cannot be taken off again.
const COMPONENTS_V2: u64 = 1 << 15;

const CONTENT_LENGTH: usize = 2000;
const CHOICE_LENGTH: usize = 100;
pub const MODAL_LABEL_LENGTH: usize = 45;

#[derive(Serialize)]
pub struct Body {
    #[serde(flatten)]
    pub fields: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<[Component; 1]>,
}

impl From<Value> for Body {
    fn from(fields: Value) -> Body {
        Body { fields, components: None }
    }
}

/// A new message, which pings nobody.
pub fn message(screen: &Screen, language: Language, pictures: &Pictures) -> Body {
    let files: Value = upload::name(screen).iter().map(|name| json!({ "id": "0", "filename": name })).collect();
    let fields = json!({ "flags": COMPONENTS_V2, "attachments": files, "allowed_mentions": { "parse": [] } });
    Body { fields, components: Some([container(screen, language, pictures)]) }
}

/// The same in place of any message. One from 0.1.0 has content and an embed, which must be cleared.
pub fn edit(screen: &Screen, language: Language, pictures: &Pictures) -> Body {
    let mut edit = message(screen, language, pictures);
    (edit.fields["content"], edit.fields["embeds"]) = (Value::Null, json!([]));
    edit
}

/// An edit whose only effect is that the message's menus forget what was picked.
pub fn no_change() -> Body {
    json!({ "allowed_mentions": { "parse": [] } }).into()
}

pub fn refusal(Refusal(reason): &Refusal, language: Language, pictures: &Pictures) -> Body {
    json!({ "content": clipped(&pictures.text(&reason.spans(language)), CONTENT_LENGTH), "allowed_mentions": { "parse": [] } }).into()
}

/// Notifies `people` and nobody else. It is plain content, because a phone's notification shows no components.
pub fn ping(Ping { about, people, text: news, link_label, language, .. }: &Ping) -> Body {
    let mentions = Text::join(people.iter().cloned().map(Span::Mention), " ");
    let link = link(*link_label, about.place, about.message);
    let users: Vec<String> = people.iter().map(|person| person.id.to_string()).collect();
    let content = Pictures::default().text(&say!("common-ping", mentions, news, link).spans(*language));
    json!({ "content": content, "allowed_mentions": { "parse": [], "users": users } }).into()
}

pub fn suggestions(suggestions: &[Suggestion], language: Language) -> Body {
    let choice = |suggestion: &Suggestion| json!({ "name": clipped(&suggestion.label.unstyled(language), CHOICE_LENGTH), "value": suggestion.value });
    json!({ "choices": suggestions.iter().map(choice).collect::<Value>() }).into()
}

pub fn modal(id: &ControlId, form: &Form, language: Language) -> Body {
    let rows = form.fields.iter().enumerate().map(|(index, field)| {
        let input = json!({
            "type": 4,
            "style": 1,
            "custom_id": index.to_string(),
            "label": clipped(&field.label.unstyled(language), MODAL_LABEL_LENGTH),
            "placeholder": field.placeholder.unstyled(language),
            "max_length": field.max_length,
            "required": !field.is_optional,
        });
        json!({ "type": 1, "components": [input] })
    });
    let title = clipped(&form.title.unstyled(language), MODAL_LABEL_LENGTH);
    json!({ "custom_id": id.0, "title": title, "components": rows.collect::<Vec<_>>() }).into()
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
