//! Checkers: real games replayed, the expert against a search on material, and the levels.

use std::fs;
use std::path::Path;
use std::time::Duration;

use parlor::Chance;
use parlor::games::checkers::{Bitboard, Checkers};
use parlor::games::{Game, Level, Options, Position};

use crate::{duel, row};

const GAMES: u64 = 30;
const LIMIT: Duration = Duration::from_millis(50);
const PLIES: i32 = 6;
const WON: i32 = 1000;

pub fn measure(reference: &Path) {
    let games = fs::read_to_string(reference.join("checkers-games.txt")).expect("the reference games");
    let replays = |game: &&str| Checkers::start(&Options::of("position", game), 2, &mut Chance::seeded(0)).is_ok();
    let replayed = format!("{} of {}", games.lines().filter(replays).count(), games.lines().count());
    row("checkers", "Historical games that replay to their last move", &replayed);

    let score = duel::score("checkers", GAMES, &mut duel::computer(Level::Expert, LIMIT), &mut materialist);
    let against =
        format!("Against a {PLIES}-ply search on material that plays out captures: {GAMES} games, {LIMIT:?} a move");
    row("checkers", &against, &format!("{score:.1}%"));
    duel::levels("checkers", 50, Duration::from_millis(10));
}

/// Any of the moves that keep the most material.
fn materialist(game: &Position, chance: &mut Chance) -> String {
    let game: Checkers = serde_json::from_str(&game.save().expect("a snapshot")).expect("a game of checkers");
    let mut moves = game.moves();
    chance.shuffle(&mut moves);
    let score = |mv: &_| -value(&game.position().after(*mv), PLIES - 1, -2 * WON, 2 * WON);
    moves.into_iter().max_by_key(score).expect("the game is on").to_string()
}

/// A man counts 2 and a king 3.
fn value(position: &Bitboard, depth: i32, mut alpha: i32, beta: i32) -> i32 {
    if depth <= 0 && !position.must_capture() {
        let material = |seat: usize| {
            2 * position.pieces[seat].count_ones() + (position.pieces[seat] & position.kings).count_ones()
        };
        return material(position.turn) as i32 - material(1 - position.turn) as i32;
    }
    alpha = alpha.max(-WON - depth);
    for mv in position.moves() {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-value(&position.after(mv), depth - 1, -beta, -alpha));
    }
    alpha
}
