//! `parlor analyze`: the bot's own rules and computer, for scripts.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::builder::PossibleValuesParser;
use serde_json::{Value, json};

use super::{Ended, game_parser, number_up_to};
use crate::chance::Chance;
use crate::chat::HOUR;
use crate::games::coach::{Grade, Review, Study};
use crate::games::{GameKind, Level, Options, POSITION, Record};
use crate::search::Budget;

/// Enough for the longest position that Discord carries, in any script.
const LINE_BYTES: usize = 24_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser(|about| about.takes(POSITION)))]
    game: &'static GameKind,
    /// Also give the best move found in this many milliseconds, and what is proven
    #[arg(long, value_name = "N", value_parser = number_up_to::<u64>(3_600_000))]
    ms: Option<u64>,
    /// The level that chooses the move
    #[arg(long, value_name = "L", default_value = "expert", value_parser = PossibleValuesParser::new(Level::NAMES))]
    level: String,
    /// Also count the move sequences of this length
    #[arg(long, value_name = "DEPTH", value_parser = number_up_to::<u32>(20))]
    perft: Option<u32>,
    /// Also grade each move of a list, and give each player's accuracy
    #[arg(long)]
    review: bool,
}

pub fn run(arguments: &Arguments) -> Ended {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut chance = Chance::fresh();
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(ExitCode::SUCCESS);
        }
        let report = if line.len() > LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            json!({ "error": format!("A position is at most {LINE_BYTES} bytes long.") })
        } else {
            analyze(arguments, String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'), &mut chance.split())
        };
        writeln!(output, "{report}")?;
        output.flush()?;
    }
}

fn analyze(arguments: &Arguments, position: &str, chance: &mut Chance) -> Value {
    let game = match (arguments.game.start)(&Options::of(POSITION.name, position), 2, chance) {
        Ok(game) => game,
        Err(refusal) => return json!({ "error": refusal.0.english() }),
    };
    let mut report = json!({ "legal": game.moves(), "over": game.status().turn().is_none() });
    if let Some(ms) = arguments.ms {
        let budget = timed(Duration::from_millis(ms));
        let decision = game.choose(Level::named(&arguments.level).unwrap_or(Level::Expert), &budget, chance);
        report["proven"] = json!(decision.as_ref().and_then(|decision| decision.proven));
        report["best"] = json!(decision.map(|decision| decision.mv));
    }
    if let Some(depth) = arguments.perft {
        report["perft"] = game.perft(depth).into();
    }
    if let Some(Ok(record)) = arguments.review.then(|| (arguments.game.read_record)(position.trim())).flatten() {
        (report["grades"], report["accuracy"]) = review(&record);
    }
    report
}

fn review(record: &Record) -> (Value, Value) {
    let mut study = Study::default();
    study.go_on(record, &timed(HOUR));
    let Some(review) = Review::new(record, &study) else { return Default::default() };
    let grades: Vec<Grade> = review.moves.iter().map(|mv| mv.grade).collect();
    let accuracy = [0, 1].map(|seat| review.accuracy(seat).map(|accuracy| (f64::from(accuracy) * 10.0).round() / 10.0));
    (json!(grades), json!(accuracy))
}

fn timed(limit: Duration) -> Budget {
    let started = Instant::now();
    Budget::timed(limit, move || started.elapsed())
}
