//! Thousands of random tournaments, in which players win, draw, fail to come, leave, return and enter late.

mod simulation;
mod trf;

use std::collections::BTreeSet;

use self::simulation::{Simulation, Trouble};
use super::standings::{self, Kind};
use super::{Contest, Entrant, Format, Pairing, Phase, Score, arena};
use crate::features::matches::Outcome;

fn swiss(rounds: usize) -> Format {
    Format::Swiss { rounds: Some(rounds) }
}

fn champion(contest: &Contest) -> Option<Entrant> {
    let Phase::Over { champion } = contest.phase else { panic!("it is not over") };
    champion
}

fn assert_nobody_plays_twice_in_a_round(contest: &Contest) {
    for round in &contest.rounds {
        let entrants: Vec<Entrant> = round.iter().flat_map(Pairing::entrants).collect();
        assert_eq!(BTreeSet::from_iter(&entrants).len(), entrants.len());
    }
}

#[test]
fn a_swiss_repeats_no_pair_or_bye_and_shares_out_first_moves() {
    for seed in 0..3000 {
        let players = if seed % 1000 == 0 { 256 } else { 2 + seed as usize % 29 };
        let (rounds, trouble) = (1 + seed as usize % 7, if seed % 2 == 0 { Trouble::Some } else { Trouble::None });
        let contest = Simulation::new(swiss(rounds), players, seed).run(trouble);
        assert_nobody_plays_twice_in_a_round(&contest);
        for (entrant, record) in standings::records(&contest).iter().enumerate() {
            let opponents: Vec<Entrant> = record.iter().filter_map(|round| round.opponent).collect();
            assert_eq!(BTreeSet::from_iter(&opponents).len(), opponents.len(), "seed {seed}: a pair met twice");
            let byes = record.iter().filter(|round| round.kind == Kind::FreeWin && round.opponent.is_none());
            assert!(byes.count() <= 1, "seed {seed}: two byes");
            let seats =
                contest.rounds.iter().flatten().filter(|it| it.has(entrant) && it.score().is_some_and(was_played));
            let firsts: Vec<bool> = seats.map(|it| it.seats().unwrap()[0] == entrant).collect();
            let balance = firsts.iter().map(|&is_first| if is_first { 1 } else { -1 }).sum::<i32>().abs();
            let has_three_running = firsts.windows(3).any(|run| run == [run[0]; 3]);
            // When nearly everybody has met, there may be only one way to pair the round.
            let has_choice = trouble == Trouble::None && players >= 2 * rounds || players >= 4 * rounds;
            assert!(balance <= 3 && (!has_choice || balance <= 2 && !has_three_running), "seed {seed}: {firsts:?}");
        }
        if trouble == Trouble::None {
            assert!(contest.rounds.iter().all(|round| round.len() == players.div_ceil(2)), "seed {seed}: one sat out");
            assert!(
                contest.rounds.len() + usize::from(players > 6 && players < rounds + 3) >= contest.planned_rounds()
            );
            let leader = standings::table(&contest)[0];
            assert!(
                champion(&contest) == Some(leader.entrant) || leader.points == 2,
                "only a bye can lead and not win"
            );
        }
        trf::save_if_asked(&contest, seed);
    }
}

fn was_played(score: Score) -> bool {
    matches!(score, Score::Won(_) | Score::Drawn | Score::Void)
}

#[test]
fn a_swiss_pairs_halves_and_then_equal_scores() {
    let contest = Simulation::new(swiss(3), 8, 0).run(Trouble::Favourites);
    let seats = |round: usize| Vec::from_iter(contest.rounds[round].iter().map(|it| it.seats().unwrap()));
    assert_eq!(seats(0), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    assert_eq!(seats(1), [[3, 0], [1, 2], [4, 7], [6, 5]]);
    assert_eq!(seats(2)[0], [0, 1]);
    let top = standings::table(&contest)[0];
    assert_eq!((top.entrant, top.points), (0, 6));
    let odd = Simulation::new(swiss(1), 5, 0).run(Trouble::Favourites);
    assert_eq!(odd.rounds[0][2].score(), Some(Score::Bye(Some(4))));
}

#[test]
fn a_knockout_gives_byes_to_the_top_seeds_and_keeps_them_apart() {
    for players in (2..=40).chain([129, 256]) {
        let contest = Simulation::new(Format::Knockout, players, 0).run(Trouble::Favourites);
        let byes = contest.rounds[0].iter().filter(|it| it.seats().is_none()).filter_map(Pairing::winner);
        assert_eq!(BTreeSet::from_iter(byes), BTreeSet::from_iter(0..players.next_power_of_two() - players));
        for round in &contest.rounds[1..] {
            let left = BTreeSet::from_iter(round.iter().flat_map(Pairing::entrants));
            assert_eq!(left, BTreeSet::from_iter(0..2 * round.len()), "{players} players");
        }
        assert_eq!(champion(&contest), Some(0));
    }
}

#[test]
fn a_knockout_always_ends_and_nobody_plays_on_after_losing() {
    for seed in 0..2000 {
        let contest = Simulation::new(Format::Knockout, 2 + seed as usize % 40, seed).run(Trouble::Some);
        assert_nobody_plays_twice_in_a_round(&contest);
        for (round, next) in contest.rounds.iter().zip(&contest.rounds[1..]) {
            let winners = Vec::from_iter(round.iter().filter_map(Pairing::winner));
            assert_eq!(winners, Vec::from_iter(next.iter().flat_map(Pairing::entrants)));
        }
        for pairing in contest.rounds.iter().flatten().filter(|it| matches!(it.score(), Some(Score::HigherSeed(_)))) {
            assert!(pairing.is_replay && pairing.winner() == pairing.entrants().min());
        }
        assert!(champion(&contest).is_none_or(|champion| contest.pairings()[0].winner() == Some(champion)));
    }
}

#[test]
fn an_arena_never_gives_anybody_two_games_and_crowns_the_most_points() {
    for seed in 0..300 {
        let contest = Simulation::new(Format::Arena { minutes: 20 }, 2 + seed as usize % 20, seed).run(Trouble::Some);
        let most = contest.players.iter().map(|player| player.sheet.points).max().filter(|&points| points > 0);
        assert_eq!(champion(&contest).map(|champion| contest.players[champion].sheet.points), most);
    }
}

#[test]
fn an_arenas_streak_doubles_until_a_game_is_not_won() {
    let mut contest = Simulation::new(Format::Arena { minutes: 20 }, 2, 0).contest;
    let (won, drawn) = (Outcome::Won(0), |is_quick| Outcome::Drawn { is_quick });
    let points = [won, won, Outcome::Void, won, drawn(false), won, drawn(true), won, Outcome::Won(1)].map(|outcome| {
        arena::score(&mut contest, [0, 1], outcome);
        contest.players[0].sheet.points
    });
    assert_eq!(points, [2, 4, 4, 8, 10, 12, 12, 14, 14]);
}
