use super::*;
use crate::games::{Ending, Forfeit, Forfeited, Reason, Status};

const FIFTY: &str = "fifty moves with no capture or pawn move";

/// The game must go on until the last of `moves`, and end there.
fn check(position: &str, moves: &str, ending: Ending) {
    let game = play(at(position), moves).unwrap_or_else(|why| panic!("{moves}: {why:?}"));
    assert_eq!(game.status(), Status::Over(ending), "{moves}");
    assert_eq!(game.moves(), []);
}

#[test]
fn move_counts_match_the_published_ones() {
    for (position, depth, count) in [
        ("", 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97_862),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9_467),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
    ] {
        assert_eq!(at(position).perft(depth), count, "{position}");
    }
}

#[test]
fn checkmate_wins_and_stalemate_draws() {
    check("", "f3 e5 g4 Qh4", Ending::won(1, Reason::from_english("checkmate")));
    check("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf8", Ending::won(0, Reason::from_english("checkmate")));
    check("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", Ending::drawn(Reason::from_english("stalemate")));
}

#[test]
fn the_third_occurrence_draws() {
    let there_and_back = "Nf3 Nf6 Ng1 Ng8 ";
    check("", &there_and_back.repeat(2), Ending::drawn(Reason::from_english("threefold repetition")));
    assert_eq!(play(at(""), &there_and_back.repeat(3)), Err(Illegal::Over));
}

#[test]
fn a_position_with_other_rights_is_another_position() {
    let repetition = || Ending::drawn(Reason::from_english("threefold repetition"));
    check("r3k3/8/8/8/8/8/8/4K2R w Kq -", "Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8 Rh2 Ra7", repetition());
    let shuffle = "Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1";
    check("4k3/8/8/8/1p6/8/P7/4K3 w - -", &format!("a4 {shuffle} Kd8"), repetition());
    // En passant makes no difference where no pawn can take, or the pawn is pinned.
    check("4k3/8/8/8/1b6/8/P2P4/4K3 w - -", &format!("a4 {shuffle}"), repetition());
    check("4k3/8/8/8/4p3/8/3PR3/4K3 w - -", &format!("d4 {shuffle}"), repetition());
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates_or_starts_the_count_again() {
    let position = "7k/8/6K1/8/8/8/P7/5R2 w - - 99 80";
    check(position, "Rf2", Ending::drawn(Reason::from_english(FIFTY)));
    check(position, "Rf8", Ending::won(0, Reason::from_english("checkmate")));
    assert_eq!(play(at(position), "a3").unwrap().status(), Status::Turn(1));
    check("7k/8/6K1/8/8/8/P7/5R2 w - - 120 80", "", Ending::drawn(Reason::from_english(FIFTY)));
}

#[test]
fn too_little_material_draws() {
    let is_dead = |ranks: &str| at(&format!("k7/8/8/{ranks}/8/8/7K w - -")).status().turn().is_none();
    for dead in ["8/8", "8/1N6", "1b6/8", "1b6/2B5", "1B6/2B5"] {
        assert!(is_dead(dead), "{dead}");
    }
    for alive in ["8/P7", "8/1NN5", "n7/1N6", "n7/1B6", "1b6/1B6", "8/1R6"] {
        assert!(!is_dead(alive), "{alive}");
    }
    check("8/P7/8/8/8/8/2k5/7K w - -", "a8=N", Ending::drawn(Reason::from_english("insufficient material to mate")));
}

#[test]
fn running_out_of_time_against_a_side_that_cannot_mate_draws() {
    let draws = |black: &str, white: &str, why| {
        let game = at(&format!("k7/8/8/{black}7/1{white}6/8/8/7K w - -").replace("-7", "8"));
        matches!(game.forfeit(0, why, &mut Chance::seeded(0)), Forfeited::Draws(_))
    };
    for (black, white) in [("-", "Q"), ("-", "P"), ("n", "Q"), ("b", "R"), ("b", "Q")] {
        assert!(draws(black, white, Forfeit::OutOfTime), "{black} against {white}");
        assert!(!draws(black, white, Forfeit::Resigned));
    }
    for (black, white) in [("p", "Q"), ("n", "R"), ("n", "P"), ("b", "N"), ("b", "P"), ("r", "Q")] {
        assert!(!draws(black, white, Forfeit::OutOfTime), "{black} against {white}");
    }
}

#[test]
fn the_stored_form_is_fixed() {
    let stored = r#"{"fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1","moves":"e7e5 g1f3 b8c6 f1c4 g8f6 e1g1"}"#;
    let game = at("e4 e5 Nf3 Nc6 Bc4 Nf6 O-O");
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Chess>(stored).unwrap(), game);
    assert!(serde_json::from_str::<Chess>(&stored.replace("e1g1", "e1e3")).is_err());
}
