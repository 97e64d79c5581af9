//! The pages of `/help`.

use super::control::Control;
use crate::chat::{Choice, Row, Screen, SlashCommand, Text, code};
use crate::games::{self, GameKind};
use crate::host::Topic;
use crate::text;

/// The topic that lists every command.
pub const COMMANDS: &str = "commands";

/// The front page, for a name that is no topic.
pub fn page(name: &str, commands: &[&SlashCommand], topics: &[&Topic], contact: Option<&str>) -> Screen {
    let listed = |command: &&SlashCommand| text![code(format!("/{}", command.name)), " ", command.about];
    let screen = match topics.iter().find(|topic| topic.name == name) {
        Some(topic) => topic.screen.clone(),
        None if name == COMMANDS => Screen::new("Commands").lines(commands.iter().map(listed)),
        None => front_page(commands).line(contact.map(|contact| text!["Reach whoever runs this bot: ", code(contact)])),
    };
    let play = |kind: &'static GameKind| Choice::new(kind.about.title, Control::Play(kind).id()).tile(kind.about.icon);
    let read = |label: &str, name: &str| Choice::new(label, Control::Read(name.to_owned()).id());
    let topics = topics.iter().map(|topic| read(&topic.label, topic.name));
    screen
        .row(Row::select("Start a game", commands.iter().filter_map(|command| games::find(command.name)).map(play)))
        .row(Row::select("Read about", [read("Commands", COMMANDS)].into_iter().chain(topics)))
}

fn front_page(commands: &[&SlashCommand]) -> Screen {
    let (games, others): (Vec<_>, Vec<_>) =
        commands.iter().copied().partition(|command| games::find(command.name).is_some());
    let slashed = |command: &&SlashCommand| code(format!("/{}", command.root()));
    let line = |group: &[&SlashCommand]| match group {
        [only] => text![slashed(only), " ", only.about],
        _ => {
            let verbs = group.iter().filter_map(|command| command.name.split_once(' ')).map(|(_, verb)| verb);
            text![group.first().map(slashed), " ", Text::join(verbs, ", ")]
        }
    };
    let opening = match games[..] {
        [] => Screen::new("Parlor").line("Every game is switched off in this server."),
        _ => Screen::new("Parlor")
            .line("Pick a game below. Or use its command, to name an opponent or a computer level:")
            .line(Text::join(games.iter().map(slashed), " ")),
    };
    opening.gap().lines(others.chunk_by(|one, next| one.root() == next.root()).map(line))
}
