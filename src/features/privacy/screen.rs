//! What `/privacy` shows.

use crate::chat::{Button, ControlId, Refusal, Screen, Style, Text, code};
use crate::text;

pub fn exported(contact: Option<&str>) -> Screen {
    Screen::new("Your data")
        .line("This is everything that Parlor stores about you, table by table.")
        .line(questions(contact))
}

pub fn too_large(contact: Option<&str>) -> Refusal {
    let reason = "Your data is over 9 MiB, which is too much to attach. Ask whoever runs this bot for a copy";
    Refusal(text![reason, contact.map(|contact| text![": ", code(contact)]), "."])
}

pub fn confirm_erasure(confirm: ControlId, contact: Option<&str>) -> Screen {
    let warning = "This resigns your open games, and erases your name, results, ratings and pet in every server. \
                   Your opponents keep their own results. It cannot be undone.";
    Screen::new("Erase your data?")
        .line(warning)
        .line(questions(contact))
        .buttons([Button::new("Confirm", confirm).style(Style::Danger)])
}

pub fn erased() -> Screen {
    Screen::new("Erased").line("Parlor now stores nothing about you. Playing again starts afresh.")
}

fn questions(contact: Option<&str>) -> Option<Text> {
    contact.map(|contact| text!["For questions or corrections, reach whoever runs this bot: ", code(contact)])
}
