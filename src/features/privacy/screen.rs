//! What `/privacy` shows.

use crate::chat::{Button, ControlId, Refusal, Screen, Style, Text, code};
use crate::say;

pub fn exported(contact: Option<&str>) -> Screen {
    Screen::new(say!("privacy-export-title")).line(say!("privacy-export")).line(questions(contact))
}

pub fn too_large(contact: Option<&str>) -> Refusal {
    Refusal(match contact {
        Some(contact) => say!("privacy-too-large-with-contact", contact = code(contact)),
        None => say!("privacy-too-large"),
    })
}

pub fn confirm_erasure(confirm: ControlId, contact: Option<&str>) -> Screen {
    Screen::new(say!("privacy-erase-title"))
        .line(say!("privacy-erase-warning"))
        .line(questions(contact))
        .buttons([Button::new(say!("common-confirm"), confirm).style(Style::Danger)])
}

pub fn erased() -> Screen {
    Screen::new(say!("privacy-erased-title")).line(say!("privacy-erased"))
}

fn questions(contact: Option<&str>) -> Option<Text> {
    contact.map(|contact| say!("privacy-contact", contact = code(contact)))
}
