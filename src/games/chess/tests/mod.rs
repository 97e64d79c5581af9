mod endings;
mod languages;
mod opponent;
mod positions;
mod screen;
mod typing;

use super::Chess;
use super::illegal::Illegal;
use crate::chance::Chance;
use crate::chat::english;
use crate::games::{Game, Options};

fn start(position: &str) -> Result<Chess, Illegal> {
    Chess::start(&Options::of("position", position), 2, &mut Chance::seeded(0))
}

fn at(position: &str) -> Chess {
    start(position).unwrap_or_else(|why| panic!("{position}: {why:?}"))
}

/// Plays as a session does, saving and loading after every move.
fn play(game: Chess, moves: &str) -> Result<Chess, Illegal> {
    moves.split_whitespace().try_fold(game, |game, text| {
        let after = game.play(&game.parse(text)?, &mut Chance::seeded(0))?;
        Ok(serde_json::from_str(&serde_json::to_string(&after).unwrap()).unwrap())
    })
}
