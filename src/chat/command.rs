//! A slash command's one declaration, and the arguments given to it.

use std::collections::BTreeMap;

use super::{ChannelId, Key, Person, Refusal, Text, choice, grouped};
use crate::say;

#[derive(Clone, Debug)]
pub struct SlashCommand {
    /// With its subcommand, if any: "pet adopt".
    pub name: &'static str,
    pub about: Key,
    /// Describes the word after the slash. It differs from `about` only for a subcommand.
    pub root_about: Key,
    pub parameters: Vec<Parameter>,
    /// Whether only the caller sees the reply. Deferring a slow reply fixes this before the reply is known.
    pub private: bool,
    /// Offered only in servers, to members with Manage Server.
    pub for_managers: bool,
    /// In a terminal, a line that is neither a command nor a control's label goes to this command's first option.
    pub takes_bare_lines: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub about: Key,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Text of at most this many characters.
    Text(usize),
    /// The same, with suggestions while it is typed.
    Suggested(usize),
    Choice(&'static [&'static str]),
    Integer {
        min: i64,
        max: i64,
    },
    Flag,
    User,
    Channel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(Person),
    Channel(ChannelId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments(pub BTreeMap<String, Value>);

impl SlashCommand {
    pub fn public(name: &'static str, about: Key, parameters: impl Into<Vec<Parameter>>) -> Self {
        SlashCommand {
            name,
            about,
            root_about: about,
            parameters: parameters.into(),
            private: false,
            for_managers: false,
            takes_bare_lines: false,
        }
    }

    pub fn private(name: &'static str, about: Key, parameters: impl Into<Vec<Parameter>>) -> Self {
        SlashCommand { private: true, ..SlashCommand::public(name, about, parameters) }
    }

    /// The word after the slash.
    pub fn root(&self) -> &'static str {
        self.name.split_once(' ').map_or(self.name, |(root, _)| root)
    }

    /// A public command becomes private by a flag of that name.
    pub fn is_private(&self, arguments: &Arguments) -> bool {
        self.private || arguments.flag("private") == Some(true)
    }

    /// Checks arguments against this declaration, which a terminal or an out-of-date client may not have done.
    pub fn check(&self, arguments: &Arguments) -> Result<(), Refusal> {
        let command = self.name;
        let is_declared = |name: &&String| self.parameters.iter().any(|known| known.name == *name);
        if let Some(name) = arguments.0.keys().find(|name| !is_declared(name)) {
            return Err(Refusal::new(say!("common-no-such-option", command, option = name)));
        }
        self.parameters.iter().try_for_each(|parameter| match arguments.0.get(parameter.name) {
            None if parameter.required => Err(parameter.refusal()),
            Some(value) if !parameter.kind.accepts(value) => Err(parameter.refusal()),
            _ => Ok(()),
        })
    }
}

impl Parameter {
    pub const fn required(name: &'static str, about: Key, kind: Kind) -> Self {
        Parameter { name, about, kind, required: true }
    }

    pub const fn optional(name: &'static str, about: Key, kind: Kind) -> Self {
        Parameter { name, about, kind, required: false }
    }

    fn refusal(&self) -> Refusal {
        let option = self.name;
        Refusal::new(match self.kind {
            Kind::Text(limit) | Kind::Suggested(limit) => say!("common-needs-text", option, limit),
            Kind::Choice(choices) => {
                say!("common-needs-choice", option, choices = Text::join(choices.iter().copied().map(choice), ", "))
            }
            Kind::Integer { min, max } => say!("common-needs-number", option, min = grouped(min), max = grouped(max)),
            Kind::Flag => say!("common-needs-flag", option),
            Kind::User => say!("common-needs-user", option),
            Kind::Channel => say!("common-needs-channel", option),
        })
    }
}

impl Kind {
    /// For choices that come from a list. Commands are declared once, so the few bytes are never freed.
    pub fn choice(choices: impl IntoIterator<Item = &'static str>) -> Kind {
        Kind::Choice(Vec::from_iter(choices).leak())
    }

    fn accepts(self, value: &Value) -> bool {
        match (self, value) {
            (Kind::Text(limit) | Kind::Suggested(limit), Value::Text(text)) => text.chars().count() <= limit,
            (Kind::Choice(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (Kind::Integer { min, max }, Value::Integer(number)) => (min..=max).contains(number),
            (Kind::Flag, Value::Flag(_)) | (Kind::User, Value::User(_)) | (Kind::Channel, Value::Channel(_)) => true,
            _ => false,
        }
    }
}

impl Arguments {
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        match self.0.get(name)? {
            Value::Integer(number) => Some(*number),
            _ => None,
        }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.0.get(name)? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub fn user(&self, name: &str) -> Option<&Person> {
        match self.0.get(name)? {
            Value::User(person) => Some(person),
            _ => None,
        }
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        match self.0.get(name)? {
            Value::Channel(channel) => Some(*channel),
            _ => None,
        }
    }
}
