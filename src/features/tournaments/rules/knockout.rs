//! A knockout's bracket.

use super::{Contest, Entrant, Score};

/// In the bracket's order. The missing seeds are byes, which fall to the top ones.
pub fn next_round(contest: &Contest) -> Vec<[Option<Entrant>; 2]> {
    let slots: Vec<Option<Entrant>> = match contest.rounds.last() {
        Some(pairings) => pairings.iter().map(|pairing| pairing.winner()).collect(),
        None => {
            let seeds = bracket(contest.planned_rounds()).into_iter();
            seeds.map(|seed| (seed < contest.players.len()).then_some(seed)).collect()
        }
    };
    slots.as_chunks().0.to_vec()
}

/// Whether they can still win.
pub fn is_in(contest: &Contest, entrant: Entrant) -> bool {
    let has_not_lost =
        contest.pairing_of(entrant).is_some_and(|it| it.score().is_none() || it.winner() == Some(entrant));
    has_not_lost && !contest.players[entrant].is_away
}

/// Who the champion beat in the final, if there was anybody.
pub fn runner_up(contest: &Contest) -> Option<Entrant> {
    let [last] = contest.pairings() else { return None };
    last.opponent_of(last.winner()?).filter(|_| matches!(last.score(), Some(Score::Won(_) | Score::HigherSeed(_))))
}

/// Each doubling gives every seed the weakest opponent that is left, so the best two can meet only in the final.
fn bracket(rounds: usize) -> Vec<Entrant> {
    (0..rounds).fold(vec![0], |seeds, _| seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect())
}
