//! Connect 4: Pascal Pons's sets of positions, and whole games moving first.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use connect_four_ai::Solver;
use parlor::Chance;
use parlor::games::{Level, Position, Status, Verdict};

use crate::{duel, row};

const SETS: [&str; 6] = ["L1_R1", "L1_R2", "L1_R3", "L2_R1", "L2_R2", "L3_R1"];
const THINKING: Duration = Duration::from_secs(3);
const GAMES: u64 = 200;
const AUDIT_ONE_IN: u64 = 5;

pub fn measure(reference: &Path) {
    let mut judge = Solver::new();
    for set in SETS {
        let lines = fs::read_to_string(reference.join(format!("connect4/{set}.txt"))).expect("a set of positions");
        let measure = format!("Keeps the game's value in {set}, 3 s a move; one proof in {AUDIT_ONE_IN} audited");
        row("connect4", &measure, &keeps_value(&lines, &mut judge));
    }
    let won = (0..GAMES).filter(|&seed| wins_moving_first(seed)).count();
    let measure = "Wins moving first at 3 s a move, against random play and each level at 20 ms";
    row("connect4", measure, &format!("{won} of {GAMES}"));
    duel::levels("connect4", 60, Duration::from_millis(20));
}

/// A move counts if it comes with a proof of the set's value. `connect_four_ai`'s slower solver
/// judges every other move, and audits the proofs.
fn keeps_value(lines: &str, judge: &mut Solver) -> String {
    let (mut count, mut kept, mut proven, mut misproven, mut slowest) = (0, 0, 0, 0, Duration::ZERO);
    for (moves, score) in lines.lines().filter_map(|line| line.split_once(' ')) {
        let value = Verdict::of(score.trim().parse().expect("a score"));
        let (game, started) = (duel::position("connect4", moves), Instant::now());
        let decision = game.choose(Level::Expert, &duel::timed(THINKING), &mut Chance::seeded(count)).expect("a move");
        slowest = slowest.max(started.elapsed());
        // The judge takes no finished game, so the only move that it refuses is a winning one.
        let after = connect_four_ai::Position::from_moves(&format!("{moves}{}", decision.mv));
        let is_kept = value == Verdict::Loss
            || (decision.proven == Some(value) && count % AUDIT_ONE_IN != 0)
            || value == after.map_or(Verdict::Win, |after| Verdict::of((-judge.solve(&after)).into()));
        count += 1;
        kept += u32::from(is_kept);
        proven += u32::from(decision.proven == Some(value));
        misproven += u32::from(decision.proven.is_some_and(|verdict| verdict != value));
    }
    format!("{kept} of {count}; {proven} proven, {misproven} wrongly; slowest {slowest:.2?}")
}

fn wins_moving_first(seed: u64) -> bool {
    let mut expert = duel::computer(Level::Expert, THINKING);
    let opponent = |game: &Position, chance: &mut Chance| match Level::ALL.get(seed as usize % 5) {
        Some(&level) => duel::computer(level, Duration::from_millis(20))(game, chance),
        None => chance.pick(&game.moves()).expect("a move").clone(),
    };
    let (mut game, chance) = (duel::position("connect4", ""), &mut Chance::seeded(seed));
    loop {
        let mv = match game.status() {
            Status::Turn(0) => expert(&game, chance),
            Status::Turn(_) => opponent(&game, chance),
            Status::Over(ending) => return ending.winner() == Some(0),
        };
        game = game.play(&mv, chance).expect("a legal move").after;
    }
}
