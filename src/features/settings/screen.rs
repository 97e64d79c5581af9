//! What `/settings` shows.

use crate::chat::{Button, Screen, Style, bold, code};
use crate::store::Pings;
use crate::text;

pub fn settings(chosen: Pings) -> Screen<Pings> {
    let state = match chosen {
        Pings::Channel => text!["Your pings come ", bold("in the game's channel"), "."],
        Pings::Dm => text![
            "Your pings come ",
            bold("by DM"),
            ". If Discord will not let Parlor DM you, they come in the game's channel."
        ],
        Pings::Off => {
            text!["Your pings are ", bold("off"), ". Clocks still run, so check ", code("/game list"), " now and then."]
        }
    };
    let button = |(pings, label): (Pings, &str)| {
        Button::new(label, pings).style(if pings == chosen { Style::Primary } else { Style::Plain })
    };
    Screen::new("Settings")
        .line("Parlor pings you when you are challenged, when a game starts, and when your turn is waiting.")
        .line(state)
        .buttons([(Pings::Channel, "Channel"), (Pings::Dm, "DM"), (Pings::Off, "Off")].map(button))
        .small_print("This holds in every server")
}
