//! The dice games. Luck is most of a game, so it takes thousands to tell levels apart.

use std::path::Path;
use std::time::{Duration, Instant};

use parlor::Chance;
use parlor::games::farkle::{Scoring, best_mean_turn};
use parlor::games::yahtzee::best_mean_score;
use parlor::games::{self, Level, Options, Status};

use crate::{duel, row};

const GAMES: u64 = 4000;

pub fn farkle(_reference: &Path) {
    let [standard, doubling] = [Scoring::Standard, Scoring::Doubling].map(best_mean_turn);
    row("farkle", "Best mean turn, once on the board", &format!("standard {standard:.2}, doubling {doubling:.2}"));
    levels("farkle");
}

pub fn yahtzee(_reference: &Path) {
    let started = Instant::now();
    let mean = best_mean_score();
    let result = format!("{mean:.4} in {:.1?}", started.elapsed());
    row("yahtzee", "The solitaire optimum, and the time to make its table on one thread", &result);
    let means = Level::ALL.map(|level| {
        let total: i64 = (0..GAMES).map(|seed| solitaire(level, seed)).sum();
        format!("{} {:.0}", level.name(), total as f64 / GAMES as f64)
    });
    row("yahtzee", &format!("Mean score alone: {GAMES} games"), &means.join(", "));
    levels("yahtzee");
}

/// No level of these games looks at its budget.
pub fn levels(name: &str) {
    let player = |level: Level| duel::computer(level, Duration::ZERO);
    let scores = [1, 2, 3].map(|step| {
        let (level, below) = (Level::ALL[step], Level::ALL[step - 1]);
        format!("{} {:.1}%", level.name(), duel::score(name, GAMES, &mut player(level), &mut player(below)))
    });
    let margin = 98.0 / (GAMES as f64).sqrt();
    let measure = format!("Each level against the one below: {GAMES} games, ±{margin:.1} at 95% confidence");
    row(name, &measure, &scores.join(", "));
}

fn solitaire(level: Level, seed: u64) -> i64 {
    let (chance, mut player) = (&mut Chance::seeded(seed), duel::computer(level, Duration::ZERO));
    let mut game =
        (games::find("yahtzee").expect("a listed game").start)(&Options::default(), 1, chance).expect("a game");
    loop {
        if let Status::Over(ending) = game.status() {
            return ending.standings[0].score.expect("a finished game");
        }
        game = game.play(&player(&game, chance), chance).expect("a legal move").after;
    }
}
