//! Up to eight places of a knockout's bracket, narrow enough for a phone.
//!
//! ```text
//! 1 Ann ┬Ann ┐
//! 4 Di  ┘    ├Ann
//! 2 Bob ┬Cy  ┘
//! 3 Cy  ┘
//! ```

use crate::chat::{Align, Table, Text};
use crate::features::tournaments::rules::Entrant;
use crate::features::tournaments::tournament::Tournament;
use crate::text;

pub const ROUNDS: usize = 3;
pub const PAIRINGS: usize = 1 << (ROUNDS - 1);
const SEEDED_WIDTH: usize = 7;
const WINNER_WIDTH: usize = 5;

/// That `part` of a round, and where it leads. None if the round has not begun.
pub fn draw(tournament: &Tournament, round: usize, part: usize) -> Option<Table> {
    let rounds = &tournament.state.contest.rounds;
    let pairings = rounds.get(round)?.chunks(PAIRINGS).nth(part)?;
    let name = |entrant: Option<Entrant>, width| entrant.map_or("-".into(), |it| tournament.first_letters(it, width));
    let slot = |entrant: Option<Entrant>| vec![entrant.map(|it| it + 1).into(), name(entrant, SEEDED_WIDTH)];
    let mut rows: Vec<Vec<Text>> = pairings.iter().flat_map(|pairing| pairing.players).map(slot).collect();
    let depth = rows.len().ilog2() as usize;
    for level in 0..depth {
        // Each pairing of this level spans so many rows, and its name stands just above their middle.
        let span = 2 << level;
        let (middle, top) = (span / 2 - 1, (span / 4_usize).saturating_sub(1));
        for (number, row) in rows.iter_mut().enumerate() {
            let place = part * (PAIRINGS >> level) + number / span;
            let pairing = rounds.get(round + level).and_then(|pairings| pairings.get(place));
            let winner =
                || pairing.filter(|it| it.score().is_some()).map_or("?".into(), |it| name(it.winner(), WINNER_WIDTH));
            row.push(match number % span {
                row if row == middle => text![if level == 0 { "┬" } else { "├" }, winner()],
                row if row == top => "┐".into(),
                row if row == top + span / 2 => "┘".into(),
                row if (top..top + span / 2).contains(&row) => "│".into(),
                _ => Text::default(),
            });
        }
    }
    Some(Table { columns: [vec![Align::Right], vec![Align::Left; depth + 1]].concat(), rows })
}
