//! Thinking ahead, within a budget: one alpha-beta search for any game of two players and no chance.

mod alpha_beta;
mod budget;
mod node;
mod ordering;
mod proof;
mod root;
mod table;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub use node::{DRAW, LOSS, MOST, Node, Score, WIN};
pub(crate) use proof::Proof;
pub use root::{Found, Skill, search};
pub(crate) use table::{Bound, Entry, Table};
