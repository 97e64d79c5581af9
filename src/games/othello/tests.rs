use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::bitboard::{Bitboard, count, each};
use super::illegal::Illegal;
use super::rules::{Disc, Othello, Place};
use crate::chance::Chance;
use crate::chat::{Language, Row, english};
use crate::console::render::Painter;
use crate::games::{Draw, Ending, Game, Level, Opponent, Options, Reason, Status, Verdict, View};
use crate::grid::EVERY_WAY;
use crate::search::Budget;

const WIPEOUT: &str = "e6 f6 c4 c5 c6 d6 g7 g6 h6";
const BLACK_PASSES: &str = "e6 f6 g6 g7 c4 h6 h8 f8";

fn after(position: &str) -> Result<Othello, Illegal> {
    Othello::start(&Options::of("position", position), 2, &mut Chance::seeded(0))
}

fn play(game: &Othello, typed: &str) -> Result<Othello, Illegal> {
    game.play(&game.parse(typed)?, &mut Chance::replay(&[]))
}

fn random_game(seed: u64) -> Vec<Othello> {
    let mut chance = Chance::seeded(seed);
    let next = |game: &Othello| game.play(chance.pick(&game.moves())?, &mut Chance::replay(&[])).ok();
    std::iter::successors(after("").ok(), next).collect()
}

fn millis(millis: u64) -> Budget {
    Budget::counted(Duration::from_millis(millis))
}

#[test]
fn move_counts_match_the_published_ones() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(|depth| after("").unwrap().perft(depth)), [4, 12, 56, 244, 1396, 8200]);
    // The first depth with passes.
    assert_eq!(after("").unwrap().perft(9), 3_005_288);
    assert_eq!(after(WIPEOUT).unwrap().perft(3), 1);
}

#[test]
fn bits_flip_what_a_walk_along_the_grid_does() {
    for game in (0..20).flat_map(random_game) {
        let position = game.bitboard();
        for place in each(position.empty()).map(Place) {
            let trapped = |direction| {
                let discs: Vec<_> = game.grid.ray(place.square(), direction).map(|to| game.grid.get(to)).collect();
                let run = discs.iter().take_while(|&&disc| disc == Some(game.turn.other())).count();
                if discs.get(run) == Some(&Some(game.turn)) { run as i32 } else { 0 }
            };
            let flips: i32 = EVERY_WAY.into_iter().map(trapped).sum();
            assert_eq!(count(position.flips(place.0)), flips, "{place} on {}", game.grid);
            assert_eq!(position.legal() >> place.0 & 1 == 1, flips > 0, "{place} on {}", game.grid);
        }
    }
}

#[test]
fn stable_discs_never_flip() {
    for positions in (0..100).map(random_game) {
        let mut stable = [0, 0];
        for game in &positions {
            let (position, seat) = (game.bitboard(), game.turn.seat());
            assert_eq!(stable[seat] & !position.ours | stable[1 - seat] & !position.theirs, 0, "{}", game.grid);
            stable[seat] |= position.stable();
            assert!(position.empty() != 0 || position.stable() == position.ours);
        }
    }
}

#[test]
fn a_forced_pass_is_made_and_announced() {
    let game = after(BLACK_PASSES).unwrap();
    assert_eq!(game.status(), Status::Turn(1));
    let view = View { names: &["Ann".into(), "Bob".into()], draft: "", flipped: false };
    let shown = Painter::default().screen(&game.draw(&view));
    assert!(shown.contains("X Black 8 · O White 4\nLast move: Bob at f8\nAnn has no move and passes."), "{shown}");
    assert!(!play(&game, &game.moves()[0].to_string()).unwrap().passed);

    let given = after("-------- -------- -------- --XXX--- ---XX--- ----XXOO ------O- -----O-X X").unwrap();
    assert_eq!((given.grid, given.turn, given.passed), (game.grid, Disc::White, true));
}

