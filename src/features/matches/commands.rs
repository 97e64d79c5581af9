//! Each game's own command, `/lobby`, `/move` and `/game`.

use super::lobby;
use super::rules::{MOVE_LENGTH, Proposal};
use crate::chat::{Kind, Parameter, SlashCommand};
use crate::games::{self, GameKind, Level, TimeControl};
use crate::key;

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

const GAME: Parameter = Parameter::optional("game", key!("command-game-code-if-several"), Kind::Suggested(100));

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    let mv = Parameter::required("move", key!("command-move-move"), Kind::Suggested(MOVE_LENGTH));
    let past = Parameter { about: key!("command-game-finished-code"), ..GAME };
    let any = Parameter::required("game", key!("command-game-code"), GAME.kind);
    let others = [
        (Command::Lobby, SlashCommand::private(lobby::NAME, key!("command-lobby"), [])),
        (
            Command::Move,
            SlashCommand { takes_bare_lines: true, ..SlashCommand::public("move", key!("command-move"), [mv, GAME]) },
        ),
        (Command::List, SlashCommand::private("game list", key!("command-game-list"), [])),
        (Command::Show, SlashCommand::public("game show", key!("command-game-show"), [GAME])),
        (Command::Resign, SlashCommand::private("game resign", key!("command-game-resign"), [GAME])),
        (Command::Offer(Proposal::Draw), SlashCommand::public("game draw", key!("command-game-draw"), [GAME])),
        (Command::Offer(Proposal::Undo), SlashCommand::public("game undo", key!("command-game-undo"), [GAME])),
        (Command::Hint, SlashCommand::private("game hint", key!("command-game-hint"), [GAME])),
        (Command::History, SlashCommand::private("game history", key!("command-game-history"), [past])),
        (Command::Review, SlashCommand::private("game review", key!("command-game-review"), [past])),
        (Command::End, SlashCommand::private("game end", key!("command-game-end"), [any])),
    ];
    games::ALL.iter().map(|kind| (Command::NewGame(kind), new_game(kind.about))).chain(others).collect()
}

fn new_game(about: &games::About) -> SlashCommand {
    let applies = |option: &Parameter| about.has_opponents() && !(about.is_simultaneous && option.name == "first");
    let shared = match_options(about).into_iter().filter(applies);
    SlashCommand::public(about.name, about.summary, shared.chain(about.options.iter().copied()).collect::<Vec<_>>())
}

fn match_options(about: &games::About) -> [Parameter; 5] {
    let (clocks, fischer): (_, &[TimeControl]) = match about.has_fischer_clocks {
        true => (key!("command-match-clock-fischer"), &TimeControl::FISCHER),
        false => (key!("command-match-clock"), &[]),
    };
    [
        Parameter::optional("opponent", key!("command-match-opponent"), Kind::User),
        Parameter::optional("computer", key!("command-match-computer"), Kind::Choice(Level::NAMES)),
        Parameter::optional(
            "clock",
            clocks,
            Kind::choice(TimeControl::PER_MOVE.iter().chain(fischer).map(|control| control.name())),
        ),
        Parameter::optional("first", key!("command-match-first"), Kind::Choice(&["random", "me", "them"])),
        Parameter::optional("rated", key!("command-match-rated"), Kind::Flag),
    ]
}
