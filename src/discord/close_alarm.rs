//! Notices the fatal close codes that serenity retries for ever.
//!
//! It reports 4010, 4011 and 4012 only in its log, so that is where this listens. End-to-end tests
//! hold the wording to the version in use.

use std::fmt::Debug;

use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

const CAUSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, invalid shard. Start Parlor again to ask for the number of shards afresh"),
    ("Shard has too many guilds", "4011, sharding required. Start Parlor again to ask for the number of shards afresh"),
    ("Unknown unclean close 4012", "4012, invalid API version. Upgrade Parlor"),
];

pub struct CloseAlarm(mpsc::Sender<&'static str>);

impl CloseAlarm {
    /// The layer for the log, and where the cause arrives.
    pub fn new() -> (CloseAlarm, mpsc::Receiver<&'static str>) {
        let (sender, causes) = mpsc::channel(1);
        (CloseAlarm(sender), causes)
    }
}

impl<S: Subscriber> Layer<S> for CloseAlarm {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = format!("{value:?}");
            if let Some((_, cause)) = CAUSES.iter().find(|(wording, _)| message.contains(wording)) {
                self.0.try_send(cause).ok();
            }
        });
    }
}
