//! Fits a game's evaluation weights by self-play: `cargo run --release --example fit -- GAME GAMES`.
//!
//! The losses go to standard error and the weights to standard output. See `docs/weights.md`.

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use parlor::games::Level;
use parlor::games::chess::Chess;
use parlor::games::fit::{Fit, Losses, fit};
use parlor::games::othello::Othello;
use parlor::games::skirmish::Skirmish;

/// Fits a game's evaluation weights by self-play, and prints them as Rust
#[derive(Parser)]
struct Arguments {
    game: GameName,
    /// How many games to play; a fifth of them are held out
    games: usize,
    /// The level that plays both sides
    #[arg(long, default_value = "hard", value_parser = |name: &str| Level::named(name).ok_or(Level::NAMES.join(", ")))]
    level: Level,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, ValueEnum)]
enum GameName {
    Chess,
    Othello,
    Skirmish,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match arguments.game {
        GameName::Chess => run::<Chess>(&arguments),
        GameName::Othello => run::<Othello>(&arguments),
        GameName::Skirmish => run::<Skirmish>(&arguments),
    }
}

fn run<G: Fit>(arguments: &Arguments) -> ExitCode {
    let Some(report) = fit::<G>(&G::SHIPPED, arguments.games, arguments.level, arguments.seed) else {
        eprintln!("That is too few games to fit and measure. Play at least 10.");
        return ExitCode::FAILURE;
    };
    for (name, losses) in [("Training", report.training), ("Held out", report.held_out)] {
        let Losses { games, positions, before, after, margin } = losses;
        eprintln!(
            "{name}: {games} games, {positions} positions. Loss {before:.4} shipped, {after:.4} fitted: \
             a gain of {:.4} ± {margin:.4}.",
            before - after
        );
    }
    println!("pub const WEIGHTS: Weights = {:?};", report.weights);
    ExitCode::SUCCESS
}
