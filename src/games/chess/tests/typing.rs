use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
const PROMOTES: &str = "3r4/4P3/8/8/8/k7/8/4K3 w - -";
/// Both the b-pawn and the bishop can take on c3.
const PAWN_OR_BISHOP: &str = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -";

/// The notation of the move, or the reason for refusing it.
fn read(position: &str, typed: &str) -> String {
    let game = at(position);
    game.parse(typed).map_or_else(english, |mv| game.notation(&mv))
}

#[test]
fn moves_are_read_as_people_type_them() {
    let spellings: &[(&str, &str, &[&str])] = &[
        (
            "",
            "Nf3",
            &["nf3", "NF3", "g1f3", "G1F3", "g1-f3", "g1 f3", "Ng1-f3", "Ngf3", "♘f3", "1. Nf3", "knight to f3"],
        ),
        ("", "e4", &["E4", " e4 ", "e2e4", "Pe4", "1.e4", "pawn e4"]),
        ("", "b4", &["B4", "b2b4", "B2b4"]),
        ("", "Nc3", &["b1c3", "B1c3"]),
        ("e4 d5", "exd5", &["exd5!?", "ed5", "ed", "exd", "e4xd5", "e4:d5", "Exd5"]),
        ("e4 e5", "Bc4", &["bc4", "BC4", "bishop c4"]),
        ("e4 a6 e5 d5", "exd6", &["exd6 e.p.", "exd6ep", "e5d6"]),
        (CASTLES, "O-O", &["0-0", "o-o", "OO", "00", "e1g1", "e1h1", "Kg1", "castle kingside", "5. 0-0"]),
        (CASTLES, "O-O-O", &["0-0-0", "ooo", "e1c1", "castle long", "0–0–0"]),
        (PROMOTES, "e8=N", &["e8N", "e8=n", "e7e8n", "e8(N)", "e8=knight"]),
        (PROMOTES, "exd8=B", &["exd8b", "e7d8b"]),
        (PAWN_OR_BISHOP, "bxc3", &["bc3", "b2c3", "B2c3"]),
        (PAWN_OR_BISHOP, "Bxc3", &["Bc3", "bdc3", "bishop takes c3", "♗xc3"]),
        ("4k3/8/8/8/8/2n5/1P6/4K3 w - -", "bxc3", &["Bxc3"]),
        ("7k/8/3B4/8/8/8/1P1B4/4K3 w - -", "B2b4", &[]),
        ("7k/8/3B4/8/8/8/1P1B4/4K3 w - -", "b4", &["b2b4"]),
        ("f3 e5 g4", "Qh4#", &["Qh4", "qh4+", "2... Qh4 mate"]),
    ];
    for &(position, notation, others) in spellings {
        for typed in others.iter().chain([&notation]) {
            assert_eq!(read(position, typed), notation, "{typed}");
        }
    }
}

#[test]
fn other_languages_are_read_where_one_reading_is_legal() {
    for (position, notation, spellings) in [
        ("", "Nc3", &["Cc3", "cc3", "Sc3", "Hc3", "Кс3"][..]),
        ("", "Nf3", &["Cf3", "cf3", "sf3", "G1f3"]),
        ("", "d4", &["D2d4", "D4", "Pd4"]),
        ("d4 d5", "Bf4", &["Ff4", "Af4", "Lf4", "Gf4", "Сf4"]),
        ("e4 d5 exd5", "Qxd5", &["Dxd5", "Vxd5", "Фхd5"]),
        ("d4 c5", "dxc5", &["Dxc5"]),
        ("d4 c5 Qd3 a6 Qc3 a5", "dxc5", &["dxc5", "D4xc5"]),
        ("e4 e5", "Ke2", &["Re2", "Крe2"]),
        ("4k3/8/8/8/8/8/8/R4RK1 w - -", "Kh1", &["Rh1"]),
        (CASTLES, "Rf1", &["Rf1", "Tf1", "Wf1"]),
        (PROMOTES, "e8=Q", &["e8=D", "e8d", "e8Ф"]),
        (PROMOTES, "exd8=N", &["exd8=C", "Exd8S"]),
        ("e4 e6 b4 a6 a3 a5", "Bb5", &["bb5"]),
    ] {
        for typed in spellings {
            assert_eq!(read(position, typed), notation, "{typed}");
        }
    }
}

