//! Runs features: routes each request to one, commits what it did, and only then replies. It knows no feature by name.

mod clock;
mod delivery;
mod error;
mod feature;
mod handle;
mod held_replies;
mod job;
mod long_answers;
mod message_queue;
mod outbox;
mod rate_limits;
mod router;
mod scheduler;
mod shards;
mod threads;
mod uptime;
mod worker;

pub use clock::Clock;
pub use delivery::Delivery;
pub use error::{Error, Result, refuse};
pub use feature::{
    About, Advice, Answer, ComputerTurn, Context, Continuation, Feature, FinishedGame, FinishedSeat, Handlers,
    Lateness, Leaderboard, LongRead, Registered, Registry, Scope, ServerEvent, Task, Thought, TimerResult, Topic,
};
pub use handle::{Host, HostSettings};
pub use job::{Response, Unfinished};
pub use message_queue::Ticket;
pub use outbox::{Outcome, Sent};
pub use router::{run_command, show_leaderboard};
pub use shards::{FrontEnd, Lease, Shards};
