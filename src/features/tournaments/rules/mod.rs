//! Who plays whom, and who wins. There is no I/O here, and the games themselves are played elsewhere.

pub mod arena;
pub mod knockout;
pub mod standings;

mod contest;
mod entry;
mod news;
mod pairing;
mod progress;
mod sides;
mod swiss;
#[cfg(test)]
mod tests;

pub use contest::{CheckIn, CloseReason, Contest, Entrant, Format, MOST_MINUTES, MOST_PLAYERS, MOST_ROUNDS, Phase};
pub use news::{News, PING_FORMAT, Ping};
pub use pairing::{Pairing, Score, Stage};
