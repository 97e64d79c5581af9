//! Ends the process on the fatal close codes that serenity would retry for ever.
//!
//! It reports 4010, 4011 and 4012 only in its log, so that is where this listens; end-to-end tests
//! hold the wording to the version in use. It then loops without yielding, so no task could act on
//! the news. Exiting on the spot is safe, since every move is committed before it is shown.

use std::fmt::Debug;

use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use super::Error;

const CAUSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, invalid shard. Start Parlor again to ask for the number of shards afresh"),
    ("Shard has too many guilds", "4011, sharding required. Start Parlor again to ask for the number of shards afresh"),
    ("Unknown unclean close 4012", "4012, invalid API version. Upgrade Parlor"),
];

pub struct CloseAlarm;

impl<S: Subscriber> Layer<S> for CloseAlarm {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = format!("{value:?}");
            if let Some((_, cause)) = CAUSES.iter().find(|(wording, _)| message.contains(wording)) {
                eprintln!("error: {}", Error::Gateway(cause.to_string()));
                std::process::exit(1);
            }
        });
    }
}
