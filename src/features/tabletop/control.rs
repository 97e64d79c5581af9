//! The ids of a tabletop's controls, which are a released format: `board:7:tap:c4`.

use std::fmt;

use super::NAME;
use super::commands::Verb;
use super::piece::Piece;
use super::rules::Act;
use super::setup::{Plan, Setup};
use super::view::Shift;
use crate::chat::{ControlId, Key};
use crate::grid::{Square, Symbol};
use crate::key;

const SHIFTS: [Shift; 6] = [Shift::Left, Shift::Up, Shift::Down, Shift::Right, Shift::In, Shift::Out];
const SHIFT_NAMES: [&str; 6] = ["left", "up", "down", "right", "in", "out"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub tabletop: i64,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Do(Act),
    Show(Panel),
    /// Opens a form, and comes back with its answers.
    Type(Verb),
    Ask(Removal),
    Confirm(Removal),
    Help,
}

/// Which controls are under the board. It is not stored: any act returns to `Main`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Main,
    /// Shows the menus, even where the squares could be buttons.
    More,
    Row(u8),
    Pieces,
    /// Walls and coloured tokens.
    Tokens,
    Letters,
    Setups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Close,
    Replace(Plan),
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let (tabletop, action) = text.split_once(':')?;
        let action = match action.split(':').collect::<Vec<_>>()[..] {
            ["main"] => Action::Show(Panel::Main),
            ["more"] => Action::Show(Panel::More),
            ["row", row] => Action::Show(Panel::Row(row.parse().ok()?)),
            ["pieces"] => Action::Show(Panel::Pieces),
            ["tokens"] => Action::Show(Panel::Tokens),
            ["letters"] => Action::Show(Panel::Letters),
            ["setups"] => Action::Show(Panel::Setups),
            ["type", verb] => Action::Type(Verb::named(verb)?),
            ["ask", ref words @ ..] => Action::Ask(removal(words)?),
            ["confirm", ref words @ ..] => Action::Confirm(removal(words)?),
            ["help"] => Action::Help,
            ref words => Action::Do(act(words)?),
        };
        Some(Control { tabletop: tabletop.parse().ok()?, action })
    }

    pub fn id(self) -> ControlId {
        let action = match self.action {
            Action::Do(act) => act_words(act),
            Action::Show(Panel::Main) => "main".to_owned(),
            Action::Show(Panel::More) => "more".to_owned(),
            Action::Show(Panel::Row(row)) => format!("row:{row}"),
            Action::Show(Panel::Pieces) => "pieces".to_owned(),
            Action::Show(Panel::Tokens) => "tokens".to_owned(),
            Action::Show(Panel::Letters) => "letters".to_owned(),
            Action::Show(Panel::Setups) => "setups".to_owned(),
            Action::Type(verb) => format!("type:{}", verb.name()),
            Action::Ask(removal) => format!("ask:{removal}"),
            Action::Confirm(removal) => format!("confirm:{removal}"),
            Action::Help => "help".to_owned(),
        };
        ControlId(format!("{NAME}:{}:{action}", self.tabletop))
    }
}

impl Removal {
    /// For somebody who may not do it.
    pub fn refusal(self) -> Key {
        if self == Removal::Close { key!("tabletop-may-not-close") } else { key!("tabletop-may-not-replace") }
    }
}

impl fmt::Display for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Removal::Close => f.write_str("close"),
            Removal::Replace(Plan { rows, columns, setup }) => write!(f, "replace:{rows}:{columns}:{}", setup.name()),
        }
    }
}

fn removal(words: &[&str]) -> Option<Removal> {
    match *words {
        ["close"] => Some(Removal::Close),
        ["replace", rows, columns, setup] => {
            let plan = Plan::new(Some(rows.parse().ok()?), Some(columns.parse().ok()?), Setup::named(setup)?);
            plan.ok().map(Removal::Replace)
        }
        _ => None,
    }
}

fn act(words: &[&str]) -> Option<Act> {
    let piece = |letter: &str| Piece::try_from(letter.parse::<char>().ok()?).ok();
    Some(match *words {
        ["add", letter, square] => Act::Add(piece(letter)?, Square::named(square)?),
        ["remove", square] => Act::Remove(Square::named(square)?),
        ["select", square] => Act::Select(Square::named(square)?),
        ["move", square] => Act::Move(Square::named(square)?),
        ["tap", square] => Act::Tap(Square::named(square)?),
        ["take", letter] => Act::Take(piece(letter)?),
        ["drop"] => Act::PutDown,
        ["remove"] => Act::RemoveSelected,
        ["undo"] => Act::Undo,
        ["free", on] => Act::FreeMove(on.parse().ok()?),
        ["lock", locked] => Act::Lock(locked.parse().ok()?),
        ["look", name] => Act::Look(SHIFTS[SHIFT_NAMES.iter().position(|known| *known == name)?]),
        _ => return None,
    })
}

fn act_words(act: Act) -> String {
    match act {
        Act::Add(piece, square) => format!("add:{}:{}", piece.symbol(), square.name()),
        Act::Remove(square) => format!("remove:{}", square.name()),
        Act::Select(square) => format!("select:{}", square.name()),
        Act::Move(square) => format!("move:{}", square.name()),
        Act::Tap(square) => format!("tap:{}", square.name()),
        Act::Take(piece) => format!("take:{}", piece.symbol()),
        Act::PutDown => "drop".to_owned(),
        Act::RemoveSelected => "remove".to_owned(),
        Act::Undo => "undo".to_owned(),
        Act::FreeMove(on) => format!("free:{on}"),
        Act::Lock(locked) => format!("lock:{locked}"),
        Act::Look(shift) => format!("look:{}", SHIFT_NAMES[shift as usize]),
    }
}
