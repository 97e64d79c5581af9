//! How a game looks and is tapped.

use super::{Game, Seat};
use crate::chat::{Form, Screen, Text, Tile};

pub trait Draw: Game {
    /// The board, the last move and at most four rows of controls. The session adds the title
    /// (after which the screen's own, if any, names the variant), the players, whose turn it is,
    /// the result and the last row. Controls on a finished game are kept only if disabled.
    fn draw(&self, view: &View) -> Screen<Tap>;

    /// What only this seat may see, such as its dice. [`Tap::PrivateView`] shows it, and so does the reply to a move
    /// that is typed in a simultaneous turn.
    fn private_view(&self, _seat: Seat) -> Vec<Text> {
        Vec::new()
    }

    /// What stands beside a seat's name.
    fn side(_seat: Seat) -> Option<Tile> {
        None
    }

    /// Whether `draw` lists every player itself, as a scorecard does.
    const LISTS_PLAYERS: bool = false;

    /// Whether the board can be drawn from either side, and so has a [`Tap::Flip`].
    const HAS_SIDES: bool = false;

    /// What [`Tap::Form`] opens: one field, whose answer is a move.
    fn form(&self, _view: &View) -> Option<Form> {
        None
    }

    /// What [`Tap::Draft`] does to the stored draft. Both come from outside, so either may be invalid.
    fn draft(&self, _draft: &str, tap: &str) -> Drafted {
        Drafted::Draft(tap.to_owned())
    }
}

/// What a game's screen knows besides the game.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub names: &'a [Text],
    /// A half-made move, such as a picked-up piece or held dice. It is stored, so that quick taps
    /// add up, and every move empties it.
    pub draft: &'a str,
    /// Whether seat 1 is at the bottom.
    pub flipped: bool,
}

/// What one of a game's controls does. The text in one is at most 60 characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tap {
    Move(String),
    Draft(String),
    Form,
    Flip,
    PrivateView,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drafted {
    Draft(String),
    /// The tap completed this move.
    Move(String),
}

impl View<'_> {
    pub fn name(&self, seat: Seat) -> Text {
        self.names.get(seat).into()
    }
}