#[test]
fn every_kind_of_ending_is_told() {
    let check = |position, ending| assert_eq!(after(position).unwrap().status(), Status::Over(ending));
    check(WIPEOUT, Ending::won(0, Reason::from_english("13 discs to 0, a wipeout")));
    check(
        "OOOXXXXX OOXXXXXX OOXXXXOX OOXXXXOO OXXXXXOO OOXXXXXO OOOOOOOO XXOOOOOO X",
        Ending::drawn(Reason::from_english("32 discs each")),
    );
    check(
        "-OOOOOOO XXXOOXOO XXXOOOOO XOXXOOOO XXOXXOOX XOXOOXXX XOOOOOXX XXXXXXXX X",
        Ending::won(1, Reason::from_english("32 discs to 31, and neither side can move")),
    );
    check(
        "-XXXXXXX OOOOXXXX OXOXXXXX OXXOOXXX OXOOOOXX OXOXOOXX OOOOOO-X OOOOOOOX O",
        Ending::drawn(Reason::from_english("31 discs each, and neither side can move")),
    );
}

#[test]
fn more_than_25_moves_take_two_lists() {
    let game = after("e6f4e3f6g6e7f5g5g7g8h8d2f3g3d3c4g2c3b4g1d7b5c2b2b1b3a3c7").unwrap();
    let screen = game.draw(&View { names: &[], draft: "", flipped: false });
    assert!(matches!(screen.rows[..], [Row::Select(_), Row::Select(_)]));
    assert_eq!((game.moves().len(), screen.controls().len()), (26, 26));
}

#[test]
fn transcripts_and_boards_are_read_in_each_alphabet() {
    let game = after("f5 d6 c3").unwrap();
    let ggf = format!("(;GM[Othello]PB[a]TY[8]BO[8 {0}O*------*O{0} *]B[F5//1.2]W[d6/-0.5]B[c3];)", "-".repeat(27));
    let after_board = format!("{0}OX------XO{0} X 1. f5 d6 2. c3", "-".repeat(27));
    for typed in [
        &after_board,
        "F5d6C3",
        "1. f5 d6 2. c3",
        "1 f5 2 d6 3 c3",
        "f5-d6-c3",
        "[Result \"3-4\"] 1.F5 D6 2.C3 3-4",
        &ggf,
    ] {
        assert_eq!(after(typed).as_ref(), Ok(&game), "{typed}");
    }
    for pass in ["PA", " pass ", " -- ", "ps"] {
        assert_eq!(after(&format!("D3C3B3B2F5A3A1C1{pass}E3")), after("d3c3b3b2f5a3a1c1e3"), "{pass}");
    }

    let rows = "-------- -------- -------- ---OOO-- ---XXO-- ----XO-- -------- --------";
    let clean = after(&format!("{rows} X")).unwrap();
    let with = |black: &str, white: &str, empty: &str| rows.replace('X', black).replace('O', white).replace('-', empty);
    for typed in [
        format!("8 {} *", with("*", "O", "-")),
        format!("{} b", with("b", "w", ".").replace(' ', "/")),
        format!("{} Black to move", with("●", "○", "_")),
        format!("```\n{}\nX\n```", with("⚫", "⚪\u{fe0f}", "🟩").replace(' ', "\n")),
        format!("X {rows}"),
        format!("{} X; G5:+18; C3:-2;", rows.replace(' ', "")),
    ] {
        assert_eq!(after(&typed).as_ref(), Ok(&clean), "{typed}");
    }
    for (typed, cause) in [
        (format!("{} X", rows.replacen('-', "*", 1)), "both X and *"),
        (format!("{rows} X; G5:+18; {rows} O; C3:-2;"), "more than one game"),
        (ggf.replace("TY[8]", "TY[8a]"), "Variant is \"anti\""),
        ("f5 pa d6".to_owned(), "move 2 of that position cannot be played: a pass is made for you"),
    ] {
        let reason = after(&typed).map_err(english).unwrap_err();
        assert!(reason.contains(cause), "{typed}: {reason}");
    }
}

