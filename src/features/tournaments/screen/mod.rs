//! How a tournament looks.

pub mod card;
pub mod pages;
pub mod prompts;
pub mod words;

mod bracket;
mod table;
