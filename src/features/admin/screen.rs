//! What `/admin` shows.

use super::control::Control;
use super::rules::Change;
use crate::chat::{Button, ChannelId, Choice, Person, Row, Screen, Span, Style, Text, code};
use crate::games::GameKind;
use crate::store::ServerRules;
use crate::text;

pub fn channels(rules: &ServerRules, here: ChannelId) -> Screen {
    let button = |label: &str, change: Change| Button::new(label, Control::Change(change).id());
    let toggle = match rules.channels.contains(&here) {
        true => button("Remove this channel", Change::RemoveChannel(here)),
        false => button("Add this channel", Change::AddChannel(here)).style(Style::Primary),
    };
    let everywhere = button("Allow everywhere", Change::AllowEverywhere).enabled(!rules.channels.is_empty());
    let listed = Text::join(rules.channels.iter().copied().map(Span::Channel), ", ");
    let status = match rules.channels.is_empty() {
        true => "Parlor works in every channel. Add one to confine it.".into(),
        false => text!["Parlor works only in these channels and their threads: ", listed],
    };
    Screen::new("Channels")
        .line(status)
        .line("Games already under way can be finished where they are.")
        .buttons([toggle, everywhere])
}

pub fn switches(rules: &ServerRules, switches: &[&str]) -> Screen {
    let choice = |&switch: &&str| {
        let (change, detail) = match rules.is_off(switch) {
            true => (Change::SwitchOn(switch.to_owned()), "Off: switch it on"),
            false => (Change::SwitchOff(switch.to_owned()), "On: switch it off"),
        };
        Choice::new(switch, Control::Change(change).id()).detail(detail)
    };
    let off = switches.iter().filter(|switch| rules.is_off(switch)).map(|switch| code(format!("/{switch}")));
    let off = Text::join(off, " ");
    Screen::new("Games")
        .line(if off.is_empty() { "Everything is on.".into() } else { text!["Switched off: ", off] })
        .line("Games already under way can be finished.")
        .row(Row::select("Switch off or on", switches.iter().map(choice)))
}

pub fn confirm_reset(game: Option<&'static GameKind>, player: Option<&Person>) -> Screen {
    let whose = player.map_or("everybody".into(), |player| Text::from(&player.name));
    let which = game.map_or("every game".into(), |kind| Text::from(kind.about.title));
    let confirm = Control::ResetScores(game, player.map(|player| player.id)).id();
    Screen::new("Reset scores?")
        .line(text![
            "This clears ",
            whose,
            "'s ratings and records in ",
            which,
            " in this server. It cannot be undone."
        ])
        .buttons([Button::new("Confirm", confirm).style(Style::Danger)])
}

pub fn scores_reset() -> Screen {
    Screen::new("Scores reset").line("Those scores have been reset.")
}