#[test]
fn a_refusal_gives_its_cause() {
    let start = after("").unwrap();
    assert_eq!(play(&start, " D3 "), after("d3"));
    assert_eq!(play(&start, "d4").map_err(english).unwrap_err(), "d4 is taken, so choose a marked square");
    assert!(play(&start, "a1").map_err(english).unwrap_err().contains("a1 would flip nothing"));
    assert_eq!(play(&start, "i1"), Err(Illegal::NoSuchSquare));
    assert_eq!(play(&start, "Pass"), Err(Illegal::Pass));
    assert_eq!(start.parse_in("ｐａｓｓ", Language::PSEUDO), Some(Err(Illegal::Pass)));

    let check = |position: &str, cause| {
        let reason = after(position).map_err(english).unwrap_err();
        assert!(reason.contains(cause), "{reason}");
    };
    let board = format!("{0}OX------XO{0}", "-".repeat(27));
    assert_eq!(after(&format!("{board} X")), Ok(start));
    check("f5, d6, d6", "move 3 of that position");
    check(&format!("{WIPEOUT} a1"), "already over");
    check(&format!("{BLACK_PASSES} pass pass"), "a pass is made for you");
    check(&board, "no side to move");
    check(&board[1..], "63 characters");
    check(&format!("{board} -"), "no side to move");
    check(&format!("{board} Z"), "character 65");
    check(&format!("{} X", board.replace("OX", "-X")), "centre");
    check(&format!("{} X", board.replacen('-', "X", 1)), "cut off");
}

fn minimax(position: Bitboard) -> i32 {
    let best = each(position.legal()).map(|square| -minimax(position.place(square))).max();
    best.unwrap_or_else(|| if position.is_over() { position.margin() } else { -minimax(position.pass()) })
}

#[test]
fn the_expert_plays_endings_as_minimax_does() {
    for (seed, game) in (0..60).filter_map(|seed| Some((seed, random_game(seed).get(50 + seed as usize % 10)?.clone())))
    {
        let Some(decision) = game.choose(Level::Expert, &millis(3000), &mut Chance::seeded(seed)) else { continue };
        let (position, best) = (game.bitboard(), minimax(game.bitboard()));
        assert_eq!(-minimax(position.place(decision.mv.0)), best, "{}", game.grid);
        assert_eq!(decision.proven, Some(Verdict::of(best)), "{}", game.grid);
    }
}

#[test]
fn the_expert_solves_a_published_ending_but_claims_no_proof_in_a_hurry() {
    // FForum's first problem, which g8 wins by 18.
    let game = after("--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X").unwrap();
    let choose = |budget| game.choose(Level::Expert, &millis(budget), &mut Chance::seeded(0)).unwrap();
    assert_eq!((choose(3000).mv.to_string().as_str(), choose(3000).proven), ("g8", Some(Verdict::Win)));
    assert_eq!(choose(0).proven, None);
}

#[test]
fn hard_takes_a_wipeout_and_avoids_one_with_no_budget() {
    for seed in 0..10 {
        let choose = |moves| after(moves).unwrap().choose(Level::Hard, &millis(0), &mut Chance::seeded(seed)).unwrap();
        assert_eq!(choose("e6 f6 c4 c5 c6 d6 g7 g6").mv.to_string(), "h6");
        assert_ne!(choose("e6 f6 c4 c5 c6 d6 g7").mv.to_string(), "g6");
    }
}

#[test]
fn hints_say_why() {
    let hint = |moves| after(moves).unwrap().hint(&millis(20)).unwrap().reason.english();
    assert_eq!(hint("e6 f6 c4 c5 c6 d6 g7 g6"), "It ends the game. It is a proven win.");
    assert!(hint("e6 f6 g6 g7 c4 h6").starts_with("It takes a corner"));
    let opening = hint("f5 d6");
    assert!(opening.starts_with("It ") && !opening.contains("proven"), "{opening}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_position_is_refused_or_playable(text in "([c-f][3-6] ?){0,4}\\PC{0,3}|[XO-]{27}[XO]{10}[XO-]{26,27} [XO]") {
        if let Ok(game) = after(&text) {
            let decision = game.choose(Level::Expert, &millis(1), &mut Chance::seeded(0));
            prop_assert_eq!(decision.is_some_and(|decision| game.moves().contains(&decision.mv)), game.status().turn().is_some());
        }
    }
}
