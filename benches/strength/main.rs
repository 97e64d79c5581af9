//! How strong the computer is: `cargo bench --bench strength -- REFERENCE_FOLDER [GAME...]`.

mod checkers;
mod chess;
mod connect4;
mod dice;
mod duel;
mod othello;
mod skirmish;
mod tictactoe;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Prints one game's rows of the table.
type Measure = fn(&Path);

const GAMES: &[(&str, Measure)] = &[
    ("connect4", connect4::measure),
    ("tictactoe", tictactoe::measure),
    ("othello", othello::measure),
    ("checkers", checkers::measure),
    ("chess", chess::measure),
    ("skirmish", skirmish::measure),
    ("farkle", dice::farkle),
    ("yahtzee", dice::yahtzee),
    ("math", |_| duel::levels("math", 10_000, std::time::Duration::ZERO)),
    ("liarsdice", |_| dice::levels("liarsdice")),
    ("royale", |_| duel::levels("royale", 10_000, std::time::Duration::ZERO)),
    ("stockfish", |_| chess::against_stockfish()),
];

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let Some(reference) = arguments.next().map(PathBuf::from).filter(|folder| folder.is_dir()) else {
        eprintln!("Give the folder of reference positions: cargo bench --bench strength -- FOLDER [GAME...]");
        return ExitCode::FAILURE;
    };
    let chosen: Vec<String> = arguments.collect();
    println!("| Game | Measure | Result |\n|---|---|---|");
    for (name, measure) in GAMES {
        if chosen.is_empty() || chosen.iter().any(|game| game == name) {
            measure(&reference);
        }
    }
    ExitCode::SUCCESS
}

fn row(game: &str, measure: &str, result: &str) {
    println!("| {game} | {measure} | {result} |");
}
