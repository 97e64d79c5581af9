//! Seeded matches between two ways of choosing moves.

use std::time::{Duration, Instant};

use parlor::Chance;
use parlor::games::{self, Level, Options, Position, Status};
use parlor::search::Budget;

/// Chooses a move, in notation.
pub type Player<'a> = &'a mut dyn FnMut(&Position, &mut Chance) -> String;

pub fn timed(limit: Duration) -> Budget {
    let started = Instant::now();
    Budget::timed(limit, move || started.elapsed())
}

/// The game `name` from a position as players would give it.
pub fn position(name: &str, position: &str) -> Position {
    let kind = games::find(name).expect("a listed game");
    (kind.start)(&Options::of("position", position), 2, &mut Chance::seeded(0)).expect("a possible position")
}

pub fn computer(level: Level, limit: Duration) -> impl FnMut(&Position, &mut Chance) -> String {
    move |game, chance| game.choose(level, &timed(limit), chance).expect("the game is on").mv
}

/// The percentage of the points that `ours` takes in `count` games.
pub fn score(name: &str, count: u64, ours: Player, theirs: Player) -> f64 {
    100.0 * points(name, count, ours, theirs).iter().sum::<f64>() / count as f64
}

/// What `ours` scores in each of `count` games, moving first in every other one: 1, 0.5 or 0.
pub fn points(name: &str, count: u64, ours: Player, theirs: Player) -> Vec<f64> {
    let kind = games::find(name).expect("a listed game");
    let mut points = Vec::new();
    for seed in 0..count {
        let (chance, our_seat) = (&mut Chance::seeded(seed), (seed % 2) as usize);
        let mut game = (kind.start)(&Options::default(), 2, chance).expect("the usual start");
        let ending = loop {
            let mv = match game.status() {
                Status::Turn(seat) if seat == our_seat => ours(&game, chance),
                Status::Turn(_) => theirs(&game, chance),
                Status::Over(ending) => break ending,
            };
            game = game.play(&mv, chance).expect("a legal move").after;
        };
        points.push(ending.winner().map_or(0.5, |winner| f64::from(winner == our_seat)));
    }
    points
}

/// Wins, draws and losses, and the share of the points with its 95% interval by the normal approximation.
pub fn summary(points: &[f64]) -> String {
    let games = points.len() as f64;
    let mean = points.iter().sum::<f64>() / games;
    let variance = points.iter().map(|point| (point - mean).powi(2)).sum::<f64>() / (games - 1.0);
    let margin = 1.96 * (variance / games).sqrt();
    let [wins, draws, losses] = [1.0, 0.5, 0.0].map(|wanted| points.iter().filter(|&&point| point == wanted).count());
    let [low, mean, high] = [mean - margin, mean, mean + margin].map(|share| 100.0 * share);
    format!("{wins} wins, {draws} draws, {losses} losses: {mean:.1}% of the points, 95% interval {low:.1} to {high:.1}")
}

/// Each level against the one below, with `limit` for a move.
pub fn levels(name: &str, count: u64, limit: Duration) {
    let step = |pair: &[Level]| {
        let score = score(name, count, &mut computer(pair[1], limit), &mut computer(pair[0], limit));
        format!("{} {score:.0}%", pair[1].name())
    };
    let steps: Vec<String> = Level::ALL.windows(2).map(step).collect();
    crate::row(name, &format!("Each level against the one below: {count} games, {limit:?} a move"), &steps.join(", "));
}
