//! What is on a tabletop, and who may change it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::piece::Piece;
use super::setup::Plan;
use super::view::{View, Window};
use crate::chat::{Key, Language, Person, Refusal, UserId};
use crate::grid::{Grid, Square};
use crate::say;

#[derive(Clone, Debug, PartialEq)]
pub struct Tabletop {
    /// Never reused, so that a control cannot reach a later tabletop.
    pub id: i64,
    /// None once they have been erased.
    pub creator: Option<Person>,
    pub state: State,
    /// At most one for each person, the latest last.
    pub hands: Vec<Hand>,
}

/// The part that holds nobody's id or name. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub grid: Grid<Piece>,
    pub view: View,
    pub free_move: bool,
    pub locked: bool,
    /// What can be undone, the latest last.
    pub changes: VecDeque<Change>,
    /// Its message is in this, whoever uses it.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

/// The piece that one person has selected or picked up.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub person: Person,
    pub held: Held,
}

/// What somebody's next tap on a square will put there. Its JSON is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Held {
    Selected(Square),
    New(Piece),
}

#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub person: &'a Person,
    pub moderates: bool,
}

impl Tabletop {
    /// The store gives it its id.
    pub fn new(plan: Plan, creator: &Person, language: Language) -> Tabletop {
        let grid = plan.lay_out();
        let view = View::opening(&grid);
        let state = State { grid, view, free_move: false, locked: false, changes: VecDeque::new(), language };
        Tabletop { id: 0, creator: Some(creator.clone()), state, hands: Vec::new() }
    }

    pub fn is_locked(&self) -> bool {
        self.state.locked
    }

    pub fn check_may_change(&self, actor: Actor) -> Result<(), Refusal> {
        if self.state.locked && !self.is_managed_by(actor) {
            return Err(Refusal::new(say!("tabletop-locked-against-you")));
        }
        Ok(())
    }

    pub fn check_may_manage(&self, actor: Actor, refusal: Key) -> Result<(), Refusal> {
        if self.is_managed_by(actor) { Ok(()) } else { Err(Refusal::new(refusal)) }
    }

    fn is_managed_by(&self, actor: Actor) -> bool {
        actor.moderates || self.creator.as_ref().is_some_and(|creator| creator.id == actor.person.id)
    }

    pub fn held_by(&self, user: UserId) -> Option<Held> {
        self.hands.iter().find(|hand| hand.person.id == user).map(|hand| hand.held)
    }

    pub fn window(&self) -> Window {
        self.state.view.window(&self.state.grid)
    }
}
