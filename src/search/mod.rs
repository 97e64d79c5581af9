//! Thinking ahead, within a budget.

mod budget;

pub use budget::Budget;
