use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::games::chess::engine::{evaluate, gain};
use crate::games::chess::position::mate_in_one;
use crate::games::{Decision, Ending, Level, Opponent, Reason, Status, Verdict};
use crate::search::Budget;

fn budget(nodes: u64) -> Budget {
    Budget::counted(Duration::from_micros(nodes))
}

fn choose(game: &Chess, level: Level, nodes: u64, seed: u64) -> Decision<String> {
    let Decision { mv, proven } = game.choose(level, &budget(nodes), &mut Chance::seeded(seed)).unwrap();
    Decision { mv: game.notation(&mv), proven }
}

#[test]
fn hard_takes_and_blocks_a_mate_in_one_with_no_time_at_all() {
    let threatened = at("e4 e5 Bc4 Nc6 Qh5");
    for seed in 0..20 {
        assert_eq!(choose(&at("e4 e5 Bc4 Nc6 Qh5 Nf6"), Level::Hard, 0, seed).mv, "Qxf7#");
        let defended = play(threatened.clone(), &choose(&threatened, Level::Hard, 0, seed).mv).unwrap();
        assert_eq!(mate_in_one(&defended.position), None);
    }
}

#[test]
fn only_a_forced_result_is_proven() {
    let mate_in_two = at("kbK5/pp6/1P6/8/8/8/8/R7 w - -");
    let decision = choose(&mate_in_two, Level::Expert, 200_000, 0);
    assert_eq!(decision, Decision { mv: "Ra6".to_owned(), proven: Some(Verdict::Win) });
    assert_eq!(choose(&play(mate_in_two, "Ra6").unwrap(), Level::Expert, 20_000, 0).proven, Some(Verdict::Loss));
    assert_eq!(
        choose(&at("e4 e5 Qh5 Nf6 a3"), Level::Expert, 20_000, 0),
        Decision { mv: "Nxh5".to_owned(), proven: None }
    );
}

#[test]
fn medium_and_above_mate_with_a_rook() {
    for level in [Level::Medium, Level::Expert] {
        let mut game = at("8/8/8/4k3/8/8/8/R3K3 w - -");
        while game.status().turn().is_some() {
            let mv = choose(&game, level, 8_000, 0).mv;
            game = play(game, &mv).unwrap();
        }
        assert_eq!(game.status(), Status::Over(Ending::won(0, Reason::from_english("checkmate"))), "{level:?}");
    }
}

#[test]
fn the_leader_avoids_a_repetition_and_the_loser_seeks_one() {
    let game = play(at("6k1/8/8/8/8/8/q7/5NK1 w - -"), "Ng3 Kh8 Nf1 Kg8 Ng3 Kh8 Nf1").unwrap();
    assert_ne!(choose(&game, Level::Expert, 5_000, 0).mv, "Kg8");
    assert_eq!(
        choose(&play(at("6k1/8/8/8/8/8/q7/5NK1 w - -"), "Ng3 Kh8 Nf1 Kg8").unwrap(), Level::Expert, 5_000, 0).mv,
        "Ng3"
    );
}

#[test]
fn every_level_varies_its_opening() {
    for level in Level::ALL {
        let first_moves: HashSet<String> = (0..12).map(|seed| choose(&at(""), level, 3_000, seed).mv).collect();
        assert!(first_moves.len() > 1, "{level:?}");
    }
}

#[test]
fn easy_sometimes_grabs_a_defended_pawn_and_medium_never_does() {
    let game = at("e4 e5 Qh5 Nc6");
    let grabs = |level| (0..40).filter(|&seed| choose(&game, level, 5_000, seed).mv.starts_with("Qx")).count();
    assert!((1..20).contains(&grabs(Level::Easy)));
    assert_eq!(grabs(Level::Medium), 0);
}

#[test]
fn the_estimate_is_the_same_for_either_colour() {
    let white = at("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
    let black = at("r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b KQkq -");
    assert_eq!(evaluate(&white.position), evaluate(&black.position));
}

#[test]
fn an_exchange_counts_the_pieces_behind() {
    let won = |position| gain(&at(position).position, "d2d5".parse().unwrap());
    assert_eq!(won("3r3k/8/8/3p4/8/8/3R4/7K w - -"), -4);
    assert_eq!(won("3r3k/8/8/3p4/8/8/3R4/3R3K w - -"), 1);
    assert_eq!(won("8/8/4k3/3p4/8/8/3R4/3R3K w - -"), 1);
}

#[test]
fn a_hint_says_what_the_move_does() {
    for (position, mv, reason) in [
        ("f3 e5 g4", "Qh4#", "It is checkmate."),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - -", "Ra6", "It forces checkmate within 2 moves."),
        ("e4 f5 Qh5", "g6", "It is your only legal move."),
        ("e4 e5 Qh5 Nf6 a3", "Nxh5", "It wins the queen on h5. You should then be well ahead."),
        ("q3k3/7p/8/3N4/8/8/6PP/6K1 w - -", "Nc7+", "It forks the queen on a8 and the king."),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "", "It recaptures the bishop on c6."),
        ("8/4P3/8/8/8/k7/8/4K3 w - -", "e8=Q", "It promotes your pawn to a queen."),
        ("e4 e5 Bc4 Nc6 Qh5", "", "It stops the threat of mate by Qxf7#."),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5", "Bb3", "It moves your bishop on a4 out of danger."),
    ] {
        let game = at(position);
        let hint = game.hint(&budget(30_000)).unwrap();
        assert!(
            game.notation(&hint.mv).starts_with(mv) && hint.reason.english().starts_with(reason),
            "{position}: {hint:?}"
        );
    }
}
