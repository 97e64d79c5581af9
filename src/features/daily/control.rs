//! The ids of its controls, such as `daily:chess:20818:2:m:g1f3`. Old messages keep these, so they are a format.
//!
//! None names a person: each acts on the attempt of whoever uses it.

use super::NAME;
use super::challenge::{ChallengeId, kinds};
use crate::chat::ControlId;
use crate::games::{GameKind, Tap};

#[derive(Clone)]
pub enum Control {
    Menu,
    /// The challenge of whichever day it is.
    Open(&'static GameKind),
    /// With the step at which it was drawn.
    Attempt(ChallengeId, usize, Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tap(Tap),
    Show,
    Share,
    /// Shows the solution after this many moves; the letter tells equal buttons apart.
    Solution(usize, char),
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let mut words = text.splitn(5, ':');
        let kind = match words.next()? {
            "menu" => return Some(Control::Menu),
            name => kinds().find(|kind| kind.about.name == name)?,
        };
        let Some(day) = words.next() else { return Some(Control::Open(kind)) };
        let (id, step) = (ChallengeId { day: day.parse().ok()?, kind }, words.next()?.parse().ok()?);
        let (verb, detail) = (words.next()?, words.next().unwrap_or_default());
        let action = match verb {
            "m" => Action::Tap(Tap::Move(detail.to_owned())),
            "d" => Action::Tap(Tap::Draft(detail.to_owned())),
            "form" => Action::Tap(Tap::Form),
            "flip" => Action::Tap(Tap::Flip),
            "show" => Action::Show,
            "share" => Action::Share,
            "solution" => {
                let (moves, button) = detail.split_once(':')?;
                Action::Solution(moves.parse().ok()?, button.parse().ok()?)
            }
            _ => return None,
        };
        Some(Control::Attempt(id, step, action))
    }

    pub fn id(&self) -> ControlId {
        let (id, step, action) = match self {
            Control::Menu => return ControlId(format!("{NAME}:menu")),
            Control::Open(kind) => return ControlId(format!("{NAME}:{}", kind.about.name)),
            Control::Attempt(id, step, action) => (id, step, action),
        };
        let action = match action {
            Action::Tap(Tap::Move(text)) => &format!("m:{text}"),
            Action::Tap(Tap::Draft(text)) => &format!("d:{text}"),
            Action::Tap(Tap::Form) => "form",
            Action::Tap(Tap::Flip) => "flip",
            Action::Tap(Tap::PrivateView) => "private",
            Action::Show => "show",
            Action::Share => "share",
            Action::Solution(moves, button) => &format!("solution:{moves}:{button}"),
        };
        ControlId(format!("{NAME}:{}:{}:{step}:{action}", id.kind.about.name, id.day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_written_as_they_are_read() {
        let actions = "m:g1f3 d:e7:e8 form flip show share solution:3:n".split(' ');
        for text in actions.map(|action| format!("chess:20818:2:{action}")).chain(["menu".into(), "othello".into()]) {
            assert_eq!(Control::parse(&text).unwrap().id().0, format!("daily:{text}"));
        }
    }
}
