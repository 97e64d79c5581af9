//! Why a connection is in trouble, which serenity says only in its diagnostics.
//!
//! Its runner keeps the socket to itself, and returns no error for the fatal close codes 4010 to 4012. The end-to-end
//! tests hold the wording here to the version in use.

use std::fmt::Debug;

use tracing::field::Field;
use tracing::subscriber::DefaultGuard;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

const FATAL: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, invalid shard. Start Parlor again to ask for the number of shards afresh"),
    ("Shard has too many guilds", "4011, sharding required. Start Parlor again to ask for the number of shards afresh"),
    ("Unknown unclean close 4012", "4012, invalid API version. Upgrade Parlor"),
];

struct Listener<F>(F);

/// Until the guard is dropped, serenity's warnings on this thread go to `hear` instead of the log.
pub fn listen(hear: impl Fn(String) + Send + Sync + 'static) -> DefaultGuard {
    let listener = Listener(hear).with_filter(Targets::new().with_target("serenity", Level::WARN));
    tracing::subscriber::set_default(tracing_subscriber::registry().with(listener))
}

/// The close code and what to do about it, if the warning is of one that must not be retried.
pub fn fatal_cause(warning: &str) -> Option<&'static str> {
    FATAL.iter().find(|(wording, _)| warning.contains(wording)).map(|&(_, cause)| cause)
}

impl<S: Subscriber, F: Fn(String) + 'static> Layer<S> for Listener<F> {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            // A frame that could not be read is quoted after a semicolon, tokens and all.
            self.0(format!("{value:?}").split(';').next().unwrap_or_default().to_owned());
        });
    }
}
