//! A Swiss's points and tie-breaks. Rounds that were not played count as in FIDE's tie-break rules of 2026 (C.07, 16).

use std::cmp::Reverse;

use super::{Contest, Entrant, Pairing, Score};

/// Points are counted in halves.
const WIN: i64 = 2;
const DRAW: i64 = 1;

/// What one round was for one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub opponent: Option<Entrant>,
    pub points: i64,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Played,
    /// Its result is not in yet.
    Pending,
    /// A bye, or a win by forfeit.
    FreeWin,
    /// They were not paired, or forfeited.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub entrant: Entrant,
    /// In half points.
    pub points: i64,
    /// In half points.
    pub buchholz: i64,
    /// In quarter points.
    pub sonneborn_berger: i64,
}

/// The leader first. The higher seed wins a tie that is left.
pub fn table(contest: &Contest) -> Vec<Line> {
    let records = records(contest);
    let adjusted: Vec<i64> = records.iter().map(|record| adjusted_points(record)).collect();
    let line = |(entrant, record): (Entrant, &Vec<Round>)| {
        let points: i64 = record.iter().map(|round| round.points).sum();
        let strength = |round: &Round| match (round.kind, round.opponent) {
            (Kind::Pending, _) => 0,
            (Kind::Played, Some(opponent)) => adjusted[opponent],
            // An unplayed round counts as one against somebody with the player's own score, within a limit.
            (_, Some(opponent)) => points.min(adjusted[opponent]),
            (_, None) => points.min(DRAW * record.len() as i64),
        };
        let sonneborn_berger = record.iter().map(|round| round.points * strength(round)).sum();
        Line { entrant, points, buchholz: record.iter().map(strength).sum(), sonneborn_berger }
    };
    let mut lines: Vec<Line> = records.iter().enumerate().map(line).collect();
    lines.sort_by_key(|line| Reverse((line.points, line.buchholz, line.sonneborn_berger)));
    lines
}

/// For each player, each round so far.
pub fn records(contest: &Contest) -> Vec<Vec<Round>> {
    let mut records = vec![Vec::new(); contest.players.len()];
    for (number, pairings) in contest.rounds.iter().enumerate() {
        for (record, player) in records.iter_mut().zip(&contest.players) {
            let points = if player.entered_in == Some(number) { DRAW } else { 0 };
            record.push(Round { opponent: None, points, kind: Kind::Missed });
        }
        for pairing in pairings {
            pairing.entrants().for_each(|entrant| records[entrant][number] = Round::of(pairing, entrant));
        }
    }
    records
}

/// What their opponents count. Dropping out should not punish those, so each round after it is a draw.
fn adjusted_points(record: &[Round]) -> i64 {
    let present_until = record.iter().rposition(|round| round.kind != Kind::Missed).map_or(0, |last| last + 1);
    let points = |(number, round): (usize, &Round)| {
        if number >= present_until && round.opponent.is_none() { DRAW } else { round.points }
    };
    record.iter().enumerate().map(points).sum()
}

impl Round {
    fn of(pairing: &Pairing, entrant: Entrant) -> Round {
        let has_won = pairing.winner() == Some(entrant);
        let (kind, points) = match pairing.score() {
            None => (Kind::Pending, 0),
            Some(Score::Drawn) => (Kind::Played, DRAW),
            Some(Score::Won(_) | Score::HigherSeed(_)) => (Kind::Played, if has_won { WIN } else { 0 }),
            Some(Score::Forfeit(_) | Score::Bye(_)) if has_won => (Kind::FreeWin, WIN),
            Some(Score::Forfeit(_) | Score::Bye(_) | Score::Void) => (Kind::Missed, 0),
        };
        Round { opponent: pairing.opponent_of(entrant), points, kind }
    }
}
