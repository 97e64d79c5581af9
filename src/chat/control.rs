//! Buttons, lists and forms, each carrying the action that it stands for.

use std::fmt;

use super::{Text, Tile};

/// An action as it is written in a button or a menu: words joined by colons, the first naming the feature.
/// It comes back as input, from any release, so nothing in it is trusted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ControlId(pub String);

impl fmt::Display for ControlId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row<A> {
    Buttons(Vec<Button<A>>),
    Select(Select<A>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button<A> {
    pub label: Text,
    pub tile: Option<Tile>,
    /// Where its tile is drawn, its label is not.
    pub hides_label: bool,
    pub style: Style,
    pub enabled: bool,
    pub action: A,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

/// A list to pick one choice from. Picking is the same as pressing a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Select<A> {
    pub placeholder: Text,
    pub choices: Vec<Choice<A>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice<A> {
    pub label: Text,
    pub detail: Option<Text>,
    pub tile: Option<Tile>,
    pub action: A,
}

/// Questions answered by typing. The answers come back in order, with the control that opened it.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: Text,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub label: Text,
    pub placeholder: Text,
    pub max_length: usize,
    /// If it is left blank, its answer is empty.
    pub is_optional: bool,
}

impl Form {
    pub fn texts(&self) -> Vec<&Text> {
        self.fields.iter().flat_map(|field| [&field.label, &field.placeholder]).chain([&self.title]).collect()
    }
}

impl Field {
    pub fn new(label: impl Into<Text>, placeholder: impl Into<Text>, max_length: usize) -> Field {
        Field { label: label.into(), placeholder: placeholder.into(), max_length, is_optional: false }
    }

    pub fn optional(self) -> Field {
        Field { is_optional: true, ..self }
    }
}

impl<A> Button<A> {
    pub fn new(label: impl Into<Text>, action: A) -> Self {
        Button { label: label.into(), tile: None, hides_label: false, style: Style::Plain, enabled: true, action }
    }

    pub fn tile(self, tile: Tile) -> Self {
        Button { tile: Some(tile), ..self }
    }

    pub fn tile_alone(self, tile: Tile) -> Self {
        Button { hides_label: true, ..self.tile(tile) }
    }

    pub fn style(self, style: Style) -> Self {
        Button { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }

    pub(super) fn control(&self) -> Option<(&Text, &A)> {
        self.enabled.then_some((&self.label, &self.action))
    }

    pub(super) fn map<B>(self, convert: &impl Fn(A) -> B) -> Button<B> {
        let Button { label, tile, hides_label, style, enabled, action } = self;
        Button { label, tile, hides_label, style, enabled, action: convert(action) }
    }
}

impl<A> Choice<A> {
    pub fn new(label: impl Into<Text>, action: A) -> Self {
        Choice { label: label.into(), detail: None, tile: None, action }
    }

    pub fn detail(self, detail: impl Into<Text>) -> Self {
        Choice { detail: Some(detail.into()), ..self }
    }

    pub fn tile(self, tile: Tile) -> Self {
        Choice { tile: Some(tile), ..self }
    }
}

impl<A> Row<A> {
    pub fn select(placeholder: impl Into<Text>, choices: impl IntoIterator<Item = Choice<A>>) -> Self {
        Row::Select(Select { placeholder: placeholder.into(), choices: choices.into_iter().collect() })
    }

    pub(super) fn controls(&self) -> Vec<(&Text, &A)> {
        match self {
            Row::Buttons(buttons) => buttons.iter().filter_map(Button::control).collect(),
            Row::Select(select) => select.choices.iter().map(|choice| (&choice.label, &choice.action)).collect(),
        }
    }

    pub(super) fn map<B>(self, convert: &impl Fn(A) -> B) -> Row<B> {
        match self {
            Row::Buttons(buttons) => Row::Buttons(buttons.into_iter().map(|button| button.map(convert)).collect()),
            Row::Select(Select { placeholder, choices }) => {
                let choice =
                    |Choice { label, detail, tile, action }| Choice { label, detail, tile, action: convert(action) };
                Row::select(placeholder, choices.into_iter().map(choice))
            }
        }
    }
}
