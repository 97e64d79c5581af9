//! `/help`.

use std::sync::LazyLock;

use super::COMMANDS;
use crate::chat::{Choice, Command, ControlId, Kind, Parameter, Row, Screen, Text, code};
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

/// The front page, for a name that is no topic.
pub fn topic(name: &str) -> Screen {
    let screen = match (games::find(name), guide(name)) {
        (Some(kind), _) => session::rules(kind.about),
        (_, Some((title, paragraphs))) => Screen::new(title).paragraphs(paragraphs),
        _ if name == "commands" => Screen::new("Commands")
            .lines(COMMANDS.iter().map(|command| text![code(format!("/{}", command.name)), " ", command.about])),
        _ => front_page(),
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
        .row(Row::select("Start a game", games::ALL.iter().map(play)))
        .row(Row::select("Read about", TOPICS.iter().map(read)))
}

fn guide(name: &str) -> Option<(&'static str, &'static [&'static str])> {
    GUIDES.iter().find(|(guide, ..)| *guide == name).map(|&(_, title, paragraphs)| (title, paragraphs))
}

fn front_page() -> Screen {
    let (games, others): (Vec<_>, Vec<_>) = COMMANDS.iter().partition(|command| games::find(command.name).is_some());
    let slashed = |command: &&Command| code(format!("/{}", command.root()));
    let line = |group: &[&Command]| match group {
        [only] => text![slashed(only), " ", only.about],
        _ => {
            let verbs = group.iter().filter_map(|command| command.name.split_once(' ')).map(|(_, verb)| verb);
            text![group.first().map(slashed), " ", Text::join(verbs, ", ")]
        }
    };
    Screen::new("Parlor")
        .line("Pick a game below. Or use its command, to name an opponent or a computer level:")
        .line(Text::join(games.iter().map(slashed), " "))
        .gap()
        .lines(others.chunk_by(|one, next| one.root() == next.root()).map(line))
}
