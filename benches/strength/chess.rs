//! Chess: tactics from Win at Chess, a match against Stockfish, and the levels.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use parlor::Chance;
use parlor::games::{self, Level, Options, Position};

use crate::{duel, row};

const TACTIC_TIME: Duration = Duration::from_secs(1);
const MATCH_TIME: Duration = Duration::from_millis(100);
const MATCH_GAMES: u64 = 300;
const STOCKFISH_ELO: u32 = 2000;

pub fn measure(reference: &Path) {
    tactics(reference);
    duel::levels("chess", 20, Duration::from_millis(20));
}

fn tactics(reference: &Path) {
    let measure = format!("Win at Chess, {TACTIC_TIME:?} each");
    let Ok(positions) = std::fs::read_to_string(reference.join("chess-win-at-chess.epd")) else {
        return row("chess", &measure, "not run: chess-win-at-chess.epd is missing");
    };
    let problems: Vec<(&str, &str)> = positions.lines().filter_map(|line| line.split_once(" bm ")).collect();
    let solved = problems.iter().filter(|(fen, operations)| solves(fen, operations)).count();
    let percent = 100.0 * solved as f64 / problems.len() as f64;
    row("chess", &measure, &format!("{solved} of {} ({percent:.1}%)", problems.len()));
}

fn solves(fen: &str, operations: &str) -> bool {
    let (kind, chance) = (games::find("chess").expect("a listed game"), &mut Chance::seeded(0));
    let game = (kind.start)(&Options::of("position", fen), 2, chance).expect("a possible position");
    let chosen = duel::computer(Level::Expert, TACTIC_TIME)(&game, chance);
    let mut best = operations.split(';').next().unwrap_or_default().split_whitespace();
    best.any(|mv| game.read(mv).as_ref() == Some(&chosen))
}

/// Takes about an hour, so it is a measure of its own.
pub fn against_stockfish() {
    let terms = format!("at UCI_Elo {STOCKFISH_ELO}: {MATCH_GAMES} games, {MATCH_TIME:?} a move for each side");
    let Some(mut stockfish) = Stockfish::start() else {
        return row(
            "chess",
            &format!("Against Stockfish {terms}"),
            "not run: stockfish is not on PATH or in /usr/games",
        );
    };
    let name = stockfish.ask("uci", "id name ");
    stockfish.tell("setoption name UCI_LimitStrength value true");
    stockfish.tell(&format!("setoption name UCI_Elo value {STOCKFISH_ELO}"));
    stockfish.ask("isready", "readyok");
    let expert = &mut duel::computer(Level::Expert, MATCH_TIME);
    let points = duel::points("chess", MATCH_GAMES, expert, &mut |game, _| stockfish.choose(game));
    row("chess", &format!("Against {name} {terms}"), &duel::summary(&points));
}

struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    fn start() -> Option<Stockfish> {
        let run = |program| Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok();
        let mut process = ["stockfish", "/usr/games/stockfish"].into_iter().find_map(run)?;
        Some(Stockfish { output: BufReader::new(process.stdout.take()?), process })
    }

    /// A snapshot is a FEN and the moves since, which is all that Stockfish needs to see repetitions.
    fn choose(&mut self, game: &Position) -> String {
        let snapshot: serde_json::Value = serde_json::from_str(&game.save().expect("a snapshot")).expect("JSON");
        let [fen, moves] = ["fen", "moves"].map(|field| snapshot[field].as_str().expect("a snapshot's field"));
        self.tell(&format!("position fen {fen} moves {moves}"));
        let answer = self.ask(&format!("go movetime {}", MATCH_TIME.as_millis()), "bestmove ");
        answer.split(' ').next().unwrap_or_default().to_owned()
    }

    /// The rest of the first line that starts with `prefix`.
    fn ask(&mut self, command: &str, prefix: &str) -> String {
        self.tell(command);
        let mut lines = (&mut self.output).lines().map_while(Result::ok);
        lines.find_map(|line| line.strip_prefix(prefix).map(str::to_owned)).expect("Stockfish answers")
    }

    fn tell(&mut self, command: &str) {
        writeln!(self.process.stdin.as_mut().expect("a pipe"), "{command}").expect("Stockfish listens");
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Waiting closes its input, at which it quits.
        let _ = self.process.wait();
    }
}
