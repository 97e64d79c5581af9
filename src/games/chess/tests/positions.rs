use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::chat::{DAY, Time, UserText};
use crate::games::{Ending, Header, Status};

fn record(position: &str, moves: &str, ending: Option<Ending>) -> String {
    let (opening, mut played) = (at(position), Vec::new());
    moves.split_whitespace().fold(opening.clone(), |game, text| {
        played.push(game.parse(text).unwrap());
        play(game, text).unwrap()
    });
    let names = vec![UserText::new("Ann \"]\n\\"), UserText::new("Bob")];
    opening.export(&played, &Header { names, started: Time(0) + DAY, ending }).unwrap().contents
}

#[test]
fn a_move_list_may_carry_numbers_remarks_and_a_result() {
    for list in [
        "1. e4 e5 2. Nf3 Nc6",
        "1.e4 1...e5 2.Nf3 Nc6 1/2-1/2",
        "e2e4, e7e5, g1f3, b8c6 *",
        "[Event \"a/b\"] 1. e4 {best (by test)} e5 $1 2. Nf3 !? (2. f4 (2. d4) exf4) 2... Nc6 1-0",
    ] {
        assert_eq!(at(list), at("e4 e5 Nf3 Nc6"), "{list}");
    }
}

#[test]
fn a_move_list_may_go_on_past_an_unclaimed_draw() {
    let repeated = "Nf3 Nf6 Ng1 Ng8 ".repeat(30);
    assert_eq!(at(&repeated).status().turn(), None);
    assert_eq!(play(at(&format!("{repeated} e4")), "e5").unwrap().status(), Status::Turn(0));
}

#[test]
fn a_fen_has_four_fields_or_six() {
    assert_eq!(at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR  w KQkq -"), at(""));
    let game = at("4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 40");
    assert_eq!(play(game, "exd3").unwrap().position.to_string(), "4k3/8/8/8/8/3p4/8/4K3 w - - 0 41");
}

#[test]
fn an_impossible_position_is_refused_with_the_cause() {
    for (position, cause) in [
        ("e4 e5 Ke3", "White's move 2 in that position cannot be played: no king of yours can reach e3"),
        ("f3 e5 g4 Qh4 a3", "already over"),
        ("e4 {oops", "a { in that position is never closed"),
        ("e4 (d4 e5", "a ( in that position is never closed"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "4 or 6 fields"),
        ("4k3/8/8/8/8/8/R3K3 w - -", "8 ranks, but that has 7"),
        ("4k3/8/8/8/8/9/8/R3K3 w - -", "rank 3 of that FEN"),
        ("4k3/8/8/8/8/8/8/X3K3 w - -", "'X' is not a piece"),
        ("4k3/8/8/8/8/8/8/R3K3 x - -", "w or b"),
        ("4k3/8/8/8/8/8/8/R3K3 w A -", "some of KQkq"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - -1 1", "whole numbers"),
        ("8/8/8/8/8/8/8/R3K3 w - -", "Black must have exactly one king"),
        ("4k3/8/8/8/8/8/8/K3K3 w - -", "White must have exactly one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", "a pawn cannot stand on a8"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "White has more pawns and promoted pieces"),
        ("8/8/8/8/8/8/4k3/R3K3 w - -", "next to each other"),
        ("R3k3/8/8/8/8/8/8/4K3 w - -", "Black is in check, but"),
        ("4k3/8/3N1N2/8/8/8/8/4K3 b - -", "all the checks"),
        ("R3k2R/8/8/8/8/8/8/4K3 b - -", "all the checks"),
        ("R3k3/8/5N2/8/8/8/4R3/4K3 b - -", "all the checks"),
        ("4k3/8/8/8/8/8/8/R3K3 w K -", "castling right K needs"),
        ("4k3/8/8/8/8/8/8/R2K4 w Q -", "castling right Q needs"),
        ("4k3/8/8/8/8/8/8/R3K3 w - e6", "just stepped over"),
        ("4k3/8/8/4p3/8/8/8/R3K3 w - e3", "just stepped over"),
    ] {
        let reason = start(position).expect_err(position).to_string();
        assert!(reason.contains(cause), "{position}: {reason}");
    }
}

#[test]
fn the_record_is_pgn_with_names_escaped() {
    let expected = r#"[Event "Parlor game"]
[Site "Discord"]
[Date "1970.01.02"]
[Round "-"]
[White "Ann \"] \\"]
[Black "Bob"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# {checkmate} 0-1

"#;
    assert_eq!(record("", "f3 e5 g4 Qh4", Some(Ending::won(1, "checkmate"))), expected);
}

#[test]
fn a_record_from_a_position_says_so_and_reads_back() {
    let pgn = record("e4", "c5 Nf3", None);
    assert!(pgn.contains("[SetUp \"1\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1\"]"));
    assert!(pgn.ends_with("\n1... c5 2. Nf3 *\n\n"));
    assert_eq!(at(&pgn), at("e4 c5 Nf3"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_fen_that_is_taken_can_be_played_and_stored(
        fen in "(r3k2r|k7|3qk3|[1-9kK]{1,3})/((8|8|8|[pPnNbBqQ]7|3[pPrR][pP]3|6[pPbq]1)/){6}(R3K2R|7K|2B1K3) [wb] (-|-|-|K|kq) (-|-|-|[de][36])( (0|99|300) (0|1|65535))?"
    ) {
        if let Ok(game) = start(&fen) {
            for mv in game.moves() {
                prop_assert_eq!(game.parse(&game.notation(&mv)), Ok(mv));
                prop_assert!(play(game.clone(), &mv.to_string()).is_ok());
            }
        }
    }

    #[test]
    fn a_refused_move_list_has_a_reason(list in r#"(e4|e5|Nf3|1\.|\[FEN |[\[\]{}()"\\/ ,$é…]|\PC){0,12}"#) {
        prop_assert!(start(&list).err().is_none_or(|why| !why.to_string().is_empty()));
    }
}
