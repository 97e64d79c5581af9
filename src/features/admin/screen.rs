//! What `/admin` shows.

use super::control::Control;
use super::rules::Change;
use crate::chat::{
    Button, ChannelId, Choice, Language, LanguageSetting, Person, Row, Screen, Span, Style, Text, Time, choice, code,
};
use crate::features::scores::Scoreboard;
use crate::say;
use crate::store::ServerRules;

pub fn channels(rules: &ServerRules, here: ChannelId) -> Screen {
    let button = |label: Text, change: Change| Button::new(label, Control::Change(change).id());
    let toggle = match rules.channels.contains(&here) {
        true => button(say!("admin-remove-channel"), Change::RemoveChannel(here)),
        false => button(say!("admin-add-channel"), Change::AddChannel(here)).style(Style::Primary),
    };
    let everywhere =
        button(say!("admin-allow-everywhere"), Change::AllowEverywhere).enabled(!rules.channels.is_empty());
    let listed = Text::join(rules.channels.iter().copied().map(Span::Channel), ", ");
    let status = match rules.channels.is_empty() {
        true => say!("admin-every-channel"),
        false => say!("admin-only-channels", listed),
    };
    Screen::new(say!("admin-channels-title"))
        .line(status)
        .line(say!("admin-games-finish-in-place"))
        .buttons([toggle, everywhere])
}

pub fn switches(rules: &ServerRules, switches: &[&str]) -> Screen {
    let toggle = |&switch: &&str| {
        let (change, detail) = match rules.is_off(switch) {
            true => (Change::SwitchOn(switch.to_owned()), say!("admin-is-off")),
            false => (Change::SwitchOff(switch.to_owned()), say!("admin-is-on")),
        };
        Choice::new(choice(switch), Control::Change(change).id()).detail(detail)
    };
    let off = switches.iter().filter(|switch| rules.is_off(switch)).map(|switch| code(format!("/{switch}")));
    let off = Text::join(off, " ");
    Screen::new(say!("admin-switches-title"))
        .line(if off.is_empty() { say!("admin-all-on") } else { say!("admin-switched-off", commands = off) })
        .line(say!("admin-games-finish"))
        .row(Row::select(say!("admin-pick-switch"), switches.iter().map(toggle)))
}

pub fn confirm_reset(game: Option<Scoreboard>, player: Option<&Person>) -> Screen {
    let warning = match (player.map(|player| &player.name), game.and_then(Scoreboard::title)) {
        (Some(name), Some(game)) => say!("admin-reset-player-in-game", name, game),
        (Some(name), None) => say!("admin-reset-player", name),
        (None, Some(game)) => say!("admin-reset-game", game),
        (None, None) => say!("admin-reset-all"),
    };
    let confirm = Control::ResetScores(game.map(|it| it.key().0.to_owned()), player.map(|player| player.id)).id();
    Screen::new(say!("admin-reset-title"))
        .line(warning)
        .buttons([Button::new(say!("common-confirm"), confirm).style(Style::Danger)])
}

pub fn scores_reset() -> Screen {
    Screen::new(say!("admin-reset-done-title")).line(say!("admin-reset-done"))
}

pub fn language(chosen: Option<Language>, of_locale: Language) -> Screen {
    let status = match chosen {
        Some(language) => say!("admin-language-chosen", language = language.name()),
        None => say!("admin-language-automatic", language = of_locale.name()),
    };
    let choices = LanguageSetting::all().map(|setting| Choice::new(setting, Control::Language(setting).id()));
    Screen::new(say!("admin-language-title"))
        .line(status)
        .line(say!("admin-language-reach"))
        .row(Row::select(say!("common-pick-language"), choices))
}

/// Given where and when the next one is due.
pub fn daily_post(next: Option<(ChannelId, Time)>) -> Screen {
    let screen = Screen::new(say!("admin-daily-title"));
    match next {
        Some((channel, next)) => {
            screen.line(say!("admin-daily-on", channel = Span::Channel(channel), next)).line(say!("admin-daily-needs"))
        }
        None => screen.line(say!("admin-daily-off")),
    }
}
