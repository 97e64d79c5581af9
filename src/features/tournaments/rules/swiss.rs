//! Pairing a Swiss round, as the matching that costs least.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::sides::ABSOLUTE;
use super::standings::{Kind, Round, records};
use super::{Contest, Entrant};

/// In order of importance: a second meeting or bye, a side that is owed, equal scores, and a side that is preferred.
const FORBIDDEN: i64 = 1 << 52;
const BREACH: i64 = 1 << 44;
const SCORE: i64 = 1 << 24;
const SIDE: i64 = 1 << 15;

/// Those who are to be paired, the highest first.
struct Field {
    players: Vec<Candidate>,
    /// With an odd number of players it has one more column, which is the bye.
    size: usize,
    costs: Vec<i64>,
}

struct Candidate {
    entrant: Entrant,
    /// In half points.
    points: i64,
    /// How many have as many.
    group: usize,
    is_in_top_half: bool,
    wish: i32,
    record: Vec<Round>,
}

/// The highest first, in each pair and among them. None if somebody would meet an opponent again, or have a second bye.
pub fn next_round(contest: &Contest) -> Option<Vec<[Option<Entrant>; 2]>> {
    let field = Field::of(contest);
    let best = field.pair(&[]).filter(|_| field.players.len() > 1)?;
    // A small field can pair itself into a corner, such as two groups of three who have yet to meet each other.
    let looks_ahead = contest.rounds.len() + 1 < contest.planned_rounds() && field.size <= 2 * contest.rounds.len() + 2;
    let leaves_a_round = |pairs: &Vec<[usize; 2]>| !looks_ahead || field.pair(pairs).is_some();
    let mut others = best.iter().rev().filter_map(|&pair| field.pair(&[pair]));
    let chosen = if leaves_a_round(&best) { None } else { others.find(leaves_a_round) };
    let entrants = |pair: &[usize; 2]| pair.map(|place| field.players.get(place).map(|player| player.entrant));
    Some(chosen.as_ref().unwrap_or(&best).iter().map(entrants).collect())
}

impl Field {
    fn of(contest: &Contest) -> Field {
        let candidate = |(entrant, record): (Entrant, Vec<Round>)| {
            let (points, wish) = (record.iter().map(|round| round.points).sum(), contest.players[entrant].sides.wish());
            Candidate { entrant, points, group: 0, is_in_top_half: false, wish, record }
        };
        let mut players: Vec<Candidate> = records(contest).into_iter().enumerate().map(candidate).collect();
        players.retain(|player| !contest.players[player.entrant].is_away);
        players.sort_by_key(|player| Reverse(player.points));
        for group in players.chunk_by_mut(|one, other| one.points == other.points) {
            let size = group.len();
            for (place, player) in group.iter_mut().enumerate() {
                (player.group, player.is_in_top_half) = (size, place < size / 2);
            }
        }
        let size = players.len().next_multiple_of(2);
        let mut field = Field { players, size, costs: vec![0; size * size] };
        for higher in 0..size {
            for lower in higher + 1..size {
                field.costs[higher * size + lower] = field.cost(higher, lower);
            }
        }
        field
    }

    fn cost(&self, higher: usize, lower: usize) -> i64 {
        let (one, gap) = (&self.players[higher], (lower - higher) as i64);
        let Some(other) = self.players.get(lower) else {
            let lowest = self.players.last().map_or(0, |last| last.points);
            return match one.record.iter().filter(|round| round.kind == Kind::FreeWin).map(|round| round.opponent).min()
            {
                Some(None) => FORBIDDEN,
                // The bye goes to the lowest, unless they have had a win by forfeit.
                won_by_forfeit => {
                    BREACH * i64::from(won_by_forfeit.is_some())
                        + SCORE * 4 * (one.points - lowest).pow(2)
                        + SIDE * 4 * gap
                }
            };
        };
        if one.record.iter().any(|round| round.opponent == Some(other.entrant)) {
            return FORBIDDEN;
        }
        let clash = if one.wish.signum() == other.wish.signum() { one.wish.abs().min(other.wish.abs()) } else { 0 };
        // As in the Dutch system, the top half of a group meets its bottom half, and its lowest drops to the next group.
        let half = one.group as i64 / 2;
        let oddness = match one.points == other.points {
            true => (gap - half).abs() + half * i64::from(one.is_in_top_half == other.is_in_top_half),
            false => gap,
        };
        let sides = if clash >= ABSOLUTE { 2 * BREACH } else { SIDE } * i64::from(clash);
        SCORE * (one.points - other.points).pow(2) + sides + oddness
    }

    /// Places in the field, with the bye last. None if it cannot be done without a forbidden pair, or one of these.
    fn pair(&self, also_forbidden: &[[usize; 2]]) -> Option<Vec<[usize; 2]>> {
        let mut costs = self.costs.clone();
        also_forbidden.iter().for_each(|[higher, lower]| costs[higher * self.size + lower] = FORBIDDEN);
        let partners = min_weight_perfect_matching(&costs, self.size).into_iter().enumerate();
        let mut pairs: Vec<[usize; 2]> = partners.filter(|(one, other)| one < other).map(Into::into).collect();
        pairs.sort_by_key(|&[_, lower]| lower == self.players.len());
        pairs.iter().all(|[higher, lower]| costs[higher * self.size + lower] < FORBIDDEN).then_some(pairs)
    }
}
