//! Tests of the real binary, as people and Discord meet it.

mod command_line;
mod docs;
mod layering;
mod transcripts;
mod words;

#[cfg(unix)]
mod discord;
#[cfg(unix)]
mod releases;
#[cfg(unix)]
#[path = "../standin/mod.rs"]
mod standin;

use std::io::{Seek, Write};
use std::process::{Command, Output};

/// The binary, with none of this machine's settings.
fn parlor() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.env_clear();
    command
}

/// Runs a command to its end on the given input.
fn run(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}
