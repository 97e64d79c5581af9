//! The standings of a Swiss or an arena.

use std::ops::Range;

use crate::chat::{Align, Table, Text, decimal};
use crate::features::tournaments::rules::{Contest, Entrant, arena, standings};
use crate::features::tournaments::tournament::Tournament;
use crate::{say, text};

const NAME_WIDTH: usize = 10;

/// These places, counted from 0.
pub fn draw(tournament: &Tournament, places: Range<usize>) -> Table {
    let contest = &tournament.state.contest;
    let headings = match contest.is_arena() {
        true => [say!("tournament-points"), say!("tournament-games"), say!("tournament-performance")],
        false => [say!("tournament-points"), say!("tournament-buchholz"), say!("tournament-sonneborn-berger")],
    };
    let row = |(place, (entrant, figures)): (usize, (Entrant, [Text; 3]))| {
        let player = &contest.players[entrant];
        let mark = match (player.is_away, player.sheet.counts_double()) {
            (true, _) => "-",
            (_, true) => "*",
            _ => "",
        };
        let name = text![tournament.first_letters(entrant, NAME_WIDTH), contest.is_running().then_some(mark)];
        [(place + 1).into(), name].into_iter().chain(figures).collect()
    };
    let rows = lines(contest).into_iter().enumerate().skip(places.start).take(places.len()).map(row);
    let headings = [Text::default(), Text::default()].into_iter().chain(headings).collect();
    Table {
        columns: vec![Align::Right, Align::Left, Align::Right, Align::Right, Align::Right],
        rows: [headings].into_iter().chain(rows).collect(),
    }
}

pub fn place_of(contest: &Contest, entrant: Entrant) -> usize {
    lines(contest).iter().position(|(other, _)| *other == entrant).unwrap_or(0)
}

/// The leader first.
fn lines(contest: &Contest) -> Vec<(Entrant, [Text; 3])> {
    if contest.is_arena() {
        let figures = |entrant: Entrant| {
            let sheet = contest.players[entrant].sheet;
            (entrant, [sheet.points.into(), sheet.games.into(), (sheet.games > 0).then(|| sheet.performance()).into()])
        };
        return arena::ranking(contest).into_iter().map(figures).collect();
    }
    let figures = |line: standings::Line| {
        let [points, buchholz] = [line.points, line.buchholz].map(|halves| decimal(halves as f64 / 2.0, 1));
        (line.entrant, [points, buchholz, decimal(line.sonneborn_berger as f64 / 4.0, 2)])
    };
    standings::table(contest).into_iter().map(figures).collect()
}
