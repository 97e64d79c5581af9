//! The features together, behind a real host and store.

mod batches;
mod crowd;
mod daily;
mod databases;
mod finding;
mod fischer;
mod hidden;
mod ladders;
mod languages;
mod long_work;
mod pets;
mod regulars;
mod retention;
mod second_release;
mod server;
mod server_rules;
mod stored;
mod tournaments;
mod toy;
mod unshown;
