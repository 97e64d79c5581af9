//! Each game's own command, `/lobby`, `/move` and `/game`.

use super::lobby;
use super::rules::{MOVE_LENGTH, Proposal};
use crate::chat::{Kind, Parameter, SlashCommand};
use crate::games::{self, GameKind, Level, TimeControl};

#[derive(Clone, Copy)]
pub enum Command {
    NewGame(&'static GameKind),
    Lobby,
    Move,
    List,
    Show,
    Resign,
    Offer(Proposal),
    Hint,
    History,
    Review,
    End,
}

const GAME: Parameter =
    Parameter::optional("game", "The game's code; needed only if you have several here", Kind::Suggested(100));

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    let mv = Parameter::required("move", "Your move", Kind::Suggested(MOVE_LENGTH));
    let past = Parameter { about: "A finished game's code", ..GAME };
    let any = Parameter::required("game", "The game's code", GAME.kind);
    let others = [
        (
            Command::Lobby,
            SlashCommand::private(lobby::NAME, "Join an open seat, or watch a live game in this server", []),
        ),
        (
            Command::Move,
            SlashCommand {
                takes_bare_lines: true,
                ..SlashCommand::public("move", "Make a move by typing it", [mv, GAME])
            },
        ),
        (Command::List, SlashCommand::private("game list", "List your games in this server, your turn first", [])),
        (Command::Show, SlashCommand::public("game show", "Post a game's board afresh", [GAME])),
        (Command::Resign, SlashCommand::private("game resign", "Resign a game", [GAME])),
        (Command::Offer(Proposal::Draw), SlashCommand::public("game draw", "Offer a draw, or accept one", [GAME])),
        (
            Command::Offer(Proposal::Undo),
            SlashCommand::public("game undo", "Ask to take back your last move in an unrated game", [GAME]),
        ),
        (Command::Hint, SlashCommand::private("game hint", "Get a suggested move in an unrated game", [GAME])),
        (
            Command::History,
            SlashCommand::private("game history", "Step through your finished games, and get their records", [past]),
        ),
        (Command::Review, SlashCommand::private("game review", "Find the turning point of a finished game", [past])),
        (Command::End, SlashCommand::private("game end", "End any game, for moderators", [any])),
    ];
    games::ALL.iter().map(|kind| (Command::NewGame(kind), new_game(kind.about))).chain(others).collect()
}

fn new_game(about: &games::About) -> SlashCommand {
    let shared = match_options(about).into_iter().filter(|_| about.has_opponents());
    SlashCommand::public(about.name, about.summary, shared.chain(about.options.iter().copied()).collect::<Vec<_>>())
}

fn match_options(about: &games::About) -> [Parameter; 5] {
    let (clocks, fischer): (_, &[TimeControl]) = match about.has_fischer_clocks {
        true => (
            "A move in 30 s (blitz), 5 min (live, default) or 3 days (slow); or minutes in all + seconds a move",
            &TimeControl::FISCHER,
        ),
        false => ("Time for a move: blitz 30 seconds, live 5 minutes (default), slow 3 days", &[]),
    };
    [
        Parameter::optional("opponent", "Whom to challenge; without this, anyone may join", Kind::User),
        Parameter::optional("computer", "Play the computer at this level", Kind::Choice(Level::NAMES)),
        Parameter::optional(
            "clock",
            clocks,
            Kind::choice(TimeControl::PER_MOVE.iter().chain(fischer).map(|control| control.name())),
        ),
        Parameter::optional("first", "Who moves first (default: random)", Kind::Choice(&["random", "me", "them"])),
        Parameter::optional("rated", "Whether it counts on this server's leaderboard (default: true)", Kind::Flag),
    ]
}
