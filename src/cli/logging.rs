//! The log, on standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::{FilterExt, Targets};
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

pub fn start(filter: Option<Targets>, usual: Level) {
    let wanted = filter.unwrap_or_else(|| Targets::new().with_default(usual));
    // Below warnings, the libraries log whole frames and requests, tokens and all.
    let without_secrets = Targets::new().with_default(Level::WARN).with_target("parlor", Level::TRACE);
    let output = fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry().with(output.with_filter(without_secrets.and(wanted))).init();
}
