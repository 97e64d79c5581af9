//! Othello: the FForum endgames, and games against a search of four plies.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use parlor::Chance;
use parlor::games::othello::Othello;
use parlor::games::{Game, Level, Position, Seat, Status, Verdict};
use parlor::grid::Square;

use crate::{duel, row};

const GAMES: u64 = 50;
const THINKING: Duration = Duration::from_millis(20);

/// The rival's score for each square of a quarter of the board, from the corner inwards.
const SQUARES: [[i32; 4]; 4] = [[100, -20, 10, 5], [-20, -50, -2, -2], [10, -2, -1, -1], [5, -2, -1, -1]];
const WON: i32 = 100_000;

pub fn measure(reference: &Path) {
    let lines = fs::read_to_string(reference.join("othello-endgames.obf")).expect("the endgames");
    let endgames = lines.lines().filter_map(|line| line.split_once(';'));
    let (near, far): (Vec<_>, Vec<_>) = endgames.partition(|(board, _)| board.matches('-').count() <= 20);
    row("othello", "A best move in endgames of up to 20 empty squares, 3 s a move", &best_moves(&near));
    row("othello", "The same with more than 20 empty squares", &best_moves(&far));

    let score = duel::score("othello", GAMES, &mut duel::computer(Level::Expert, THINKING), &mut four_plies);
    let measure = format!("Against a 4-ply search on squares and mobility: {GAMES} games, {THINKING:?} a move");
    row("othello", &measure, &format!("{score:.0}%"));
    duel::levels("othello", GAMES, THINKING);
}

/// Each endgame is a board, and its moves with their margins as in `G8:+18; H1:+12;`.
fn best_moves(endgames: &[(&str, &str)]) -> String {
    let (mut best, mut proven, mut slowest) = (0, 0, Duration::ZERO);
    for (board, moves) in endgames {
        let margins = moves.split(';').filter_map(|entry| entry.trim().split_once(':'));
        let margins: Vec<(&str, i32)> = margins.map(|(mv, margin)| (mv, margin.parse().expect("a margin"))).collect();
        let most = margins.iter().map(|&(_, margin)| margin).max().expect("a move");
        let (game, started) = (duel::position("othello", board), Instant::now());
        let budget = duel::timed(Duration::from_secs(3));
        let decision = game.choose(Level::Expert, &budget, &mut Chance::seeded(0)).expect("a move");
        slowest = slowest.max(started.elapsed());
        best += u32::from(margins.iter().any(|&(mv, margin)| margin == most && mv.eq_ignore_ascii_case(&decision.mv)));
        proven += u32::from(decision.proven == Some(Verdict::of(most)));
    }
    format!("{best} of {}; {proven} proven; slowest {slowest:.2?}", endgames.len())
}

/// Shares nothing with the computer but the rules.
fn four_plies(game: &Position, chance: &mut Chance) -> String {
    let game: Othello = serde_json::from_str(&game.save().expect("a snapshot")).expect("an Othello game");
    let (seat, mut moves) = (game.status().turn().expect("the game is on"), game.moves());
    chance.shuffle(&mut moves);
    let score = |mv: &_| minimax(&game.play(mv, chance).expect("a legal move"), seat, 3, -2 * WON, 2 * WON);
    moves.into_iter().max_by_key(score).expect("a move").to_string()
}

fn minimax(game: &Othello, seat: Seat, depth: u32, mut alpha: i32, mut beta: i32) -> i32 {
    let sign = |owner: Seat| if owner == seat { 1 } else { -1 };
    let mover = match game.status() {
        Status::Turn(mover) => mover,
        Status::Over(ending) => return WON * ending.winner().map_or(0, sign),
    };
    if depth == 0 {
        let score = |index: u8| {
            let inwards = |line: u8| usize::from(line.min(7 - line));
            let square = Square::new(index % 8, index / 8);
            game.owner(square).map_or(0, sign) * SQUARES[inwards(square.row)][inwards(square.column)]
        };
        return (0..64).map(score).sum::<i32>() + 5 * sign(mover) * game.moves().len() as i32;
    }
    for mv in game.moves() {
        let child = game.play(&mv, &mut Chance::replay(&[])).expect("a legal move");
        let value = minimax(&child, seat, depth - 1, alpha, beta);
        (alpha, beta) = if mover == seat { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
        if alpha >= beta {
            break;
        }
    }
    if mover == seat { alpha } else { beta }
}
