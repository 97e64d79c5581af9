//! Thinking ahead, within a budget: one alpha-beta search for any game of two players and no chance.

mod alpha_beta;
mod budget;
mod exhaustive;
mod node;
mod ordering;
mod proof;
mod root;
mod table;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub(crate) use exhaustive::Exhaustive;
pub use node::{DRAW, LOSS, MOST, Node, Score, WIN};
pub(crate) use proof::Proof;
pub use root::{Found, Skill, search, search_among};
pub(crate) use table::{Bound, Entry, Table};
