//! The pages that matches add to `/help`.

use crate::chat::{Screen, code};
use crate::games::{self, About, GameKind};
use crate::host::Topic;
use crate::text;

const MATCHES: &[&str] = &[
    "Name an opponent to challenge them, choose a computer level, or give neither and anyone may join. An invitation lasts 15 minutes, or 3 days if slow.",
    "Each move has a clock: blitz 30 seconds, live 5 minutes, slow 3 days. Running out loses. Parlor pings you first, except in blitz, and gives back any time that it was offline.",
    "Board games also have Fischer clocks: 3+2, 5+3, 10+5 and 15+10 give each player that many minutes for the whole game, and add that many seconds for each move. Without one, a game alone or against the computer has no clock, and lapses after 30 idle days.",
    "/lobby lists this server's open seats and live games, to join or watch. /settings sends your pings by DM, or turns them off.",
    "Between people, a chess or checkers board faces whoever is to move. Flip gives you a view of your own, where you can also ask to fix the board; board:fixed does that from the start.",
    "Tap the board's buttons, or type /move. If the board is buried, /game show brings it back. A game left before each player has moved twice counts for nobody.",
    "Unrated games allow hints, and those without chance allow take-backs. After any game, Review names its turning point.",
];

const RATINGS: &[&str] = &[
    "Each server has a ladder for each game. Games between people are rated unless you choose rated:false or start from a position. A pair's first five games of each kind in a day (UTC) count.",
    "Ratings are Glicko-2 and start at 1500. A question mark means provisional: Parlor has seen too few of your games to be sure. With more than two players, each pair counts as a game.",
    "See /leaderboard and /stats. Games against the computer never touch the ladder.",
];

pub fn topics() -> Vec<Topic> {
    let game = |kind: &GameKind| Topic {
        name: kind.about.name,
        label: format!("{} rules", kind.about.title),
        screen: rules(kind.about),
    };
    let guides = [
        Topic::new("matches", "Matches and clocks", MATCHES),
        Topic::new("ratings", "Ratings and leaderboards", RATINGS),
    ];
    guides.into_iter().chain(games::ALL.iter().map(game)).collect()
}

pub fn rules(about: &About) -> Screen {
    let command = text!["Play with ", code(format!("/{}", about.name)), "."];
    Screen::new(format!("{} · rules", about.title)).paragraphs(about.rules).gap().line(command)
}
