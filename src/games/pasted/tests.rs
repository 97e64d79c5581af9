use proptest::prelude::*;

use super::*;
use crate::chat::english;
use crate::dice::tests::seeded;

/// The position and the words, or the reason for refusing them.
fn read(text: &str) -> String {
    match Record::read(&unwrapped(text), None, &Dialect::PLAIN) {
        Ok(Record { position, words }) => {
            Vec::from_iter(position.map(|fen| format!("<{fen}>")).into_iter().chain(words)).join(" ")
        }
        Err(why) => english(why),
    }
}

#[test]
fn only_the_main_line_is_left() {
    for text in [
        "1. e4 e5 2. Nf3",
        "1.e4,e5;2)Nf3.",
        "e4 | e5 → Nf3",
        "e4/e5/Nf3",
        "moves \"e4 e5 Nf3\".",
        "1. e4 N 1... e5 2. Nf3 N",
        "[\"e4\", \"e5\", \"Nf3\"]",
        "[1. e4 e5] [2. Nf3]",
        "(1. e4 e5 2. Nf3)",
        "{one} e4 e5 Nf3 {two}",
        "```pgn\n1. e4 e5 2. Nf3\n```",
        "```pgn[Event \"x\"]1. e4 e5 2. Nf3```",
        "||`e4 e5 Nf3`||",
        "\u{feff}PGN: “e4\u{a0}e5 Nf3”",
        "[pgn][White \"A [1] \\\"B\\\"\"] e4 e5 Nf3[/pgn]",
        "[White \"Ann \"A\" O'Neil\"] [Black 'Bob'] [Round 3] e4 e5 Nf3 1:0",
        "1. e4$1 ± 1… e5?! +/- (1... c5 {a :) face} (1... e6)) 2. Nf3+= [%clk 0:03:00] +0.35 0.00 ½–½",
        "1. e4 ; best by test\n1... e5 2. Nf3",
    ] {
        assert_eq!(read(text), "e4 e5 Nf3", "{text}");
    }
}

#[test]
fn a_fen_tag_is_read_however_it_is_spelled() {
    for tag in
        ["[FEN \"a b\"]", "[fen\"a b\"]", "[ Fen “a b” ]", "[FEN „a b“]", "[FEN: 'a b']", "[FEN a b]", "[FEN «a b»]"]
    {
        assert_eq!(read(&format!("[SetUp \"1\"] {tag} 30. e4")), "<a b> e4", "{tag}");
    }
}

#[test]
fn nothing_that_matters_is_skipped() {
    for (text, reason) in [
        ("1. e4 c5 1-0 1. d4 Nf6 0-1", "more than one game"),
        ("e4 c5 * d4", "more than one game"),
        ("1. e4 c5 1. d4", "more than one game"),
        ("1. e4 c5 2. c3 1. d4", "more than one game"),
        ("e4 [Event \"b\"] d4", "more than one game"),
        ("[FEN \"a\"] * [FEN \"b\"] *", "more than one game"),
        ("[Event \"a\"] * [Event \"b\"] e4", "more than one game"),
        ("[variant “Three-check”] e4", "Variant is \"Three-check\""),
        ("[Game Type \"20\"] e4", "GameType is \"20\""),
        ("[FNE \"8/8/4k3/8/8/4K3/4P3/8 b\"] *", "the tag \"FNE\""),
        ("[SetUp \"1\"] e4", "has no FEN tag"),
        ("[Moves \"e4 e5\"]", "only tags, comments"),
        ("(e4 e5) (Nf3)", "only tags, comments"),
        ("[[?", "only tags, comments"),
        ("15. Nf3 Nf6", "missing before number 15"),
        ("1. e4 e5 7. Nf3", "missing before number 7"),
        ("[Event \"a] [FEN \"b\"] *", "never closed"),
        ("[Event \"a\" [FEN \"b\"] *", "never closed"),
        ("[FEN \"a\"", "never closed"),
    ] {
        assert!(read(text).contains(reason), "{text}: {}", read(text));
    }
    assert_eq!(read("1. e4 -- N f3 1... [b] $x"), "e4 -- N f3 b $x");
}

#[test]
fn short_moves_take_any_separator() {
    for text in
        ["1443", "1-4-4-3", "1.4.4.3", "1 4 4 3.", "1, 4; 4 / 3", "1>4>4>3", "1. 1 4 2. 4 3", "1.1 2.4 3.4 4.3 1-0"]
    {
        assert_eq!(short_moves(text, &Dialect::PLAIN).as_deref(), Ok("1443"), "{text}");
    }
    assert_eq!(short_moves("1. 4. 4. 3.", &Dialect::PLAIN), Err(BadPaste::MissingMoves(4)));
    assert_eq!(short_moves("4 (4) 3 (5)", &Dialect::PLAIN), Err(BadPaste::Brackets));
    assert_eq!(short_moves("[FEN \"a\"] 4", &Dialect::PLAIN), Err(BadPaste::UnwantedPosition));
}

#[test]
fn only_a_link_is_read_as_one() {
    for text in
        ["https://a.org/en/?pos=44", "HTTP://a.org/?x=1&POS=44#top", "a.org/?pos=44", "[it](<https://a.org/?pos=44>)"]
    {
        assert_eq!(Link::read(text).and_then(|link| link.value("pos")).as_deref(), Some("44"), "{text}");
    }
    for text in ["1.e4/e5", "8/8/8", "1./2", "B:W1/2", "[Site \"https://a.org/\"] e4", "1. e4 e5 ed/Nf3"] {
        assert!(Link::read(text).is_none(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn every_game_reads_or_refuses_any_paste(
        text in r#"(e4|Cf3|f5|4|11-15|1\.|2\.|\[FEN |\[Variant |B:W|4k3/8/8/8/8/8/8/4K3 |w |bm |https://a.org/|editor/|\?fen=|\(;GM|BO\[|[\[\]{}()"“\\/ ,;$é…*#`%_-]|\PC){0,12}"#,
    ) {
        use crate::games::{ALL, Options, POSITION};
        for kind in ALL.iter().filter(|kind| kind.about.takes(POSITION)) {
            let started = (kind.start)(&Options::of(POSITION.name, &text), 2, &mut crate::Chance::seeded(0));
            prop_assert!(started.err().is_none_or(|why| !why.0.is_empty()));
        }
    }
}
