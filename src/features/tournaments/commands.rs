//! `/tournament`.

use super::rules::{Format, MOST_MINUTES, MOST_ROUNDS};
use crate::chat::{Kind, Parameter, SlashCommand};
use crate::games::{self, TimeControl};
use crate::key;

pub const SHOW: &str = "tournament show";
pub const LEAVE: &str = "tournament leave";
pub const END: &str = "tournament end";
const NAME_LENGTH: usize = 60;

#[derive(Clone, Copy)]
pub enum Command {
    New,
    Show,
    Leave,
    End,
}

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    let games = games::ALL.iter().filter(|kind| kind.about.seats.contains(&2)).map(|kind| kind.about.name);
    let clocks = TimeControl::PER_MOVE.into_iter().chain(TimeControl::FISCHER).map(TimeControl::name);
    let options = [
        Parameter::required("game", key!("command-tournament-game"), Kind::choice(games)),
        Parameter::optional("format", key!("command-tournament-format"), Kind::Choice(Format::NAMES)),
        Parameter::optional("rounds", key!("command-tournament-rounds"), Kind::Integer { min: 1, max: MOST_ROUNDS }),
        Parameter::optional("minutes", key!("command-tournament-minutes"), Kind::Integer { min: 1, max: MOST_MINUTES }),
        Parameter::optional("clock", key!("command-match-clock-fischer"), Kind::choice(clocks)),
        Parameter::optional("starts", key!("command-tournament-starts"), Kind::Text(100)),
        Parameter::optional("name", key!("command-tournament-name"), Kind::Text(NAME_LENGTH)),
        Parameter::optional("rated", key!("command-match-rated"), Kind::Flag),
    ];
    let which = [Parameter::optional("tournament", key!("command-tournament-which"), Kind::Suggested(100))];
    vec![
        (Command::New, SlashCommand::public("tournament new", key!("command-tournament-new"), options)),
        (Command::Show, SlashCommand::public(SHOW, key!("command-tournament-show"), which)),
        (Command::Leave, SlashCommand::private(LEAVE, key!("command-tournament-leave"), which)),
        (Command::End, SlashCommand::private(END, key!("command-tournament-end"), which)),
    ]
}
