//! Parlor, a Discord bot that hosts games.
//!
//! The library's public surface is what these pages show. The hidden modules are public only for
//! the binary, benchmarks and examples, and may change in any release.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod art;
mod chance;
#[doc(hidden)]
pub mod chat;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod console;
pub mod dice;
#[doc(hidden)]
pub mod discord;
#[doc(hidden)]
pub mod features;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod store;
mod versioned;

pub use chance::Chance;
pub use dice::Dice;