#[test]
fn an_ambiguous_move_offers_its_candidates() {
    for (position, typed, candidates) in [
        ("d4 d5 Nf3 Nf6", "Nd2", "Nbd2 Nfd2"),
        (PROMOTES, "e8", "e8=Q e8=R e8=B e8=N"),
        (PROMOTES, "e7d8", "exd8=Q exd8=R exd8=B exd8=N"),
        (CASTLES, "castle", "O-O-O O-O"),
        ("d4 c5 Qd3 a6 Qc3 a5", "Dxc5", "Qxc5 dxc5"),
        ("e4 a6 a4 b5", "Axb5", "Bxb5 axb5"),
        ("4k3/8/8/6p1/5P1B/8/8/4K3 w - -", "Fxg5", "fxg5 Bxg5"),
        ("e4 e5", "Hf3", "Qf3 Nf3"),
        ("", "Pf3", "Nf3 f3"),
        ("7k/8/8/8/8/2N5/8/2B2N1K w - -", "C1d2", ""),
        ("7k/8/8/8/8/5N2/8/2B2N1K w - -", "C1d2", "Bd2 N1d2"),
        (PROMOTES, "e8=H", "e8=Q e8=N"),
        ("", "Nf3", ""),
        ("", "Nf4", ""),
    ] {
        let game = at(position);
        let offered: Vec<String> = game.candidates(typed).iter().map(|mv| game.notation(mv)).collect();
        assert_eq!(offered.join(" "), candidates);
    }
    assert_eq!(read("d4 d5 Nf3 Nf6", "nd2"), "say which move you mean: Nbd2 or Nfd2");
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    for (position, typed, reason) in [
        ("", "hello", "that is not a move"),
        ("", "e9", "that is not a move"),
        ("", "e3e4", "there is no piece on e3"),
        ("", "g8f6", "the knight on g8 is not yours"),
        ("", "Qg1f3", "you have no queen on g1"),
        ("", "Nd2", "your own pawn is on d2"),
        ("", "Nf4", "no knight of yours can reach f4"),
        ("", "e2e5", "the piece on e2 cannot move to e5"),
        ("", "Bc4", "the bishop on f1 is blocked by the piece on e2"),
        ("", "exd3", "a pawn moves diagonally only to capture"),
        ("", "ed", "no pawn of yours can make that capture"),
        ("", "e4=Q", "only a pawn that reaches the last rank"),
        ("", "0-0", "you cannot castle while there is a piece on f1"),
        ("e4 e5", "e5", "the pawn on e4 is blocked by the piece on e5"),
        ("e4 d5", "d5", "a pawn's capture starts with the file that it leaves, as in exd5"),
        ("e4 d5 e5 a6", "exd6", "a pawn can be taken en passant only straight after"),
        ("d4 e6 Nc3 Bb4", "Ne4", "the knight on c3 is pinned"),
        ("d4 e6 c4 Bb4", "Nf3", "your king is in check"),
        ("8/8/8/KPp4r/8/8/8/4k3 w - c6", "bxc6", "the pawn on b5 is pinned"),
        ("3rk3/8/8/8/8/2p5/1P1B4/3K4 w - -", "Bxc3", "the bishop on d2 is pinned"),
        ("", "Cc4", "no knight of yours can reach c4"),
        ("4r2k/8/8/2p5/3P4/4Q3/8/4K3 w - -", "Dxf4", "the queen on e3 is pinned"),
        ("4r2k/8/8/8/8/2p1Q3/3P4/4K3 w - -", "Dxc3", "the queen on e3 is pinned"),
        ("e4 e5 Bc4 Nf6", "Rf1", "the rook on a1 is blocked by the piece on b1. If R is your king, write Kf1"),
        (PROMOTES, "Kd1", "your king would be in check on d1"),
        (PROMOTES, "Qd1", "you have no queen"),
        (PROMOTES, "a4", "you have no pawn on the a-file"),
        (PROMOTES, "e8=K", "a pawn is promoted to a queen, rook"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", "you cannot castle there, because the king or that rook has moved"),
        ("4k3/4r3/8/8/8/8/8/R3K2R w KQ -", "O-O", "you cannot castle out of check"),
        ("4k3/5r2/8/8/8/8/8/R3K2R w KQ -", "O-O", "you cannot castle while f1 is attacked"),
        ("4k3/2r5/8/8/8/8/8/R3K2R w KQ -", "O-O-O", "you cannot castle while c1 is attacked"),
        ("4k3/8/8/8/8/8/8/6KR w - -", "O-O", "you cannot castle there"),
    ] {
        assert!(read(position, typed).starts_with(reason), "{typed}: {}", read(position, typed));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_is_legal(typed in "[KQRBNbpCDFAHС]?[a-h]?[1-8]?x?[a-h][0-9]?=?[QNKbDФ]?|[0Oo.é♞ -]{0,6}|\\PC{0,8}") {
        for game in [CASTLES, PROMOTES, PAWN_OR_BISHOP, "e4 a6 e5 d5"].map(at) {
            let mut meant = game.parse(&typed).into_iter().chain(game.candidates(&typed));
            prop_assert!(meant.all(|mv| game.moves().contains(&mv)));
        }
    }
}
