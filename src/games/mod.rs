//! The games. Each is a folder that implements [`Game`], [`Draw`] and [`Opponent`], and a line in [`ALL`].

pub mod checkers;
pub mod chess;
pub mod connect4;
pub mod farkle;
pub mod highlow;
pub mod liarsdice;
pub mod math;
pub mod othello;
pub mod royale;
pub mod skirmish;
pub mod tictactoe;
pub mod yahtzee;

mod about;
mod any;
mod arithmetic;
pub mod coach;
#[cfg(test)]
pub(crate) mod conformance;
mod draw;
pub mod fit;
mod game;
mod layout;
mod log;
mod opponent;
mod pasted;
pub mod puzzle;
mod reason;
mod record;
mod roster;
mod time_control;

pub use about::{About, BOARD, Daily, Options, POSITION, SoloRanking};
pub use any::{AnyGame, GameKind, Played, Position};
pub use draw::{Drafted, Draw, Tap, View};
pub use game::{Ending, Forfeit, Forfeited, Game, Header, Seat, Standing, Status};
pub use layout::{Layout, resembles};
pub use log::{Act, Entry, Ply};
pub use opponent::{Decision, Explanation, Hint, Level, Mistake, Opponent, Verdict};
pub use pasted::Line;
pub use reason::Reason;
pub use record::Record;
pub use time_control::TimeControl;

/// In the order that `/help` lists them.
pub static ALL: &[GameKind] = &[
    GameKind::of::<connect4::Connect4>(),
    GameKind::of::<tictactoe::TicTacToe>(),
    GameKind::of::<othello::Othello>(),
    GameKind::of::<checkers::Checkers>(),
    GameKind::of::<chess::Chess>(),
    GameKind::of::<skirmish::Skirmish>(),
    GameKind::of::<farkle::Farkle>(),
    GameKind::of::<yahtzee::Yahtzee>(),
    GameKind::of::<liarsdice::LiarsDice>(),
    GameKind::of::<math::MathDuel>(),
    GameKind::of::<royale::Royale>(),
    GameKind::of::<highlow::HighLow>(),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|kind| kind.about.name)
}

pub fn find(name: &str) -> Option<&'static GameKind> {
    ALL.iter().find(|kind| kind.about.name == name)
}
