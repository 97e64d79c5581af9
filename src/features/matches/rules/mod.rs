//! A session, and what people and time do to it. There is no I/O here: time and chance come in an [`Env`].
//!
//! A [`Session`] is made of parts that each keep their own facts. The modules of functions are the
//! changes that involve several parts.

pub mod agreements;
pub mod arranged;
pub mod banks;
pub mod deadlines;
pub mod facing;
pub mod invitation;
pub mod rematch;
pub mod turns;

mod listing;
mod offers;
mod pings;
mod play;
mod practice;
mod seating;
mod session;
mod terms;
mod turn_clock;

pub use listing::{ListedSeat, Listing};
pub use offers::{Offers, Proposal};
pub use pings::{PING_FORMAT, Ping, PingReason};
pub use play::{DoubtfulMove, LogEntry, Play, SeatActivity};
pub use practice::{Attempt, Practice};
pub use seating::{Player, Seating, Who};
pub use session::{CloseReason, Env, Origin, Phase, Session};
pub use terms::{First, Terms};
pub use turn_clock::TurnClock;
pub use turns::MOVE_LENGTH;
