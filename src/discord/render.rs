//! Messages, suggestions and forms as the JSON that Discord takes.

use serde_json::{Value, json};

use super::layout::container;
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

/// A new message, which pings nobody.
pub fn message(screen: &Screen, language: Language, pictures: &Pictures) -> Value {
    let files: Value = upload::name(screen).iter().map(|name| json!({ "id": "0", "filename": name })).collect();
    let mut message = json!({ "flags": COMPONENTS_V2, "attachments": files, "allowed_mentions": { "parse": [] } });
    message["components"] = Value::Array(vec![container(screen, language, pictures)]);
    message
}

/// The same in place of any message. One from 0.1.0 has content and an embed, which must be cleared.
pub fn edit(screen: &Screen, language: Language, pictures: &Pictures) -> Value {
    let mut edit = message(screen, language, pictures);
    (edit["content"], edit["embeds"]) = (Value::Null, json!([]));
    edit
}

/// An edit whose only effect is that the message's menus forget what was picked.
pub fn no_change() -> Value {
    json!({ "allowed_mentions": { "parse": [] } })
}

pub fn refusal(Refusal(reason): &Refusal, language: Language, pictures: &Pictures) -> Value {
    json!({ "content": clipped(&pictures.text(&reason.spans(language)), CONTENT_LENGTH), "allowed_mentions": { "parse": [] } })
}

/// Notifies `people` and nobody else. It is plain content, because a phone's notification shows no components.
pub fn ping(Ping { about, people, text: news, link_label, language, .. }: &Ping) -> Value {
    let mentions = Text::join(people.iter().cloned().map(Span::Mention), " ");
    let link = link(*link_label, about.place, about.message);
    let users: Vec<String> = people.iter().map(|person| person.id.to_string()).collect();
    let content = Pictures::default().text(&say!("common-ping", mentions, news, link).spans(*language));
    json!({ "content": content, "allowed_mentions": { "parse": [], "users": users } })
}

pub fn suggestions(suggestions: &[Suggestion], language: Language) -> Value {
    let choice = |suggestion: &Suggestion| json!({ "name": clipped(&suggestion.label.unstyled(language), CHOICE_LENGTH), "value": suggestion.value });
    json!({ "choices": suggestions.iter().map(choice).collect::<Value>() })
}

pub fn modal(id: &ControlId, form: &Form, language: Language) -> Value {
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
