//! `/help`.

use std::sync::LazyLock;

use super::COMMANDS;
use super::desk::{Desk, Result};
use crate::chat::{Choice, Command, ControlId, Kind, Parameter, Request, Row, Screen, Text, code};
use crate::games::{self, GameKind};
use crate::pet;
use crate::session;
use crate::tabletop;
use crate::text;

pub const TOPIC: &str = "help";
pub const PLAY: &str = "play";

const MATCHES: &[&str] = &[
    "Name an opponent to challenge them, choose a computer level, or give neither and anyone may join. An invitation lasts 15 minutes, or 3 days if slow.",
    "Each move has a clock: blitz 30 seconds, live 5 minutes, slow 3 days. Running out loses. Parlor pings you first, except in blitz, and gives back any time that it was offline. Games alone or against the computer have no clock, and lapse after 30 idle days.",
    "Tap the board's buttons, or type /move. If the board is buried, /game show brings it back. A game left before each player has moved twice counts for nobody.",
    "Unrated games allow hints, and those without chance allow take-backs. After any game, Review names its turning point.",
];

const RATINGS: &[&str] = &[
    "Each server has a ladder for each game. Games between people are rated unless you choose rated:false or start from a position. A pair's first five games of each kind in a day (UTC) count.",
    "Ratings are Glicko-2 and start at 1500. A question mark means provisional: Parlor has seen too few of your games to be sure. With more than two players, each pair counts as a game.",
    "See /leaderboard and /stats. Games against the computer never touch the ladder.",
];

/// Each topic that is not a game: its name, title and paragraphs.
const GUIDES: &[(&str, &str, &[&str])] = &[
    ("matches", "Matches and clocks", MATCHES),
    ("ratings", "Ratings and leaderboards", RATINGS),
    (pet::NAME, "Pets", pet::GUIDE),
    ("roll", "Rolling dice", super::roll::HELP),
    ("board", "The tabletop", tabletop::GUIDE),
];

static TOPICS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let games = games::ALL.iter().map(|kind| kind.about.name);
    ["commands"].into_iter().chain(GUIDES.iter().map(|(name, ..)| *name)).chain(games).collect()
});

pub fn command() -> Command {
    let topic = Parameter::optional("topic", "A game's rules, or another topic", Kind::Choice(&TOPICS));
    Command::private("help", "Start a game, and see the commands and rules", [topic])
}

impl Desk {
    pub async fn help(&mut self, request: &Request, name: &str) -> Result<Screen> {
        let switched_off = match request.place.guild {
            Some(guild) => self.store.house_rules(guild).await?.switched_off,
            None => Vec::new(),
        };
        Ok(topic(name, &switched_off))
    }
}

/// The front page, for a name that is no topic. What is switched off keeps its rules, for games under way.
fn topic(name: &str, switched_off: &[String]) -> Screen {
    let is_on = |root: &str| !switched_off.iter().any(|off| off == root);
    let commands = COMMANDS.iter().filter(|command| is_on(command.root()));
    let screen = match (games::find(name), guide(name)) {
        (Some(kind), _) => session::rules(kind.about),
        (_, Some((title, paragraphs))) => Screen::new(title).paragraphs(paragraphs),
        _ if name == "commands" => Screen::new("Commands")
            .lines(commands.map(|command| text![code(format!("/{}", command.name)), " ", command.about])),
        _ => front_page(commands),
    };
    let play = |kind: &GameKind| {
        Choice::new(kind.about.title, ControlId(format!("{PLAY}:{}", kind.about.name))).tile(kind.about.icon)
    };
    let read = |name: &&str| {
        let other = || guide(name).map_or("Commands", |(title, _)| title).to_owned();
        let label = games::find(name).map_or_else(other, |kind| format!("{} rules", kind.about.title));
        Choice::new(label, ControlId(format!("{TOPIC}:{name}")))
    };
    screen
        .row(Row::select("Start a game", games::ALL.iter().filter(|kind| is_on(kind.about.name)).map(play)))
        .row(Row::select("Read about", TOPICS.iter().map(read)))
}

fn guide(name: &str) -> Option<(&'static str, &'static [&'static str])> {
    GUIDES.iter().find(|(guide, ..)| *guide == name).map(|&(_, title, paragraphs)| (title, paragraphs))
}

fn front_page<'a>(commands: impl Iterator<Item = &'a Command>) -> Screen {
    let (games, others): (Vec<_>, Vec<_>) = commands.partition(|command| games::find(command.name).is_some());
    let slashed = |command: &&Command| code(format!("/{}", command.root()));
    let line = |group: &[&Command]| match group {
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
