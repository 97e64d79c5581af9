use std::time::Duration;

use super::LiarsDice;
use super::bid::Move;
use super::odds::Odds;
use super::rules::Illegal;
use crate::chance::Chance;
use crate::dice::Dice;
use crate::games::{Forfeit, Forfeited, Game, Level, Opponent, Options, Status};
use crate::search::Budget;

/// Each word of `cups` is a seat's dice, and `moves` are split by commas.
fn table(cups: &str, moves: &str) -> LiarsDice {
    let cups: Vec<Dice> = cups.split(' ').map(|cup| Dice::typed(cup).unwrap()).collect();
    let mut game = LiarsDice::start(&Options::of("rules", "calza"), cups.len(), &mut Chance::seeded(0)).unwrap();
    game.round.cups = cups;
    moves.split_terminator(',').fold(game, |game, mv| play(&game, mv).unwrap())
}

fn play(game: &LiarsDice, typed: &str) -> Result<LiarsDice, Illegal> {
    game.play(&game.parse(typed)?, &mut Chance::seeded(0))
}

fn counts(game: &LiarsDice) -> Vec<usize> {
    game.round.cups.iter().map(Dice::len).collect()
}

#[test]
fn each_face_has_its_least_raise() {
    for (moves, least) in [
        ("", [0, 1, 1, 1, 1, 1]),
        ("3 4", [2, 4, 4, 4, 3, 3]),
        ("4 6", [2, 5, 5, 5, 5, 5]),
        ("3 4,2 1", [3, 5, 5, 5, 5, 5]),
    ] {
        let round = table("12345 22334", moves).round;
        assert_eq!([1, 2, 3, 4, 5, 6].map(|face| round.least_count(face).unwrap_or(0)), least, "{moves}");
    }
    assert_eq!(play(&table("12345 22334", ""), "11 2"), Err(Illegal::TooMany { dice: 10 }));
}

#[test]
fn whoever_is_wrong_loses_a_die_and_opens() {
    for (moves, left, opener) in [
        ("3 4,liar", [4, 3], 1),
        ("4 4,liar", [3, 4], 0),
        ("2 2,1 1,liar", [3, 4], 0),
        ("3 4,exact", [4, 5], 1),
        ("2 4,exact", [4, 3], 1),
    ] {
        let game = table("1234 2456", moves);
        assert_eq!((counts(&game), game.mover), (left.to_vec(), opener), "{moves}");
    }
    assert_eq!(counts(&table("1234 24566", "3 4,exact")), [4, 5]);
}

#[test]
fn falling_to_one_die_brings_one_palifico_round_but_not_for_two_players() {
    assert!(!table("23 456", "4 2,liar").round.is_palifico);
    let mut game = table("23 456 456", "4 2,liar");
    game.round.cups = table("1 156 126", "").round.cups;
    let game = play(&game, "1 6").unwrap();
    assert_eq!((play(&game, "2 5"), play(&game, "exact")), (Err(Illegal::FaceFixed), Err(Illegal::NoCalza)));
    let game = play(&play(&game, "3 6").unwrap(), "liar").unwrap();
    assert_eq!((counts(&game), game.round.is_palifico), (vec![1, 2, 3], false), "ones were wild");
}

#[test]
fn a_leavers_cup_counts_until_the_round_ends() {
    let leave = |game: &LiarsDice, seat| match game.forfeit(seat, Forfeit::Resigned, &mut Chance::seeded(0)) {
        Forfeited::Becomes(after) => after,
        other => panic!("{other:?}"),
    };
    let game = play(&leave(&table("235 444 235", "3 4"), 1), "liar").unwrap();
    assert_eq!(counts(&game), [3, 0, 2]);
    let Status::Over(ending) = leave(&game, 2).status() else { panic!() };
    assert_eq!(Vec::from_iter(ending.standings.iter().map(|standing| standing.place)), [0, 2, 1]);
}

#[test]
fn moves_are_read_as_people_say_them() {
    let read = |typed| table("1 1", "").parse(typed).ok().map(|mv| mv.to_string());
    for (mv, spellings) in [
        (
            "3 4",
            "3 4|three fours|Three Fours|3 fours|3x4|3 × 4|3,4|3-4|3 4s|3 4's|three 4s|fours 3|4s x3|I bid 3 fours|3 ⚃|３ ４",
        ),
        ("1 1", "an ace|1 one|one wild"),
        ("21 6", "twenty-one sixes|21 6"),
        ("liar", "liar|Liar!|dudo|call|call liar|doubt"),
        ("exact", "Exact!|calza"),
    ] {
        spellings.split('|').for_each(|typed| assert_eq!(read(typed).as_deref(), Some(mv), "{typed}"));
    }
    "34|4|fours|threes fours|3 4 5|-3 4|no liar|3d4"
        .split('|')
        .for_each(|typed| assert_eq!(read(typed), None, "{typed}"));
}

#[test]
fn unseen_dice_follow_the_binomial_distribution() {
    let round = table("12345 22334", "").round;
    assert!((Odds::unseen(&round, 5, 4).reach(3, 1) - 131.0 / 243.0).abs() < 1e-12);
    assert!((Odds::unseen(&round, 2, 1).hit_exactly(2, 1) - 10.0 / 36.0).abs() < 1e-12);
}

#[test]
fn every_level_bluffs_and_beats_the_one_below() {
    let budget = Budget::counted(Duration::ZERO);
    let (mut wins, mut bluffs) = ([0; 4], [0; 4]);
    for (seed, level) in (0..300).flat_map(|seed| [1, 2, 3].map(|level| (seed, level))) {
        let (chance, stronger) = (&mut Chance::seeded(seed), seed as usize % 2);
        let mut game = LiarsDice::start(&Options::default(), 2, chance).unwrap();
        while let Some(seat) = game.status().turn() {
            let level = level - usize::from(seat != stronger);
            let mv = game.choose(Level::ALL[level], &budget, chance).unwrap().mv;
            let holds_none = |face| game.round.count_in(&game.round.cups[seat], face) == 0;
            bluffs[level] += usize::from(matches!(mv, Move::Bid(bid) if holds_none(bid.face)));
            game = game.play(&mv, chance).unwrap();
        }
        wins[level] += usize::from(!game.is_out(stronger));
    }
    assert!(
        wins[1..].iter().all(|&wins| wins > 160) && bluffs.iter().all(|&bluffs| bluffs > 50),
        "{wins:?} {bluffs:?}"
    );
}
