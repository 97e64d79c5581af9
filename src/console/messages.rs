//! The room's recent messages, and finding a control on them by its label.

use super::render::button_names;
use crate::chat::{ChannelId, ControlId, Language, MessageId, Row, Screen, UserId, folded};

const KEPT: usize = 100;

/// Oldest first, by when each was last shown.
#[derive(Default)]
pub struct Messages(Vec<Message>);

pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub only_for: Option<UserId>,
    /// It changed while somebody else was at the keyboard.
    pub is_unseen: bool,
    pub screen: Screen,
}

impl Messages {
    pub fn add(&mut self, message: Message) {
        self.0.push(message);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn remove(&mut self, id: Option<MessageId>) {
        self.0.retain(|message| Some(message.id) != id);
    }

    pub fn find(&self, id: MessageId) -> Option<&Message> {
        self.0.iter().find(|message| message.id == id)
    }

    pub fn take_unseen(&mut self, user: UserId) -> Vec<Screen> {
        let own = self.0.iter_mut().filter(|message| message.only_for == Some(user));
        own.filter_map(|message| std::mem::take(&mut message.is_unseen).then(|| message.screen.clone())).collect()
    }

    /// Those on the newest message that has controls.
    pub fn newest_labels(&self, channel: ChannelId, user: UserId) -> Vec<String> {
        let mut each = self.visible(channel, user).map(|message| controls(&message.screen, message.language()));
        each.find(|controls| !controls.is_empty()).into_iter().flatten().map(|(label, _)| label).collect()
    }

    /// A label comes from the newest message that has it. A number that is not on the newest
    /// public message is a move, rather than a press of some older game's button.
    pub fn find_control(&self, words: &str, channel: ChannelId, user: UserId) -> Option<(ControlId, MessageId)> {
        let label = folded(words.trim_start_matches('[').trim_end_matches(']'));
        let is_number = label.starts_with(|c: char| c.is_ascii_digit());
        for message in self.visible(channel, user) {
            // The English labels work too, as the English commands do.
            let controls = [message.language(), Language::ENGLISH].map(|it| controls(&message.screen, it)).concat();
            let exact = controls.iter().find(|(name, _)| name == words);
            if let Some(&(_, id)) = exact.or(controls.iter().find(|(name, _)| folded(name) == label)) {
                return Some((id.clone(), message.id));
            }
            if is_number && message.only_for.is_none() && !message.screen.rows.is_empty() {
                break;
            }
        }
        None
    }

    /// Newest first.
    fn visible(&self, channel: ChannelId, user: UserId) -> impl Iterator<Item = &Message> {
        let in_channel = self.0.iter().rev().filter(move |message| message.channel == channel);
        in_channel.filter(move |message| message.only_for.is_none_or(|reader| reader == user))
    }
}

impl Message {
    fn language(&self) -> Language {
        self.screen.language.unwrap_or_default()
    }
}

fn controls(screen: &Screen, language: Language) -> Vec<(String, &ControlId)> {
    let buttons = button_names(screen, language).zip(screen.all_buttons()).filter(|(_, button)| button.enabled);
    let choices = screen.rows.iter().flat_map(|row| match row {
        Row::Select(select) => &select.choices[..],
        Row::Buttons(_) => &[],
    });
    let choices = choices.map(|choice| (choice.label.unstyled(language), &choice.action));
    buttons.map(|(name, button)| (name, &button.action)).chain(choices).collect()
}
