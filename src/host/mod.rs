//! Runs features: routes each request to one, commits what it did, and only then replies. It knows no feature by name.

mod clock;
mod computer;
mod error;
mod feature;
mod handle;
mod job;
mod message_queue;
mod rate_limits;
mod router;
mod scheduler;
mod signals;
mod worker;

pub use clock::Clock;
pub use error::{Error, Result, refuse};
pub use feature::{
    About, Advice, Answer, ComputerTurn, Context, Feature, FinishedGame, FinishedSeat, Handlers, Registered, Registry,
    Scope, Task, TimerResult, Topic,
};
pub use handle::{Host, HostSettings};
pub use job::Response;
pub use message_queue::Ticket;
pub use router::{run_command, show_leaderboard};
