//! The terminal front end: the same host and store, hot-seat, with no Discord.

mod editor;
mod line;
mod messages;
pub mod render;
mod room;
mod shown;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

pub use line::person;
pub use room::{BOT, Room};
pub use shown::Shown;

use self::editor::Lines;
use self::render::Painter;
use crate::chat::Language;
use crate::host::{Clock, Host};
use crate::say;

/// Plays until the input ends.
pub async fn run(host: Host, language: Language) -> io::Result<()> {
    let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let colour = interactive && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut room = Room::new(host.clone(), interactive, language);
    let mut lines = Lines::open(interactive, host.features())?;
    let paint = |shown: Shown| shown.paint(Painter { colour, language, now: host.clock().now() });
    if interactive {
        writeln!(io::stdout(), "{}", paint(Shown::Note(say!("console-welcome"), language)))?;
    }
    let mut print = |shown: Shown| writeln!(io::stdout(), "{}\n", paint(shown));
    room.catch_up(&mut print).await?;
    loop {
        lines.ask(room.prompt(), room.completions());
        let line = loop {
            tokio::select! {
                line = lines.next() => break line,
                () = tokio::time::sleep(Duration::from_secs(1)), if matches!(host.clock(), Clock::Real) => {
                    room.catch_up(&mut |shown| lines.print_above(paint(shown))).await?;
                }
            }
        };
        let Some(line) = line else { return Ok(()) };
        if !interactive && !line.trim().is_empty() {
            writeln!(io::stdout(), "{}{}", room.prompt(), line.trim().replace(char::is_control, " "))?;
        }
        if room.enter(&line, &mut print).await?.is_break() {
            return Ok(());
        }
    }
}

/// What was typed in a transcript: the lines that follow a prompt.
pub fn typed_lines(transcript: &str) -> impl Iterator<Item = &str> {
    let prompted = transcript.lines().filter_map(|line| line.split_once("> "));
    prompted.filter(|(name, _)| !name.is_empty() && name.chars().all(char::is_alphanumeric)).map(|(_, typed)| typed)
}
