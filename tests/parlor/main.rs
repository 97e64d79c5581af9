//! Tests of the real binary, as people and Discord meet it.

mod layering;
mod transcripts;

/// The binary, with none of this machine's settings.
fn parlor() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.env_clear();
    command
}

/// Runs a command to its end on the given input.
fn run(command: &mut std::process::Command, input: &str) -> std::process::Output {
    use std::io::{Seek, Write};
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}
