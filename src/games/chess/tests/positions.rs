use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::chat::{DAY, Time, UserText};
use crate::games::{Ending, Header, Reason, Status};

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
        "1 e4 - e5 2 Nf3 ± Nc6 +=",
        "e4/e5/Nf3/Nc6",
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
fn a_game_is_read_in_its_own_language() {
    let english = at("e4 d5 exd5 Qxd5 Nc3 Qa5 Bc4 Nf6 Nf3 Bg4 O-O e6 Re1 Be7 Kf1");
    for game in [
        "e4 d5 exd5 Dxd5 Cc3 Da5 Fc4 Cf6 Cf3 Fg4 O-O e6 Te1 Fe7 Rf1",
        "e4 d5 exd5 Dxd5 Cc3 Da5 Ac4 Cf6 Cf3 Ag4 0-0 e6 Te1 Ae7 Rf1",
        "e4 d5 exd5 Dxd5 Cc3 Da5 Bc4 Cf6 Cf3 Bg4 0-0 e6 Te1 Be7 Rf1",
        "e4 d5 e:d5 D:d5 Sc3 Da5 Lc4 Sf6 Sf3 Lg4 0-0 e6 Te1 Le7 Kf1",
        "e4 d5 exd5 Dxd5 Pc3 Da5 Lc4 Pf6 Pf3 Lg4 0-0 e6 Te1 Le7 Kf1",
        "e4 d5 exd5 Hxd5 Sc3 Ha5 Gc4 Sf6 Sf3 Gg4 0-0 e6 We1 Ge7 Kf1",
        "e4 d5 exd5 Vxd5 Hc3 Va5 Fc4 Hf6 Hf3 Fg4 0-0 e6 Be1 Fe7 Kf1",
        "е4 d5 е:d5 Ф:d5 Кс3 Фа5 Сс4 Кf6 Кf3 Сg4 0-0 е6 Ле1 Се7 Крf1",
        "E4 D5 EXD5 QXD5 NC3 QA5 BC4 NF6 NF3 BG4 O-O E6 RE1 BE7 KF1",
    ] {
        assert_eq!(at(game), english, "{game}");
    }
    assert_eq!(at("d4 c5 Dd3 a6 Dc3 a5 Dxc5"), at("d4 c5 Qd3 a6 Qc3 a5 Qxc5"));
    assert_eq!(at("1. D4 c5 2. Dxc5"), at("d4 c5 dxc5"));
}

#[test]
fn a_position_is_read_from_a_link_an_epd_or_a_partial_fen() {
    const PIECES: &str = "r3k2r/8/8/8/8/8/8/R3K2R";
    for (typed, fields) in [
        ("@", "w - - 0 1"),
        ("@/ Black to move", "b - - 0 1"),
        ("@ b - - 0 12.", "b - - 0 12"),
        ("lichess.org/analysis/@+b+-+-+0+12", "b - - 0 12"),
        ("@ B KQkq", "b KQkq - 0 1"),
        ("@ b 3 20", "b - - 3 20"),
        ("@ b Kq 3 20", "b Kq - 3 20"),
        ("@ b – — 3", "b - - 3 1"),
        ("@_b_KQkq_-_0_12", "b KQkq - 0 12"),
        ("FEN: `@ b - - 0 12`", "b - - 0 12"),
        ("[@ b - - 0 12]", "b - - 0 12"),
        ("[fen]@ b[/fen]", "b - - 0 1"),
        ("[Variant \"From Position\"] [fen “@ b”] *", "b - - 0 1"),
        ("@ w - - bm Ra8+ Rh8+; c4 \"a; b\"; hmvc 2; fmvn 3;", "w - - 2 3"),
        ("@ w - - bm Rxa8+", "w - - 0 1"),
        ("@ w KQ - 0 1 ;D1 26 ;D2 568", "w KQ - 0 1"),
        ("@ w - - 0 7 7. Kd1 Kd8; 8. Ke1 Ke8", "w - - 4 9"),
        ("position fen @ w - - 0 1 moves e1d1 e8d8 d1e1 d8e8", "w - - 4 3"),
        ("https://lichess.org/editor/@_b_KQkq_-_0_12?color=black", "b KQkq - 0 12"),
        ("<https://lichess.org/analysis/standard/@%20b%20K%20-%200%202#0>", "b K - 0 2"),
        ("www.chess.com/analysis?fen=@+b+-+-+0+5&flip=true", "b - - 0 5"),
    ] {
        assert_eq!(at(&typed.replace('@', PIECES)).written(), Some(format!("{PIECES} {fields}")), "{typed}");
    }
    assert_eq!(at("https://lichess.org/analysis/pgn/e4_e5_Nf3_Nc6#3"), at("position startpos moves e2e4 e7e5 g1f3"));
}

#[test]
fn a_fen_keeps_its_en_passant_square() {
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
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 4k3/8/8/8/8/8/8/R3K3 b - - 0 1", "more than one game"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; 4k3/8/8/8/8/8/8/R3K3 b - - bm Kd7;", "more than one game"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; Ra7", "an EPD's operations"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - then Ra7", "that is not a move"),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1 Ra7\"]", "goes on after"),
        ("4k3/8/8/8/8/8/8/R3K3[Qq] w - - 0 1", "Crazyhouse"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+0", "Three-check"),
        ("[Variant \"Chess960\"] e4", "Variant is \"Chess960\""),
        ("lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/R3K3_w", "Variant is \"atomic\""),
        ("https://lichess.org/abcd1234/black", "holds no position"),
        ("https://www.chess.com/analysis/game/live/123", "holds no position"),
        ("e4 -- d4", "Black's move 1"),
        ("d4 c5 Qd3 a6 Qc3 a5 Dxc5", "say which move you mean: Qxc5 or dxc5"),
        ("e4 e5 Hf3", "say which move you mean: Qf3 or Nf3"),
        ("e4 e5 Nf3 Nc6 Re2", "no rook of yours can reach e2"),
        ("e4 e5 Re2 Re7 Re1 Re8 Cf3 Cf5", "Black's move 4 in that position cannot be played: no knight"),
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
        let reason = start(position).map_err(english).expect_err(position);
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
    assert_eq!(record("", "f3 e5 g4 Qh4", Some(Ending::won(1, Reason::from_english("checkmate")))), expected);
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
        prop_assert!(start(&list).err().is_none_or(|why| !english(why).is_empty()));
    }
}
