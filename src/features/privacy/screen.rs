//! What `/privacy` shows.

use crate::chat::{Button, ControlId, Screen, Style};

pub fn exported() -> Screen {
    Screen::new("Your data").line("This is everything that Parlor stores about you, table by table.")
}

pub fn confirm_erasure(confirm: ControlId) -> Screen {
    let warning = "This resigns your open games, and erases your name, results, ratings and pet in every server. \
                   Your opponents keep their own results. It cannot be undone.";
    Screen::new("Erase your data?").line(warning).buttons([Button::new("Confirm", confirm).style(Style::Danger)])
}

pub fn erased() -> Screen {
    Screen::new("Erased").line("Parlor now stores nothing about you. Playing again starts afresh.")
}
