//! What `/settings` shows.

use super::control::Control;
use crate::chat::{Button, Choice, Language, LanguageSetting, Row, Screen, Style, Text};
use crate::say;
use crate::store::Pings;

pub fn settings(pings: Pings, language: Option<Language>, of_client: Language) -> Screen<Control> {
    let where_pings_come = match pings {
        Pings::Channel => say!("settings-pings-in-channel"),
        Pings::Dm => say!("settings-pings-by-dm"),
        Pings::Off => say!("settings-pings-off"),
    };
    let which_language = match language {
        Some(language) => say!("settings-language-chosen", language = language.name()),
        None => say!("settings-language-automatic", language = of_client.name()),
    };
    let button = |label: Text, own: Pings| {
        Button::new(label, Control::Pings(own)).style(if own == pings { Style::Primary } else { Style::Plain })
    };
    let languages = LanguageSetting::all().map(|setting| Choice::new(setting, Control::Language(setting)));
    Screen::new(say!("settings-title"))
        .line(say!("settings-about-pings"))
        .line(where_pings_come)
        .line(which_language)
        .buttons([
            button(say!("settings-channel"), Pings::Channel),
            button(say!("settings-dm"), Pings::Dm),
            button(say!("settings-off"), Pings::Off),
        ])
        .row(Row::select(say!("common-pick-language"), languages))
        .small_print(say!("settings-everywhere"))
}
