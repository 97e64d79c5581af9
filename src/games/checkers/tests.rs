use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::illegal::Illegal;
use super::{Bitboard, Checkers};
use crate::chance::Chance;
use crate::chat::{Text, Time, UserText, english};
use crate::console::render::Painter;
use crate::games::{Draw, Ending, Game, Header, Level, Opponent, Options, Reason, Status, Verdict, View};
use crate::search::Budget;

/// Black's man on e1 can reach e5 by c3 or by g3, and must then go on to c7 or g7.
const FORKS: &str = "B:W6,7,14,15,22,23:B2";
/// Black's man on e1 can reach e5 by c3 or by g3.
const DIAMOND: &str = "B:W6,7,14,15:B2";
const SHUFFLE: &str = "1-5 32-28 5-1 28-32";

fn start(position: &str) -> Result<Checkers, Illegal> {
    Checkers::start(&Options::of("position", position), 2, &mut Chance::seeded(0))
}

fn play(game: &Checkers, typed: &str) -> Result<Checkers, Illegal> {
    game.play(&game.parse(typed)?, &mut Chance::seeded(0))
}

fn after(position: &str, moves: &str) -> Checkers {
    moves.split_whitespace().fold(start(position).unwrap(), |game, typed| play(&game, typed).unwrap())
}

fn legal(position: &str) -> Vec<String> {
    start(position).unwrap().moves().iter().map(ToString::to_string).collect()
}

fn names() -> Vec<UserText> {
    vec![UserText::new("Ann"), UserText::new("Bob \"B\"")]
}

fn shown(game: &Checkers, draft: &str, flipped: bool) -> String {
    Painter::default().screen(&game.draw(&View {
        names: &Vec::from_iter(names().iter().map(Text::from)),
        draft,
        flipped,
    }))
}

fn budget(millis: u64) -> Budget {
    Budget::counted(Duration::from_millis(millis))
}

#[test]
fn move_counts_match_the_published_ones() {
    let game = start("").unwrap();
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 8].map(|depth| game.perft(depth)),
        [7, 49, 302, 1469, 7361, 36768, 179_740, 845_931]
    );
}

#[test]
fn a_move_is_read_in_either_notation() {
    for typed in ["c3-d4", "11-15", "C3 D4", "c3d4", " 11x15!? ", "c3–15"] {
        assert_eq!(start("").unwrap().parse(typed).unwrap().to_string(), "c3-d4", "{typed}");
    }
}

#[test]
fn a_jumps_ends_suffice_when_one_route_joins_them() {
    assert_eq!(after("B:W15,22,32:B11", "c3xg7").position.to_string(), "W:W32:B25");
    let game = start(DIAMOND).unwrap();
    assert!(matches!(game.parse("2x18"), Err(Illegal::Ambiguous(_))));
    assert_eq!(game.candidates("2x18"), game.moves());
    assert_eq!(after(FORKS, "2x11x27").position.to_string(), "W:W6,14,22:B27");
}

#[test]
fn a_king_may_jump_round_to_where_it_stood() {
    assert_eq!(legal("B:W6,7,14,15:BK2"), ["e1xg3xe5xc3xe1", "e1xc3xe5xg3xe1"]);
    assert_eq!(after("B:W6,7,14,15:BK2", "2x2").position.to_string(), "W:W:BK2");
}

#[test]
fn crowning_ends_the_move() {
    assert_eq!(legal("B:W26,27:B22"), ["f6xd8"]);
    assert_eq!(after("B:W26,27:B22", "22x31").position.to_string(), "W:W27:BK31");
    assert_eq!(legal("B:W26,27:BK22"), ["f6xd8xb6"]);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    for (position, typed, reason) in [
        ("", "hello", "write a move like c3-d4"),
        ("", "11-33", "there is no square 33"),
        ("", "c3-c4", "c4 is a light square"),
        ("", "d4-e5", "there is no piece on d4"),
        ("", "f6-e5", "the piece on f6 is your opponent's"),
        ("", "b2-c3", "c3 is occupied"),
        ("", "a1", "the piece on a1 has no move"),
        ("", "c3", "say where that piece goes: c3-d4 or c3-b4"),
        ("", "c3xe5", "there is no enemy piece on d4 to jump"),
        ("", "c3-f4", "a piece goes one square diagonally"),
        ("11-15 24-20", "d4-c3", "only a king may go backward"),
        ("11-15 22-18", "9-13", "a capture is available, so you must take it: d4xf6"),
        ("B:W15,22:B11", "c3xe5", "that piece can jump again, so it must go on: c3xe5xg7"),
        ("B:W26,27:B22", "22x31x24", "crowning ends the move, so it stops on d8"),
    ] {
        let refusal = play(&start(position).unwrap(), typed).map_err(english).unwrap_err();
        assert!(refusal.starts_with(reason), "{typed}: {refusal}");
    }
}

#[test]
fn having_no_move_loses() {
    assert_eq!(
        after("B:W15:B11", "11x18").status(),
        Status::Over(Ending::won(0, Reason::from_english("every piece is captured")))
    );
    assert_eq!(after("W:W27:B28", "27-23").status(), Status::Turn(0));
    assert_eq!(
        after("W:WK27:B28", "27-32").status(),
        Status::Over(Ending::won(1, Reason::from_english("the other side cannot move")))
    );
}

#[test]
fn a_third_repetition_draws_but_a_list_may_play_past_it() {
    let kings = "B:WK32:BK1";
    assert!(shown(&after(kings, SHUFFLE), "", false).contains("A third time is a draw"));
    let drawn = after(kings, &[SHUFFLE; 2].join(" "));
    assert_eq!(drawn.status(), Status::Over(Ending::drawn(Reason::from_english("the same position three times"))));
    assert_eq!(play(&drawn, "1-6"), Err(Illegal::Over));
    assert_eq!(start(&format!("[FEN \"{kings}\"] {SHUFFLE} {SHUFFLE} 1-6")).unwrap().status(), Status::Turn(1));
}

#[test]
fn forty_idle_moves_each_draw() {
    let idle = |position, plies| Checkers { earlier: vec![Bitboard::START; plies], ..start(position).unwrap() };
    let status = |position, plies, typed| play(&idle(position, plies), typed).unwrap().status();
    let drawn = Status::Over(Ending::drawn(Reason::from_english("40 moves each with no capture or man's move")));
    assert_eq!(status("B:WK32:BK1,4", 78, "1-5"), Status::Turn(1));
    assert_eq!(status("B:WK32:BK1,4", 79, "1-5"), drawn);
    assert_eq!(status("B:WK32:BK1,4", 79, "4-8"), Status::Turn(1));
    assert_eq!(status("B:W6,K32:BK1", 79, "1x10"), Status::Turn(1));
    assert_eq!(
        status("W:WK27:B28", 79, "27-32"),
        Status::Over(Ending::won(1, Reason::from_english("the other side cannot move")))
    );
    assert!(shown(&idle("B:WK32:BK1", 76), "", false).contains("A draw in 2 moves"));
}

#[test]
fn positions_are_read_as_other_programs_write_them() {
    for position in ["B:W21-32:B1-12", "b: b1-12 : w21-32.", "B:W21-32:B1-12:H0:F1", "[FEN \"B:W21-32:B1-12\"]"] {
        assert_eq!(start(position).unwrap().position, Bitboard::START, "{position}");
    }
    for position in ["1. 11-15 22-18 2.15x22 {forced} *", "c3-d4, f6-e5, d4xf6"] {
        assert_eq!(start(position).unwrap(), after("", "11-15 22-18 15x22"), "{position}");
    }
}

#[test]
fn a_pasted_game_gives_its_main_line() {
    for pasted in [
        "1. 11-15 $1 24-20 ! 2. 8-11?",
        "[GameType \"21,B,8,8,N1,0\"] 1. 11-15 {a} (1. 9-14 (1. 9-13) 22-18) 1... 24-20 (?) 2. 8-11 0-2",
        "```pdn 1 11 - 15 24 - 20 2 8 - 11```",
        "[11-15; 24-20 - 8-11]",
        "B:W21-32:B1-12 1. 11-15 24-20 2. 8-11",
    ] {
        assert_eq!(start(pasted), start("11-15 24-20 8-11"), "{pasted}");
    }
    assert_eq!(start("11-15 22-18 15 x 22"), start("11-15 22-18 15x22"));
    assert_eq!(start("[fen “B:W21,27,30:B5,9,K14”] *"), start("B: W21, 27, 30 : B5, 9, K14."));
    for (pasted, cause) in [
        ("[GameType \"20\"] [FEN \"W:W27,28,32:B12,13,19\"]", "GameType is \"20\""),
        ("[Variant \"Russian\"] c3-d4", "Variant is \"Russian\""),
        ("11-15 24-20 1-0 9-13", "more than one game"),
        ("B:W21:B5 W:W21:B5", "more than one game"),
        ("11-15 24", "move 2 of that position"),
        ("B:W21:B1 2", "move 1 of that position"),
        ("https://lidraughts.org/editor/W:W27:B12", "holds no position"),
    ] {
        let reason = start(pasted).map_err(english).expect_err(pasted);
        assert!(reason.contains(cause), "{pasted}: {reason}");
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (position, cause) in [
        ("B:W21", "a FEN gives the side to move"),
        ("B:W21:W22", "a FEN gives the side to move"),
        ("B:W33:B1", "squares from 1 to 32"),
        ("B:W9:BK9", "two pieces on square 9"),
        ("B:W2:B9", "a man on square 2"),
        ("B:W32:B1-13", "Black more than 12"),
        ("B:W:B1", "White has just moved"),
        ("11-15 11-16", "move 2 of that position cannot be played: there is no piece on c3"),
    ] {
        assert!(start(position).map_err(english).unwrap_err().contains(cause), "{position}");
    }
}

#[test]
fn a_record_is_pdn_that_reads_back() {
    let record = |position: &str, typed: &[&str], ending| {
        let moves = (0..typed.len()).map(|ply| after(position, &typed[..ply].join(" ")).parse(typed[ply]).unwrap());
        let header = Header { names: names(), started: Time(86_400_000), ending };
        let pdn = start(position).unwrap().export(&moves.collect::<Vec<_>>(), &header).unwrap().contents;
        assert_eq!(start(&pdn).unwrap(), after(position, &typed.join(" ")));
        pdn
    };
    let expected = r#"[Event "Parlor game"]
[Date "1970.01.02"]
[Black "Ann"]
[White "Bob 'B'"]
[Result "0-1"]
[GameType "21"]

1. 11-15 22-18 2. 15x22 0-1
"#;
    assert_eq!(
        record("", &["c3-d4", "f6-e5", "d4xf6"], Some(Ending::won(1, Reason::from_english("resigned")))),
        expected
    );
    let set_up = record("W:W15,26:B11,K1", &["15x8", "1-5"], None);
    assert!(set_up.ends_with("[FEN \"W:W15,26:BK1,11\"]\n\n1. 15x8 1-5 *\n"), "{set_up}");
}

#[test]
fn the_board_marks_the_last_move_the_held_piece_and_its_moves() {
    let expected = r#"
    a  b  c  d  e  f  g  h
 8     .     .     O     .
 7  .     .     .     .
 6    ( )    .     .     .
 5 (o)    .     .     .
 4     *     *     .     .
 3  x    [x]    .     .
 2     .     .     .     .
 1  .     .     .     X
x 2 men, X 1 king · o 1 man, O 1 king
Last move: Bob "B", b6-a5 (24-20)
[a3] [c3] [g1]
[c3-b4] [c3-d4] [Flip]"#;
    assert_eq!(shown(&after("W:W24,K30:B11,12,K1", "24-20"), "c3", false), expected[1..]);
    assert!(shown(&start("").unwrap(), "", true).starts_with("    h  g  f  e  d  c  b  a\n 1     x "));
}

#[test]
fn a_forking_jump_is_tapped_fork_by_fork() {
    let game = start(FORKS).unwrap();
    assert!(shown(&game, "", false).ends_with("[e1xc3xe5] [e1xg3xe5] [Flip]"));
    assert!(shown(&game, "e1xc3xe5", false).ends_with("[e1xc3xe5xc7] [e1xc3xe5xg7] [Flip]"));
}

#[test]
fn the_stored_form_is_read() {
    let stored = r#"{"board":"W:WK32:BK5","earlier":["B:WK32:BK1"],"last":"g1-h2"}"#;
    assert_eq!(serde_json::from_str::<Checkers>(stored).unwrap(), after("B:WK32:BK1", "1-5"));
}

#[test]
fn hard_takes_a_win_and_avoids_a_loss_with_no_time() {
    for seed in 0..20 {
        let choose = |position| start(position).unwrap().choose(Level::Hard, &budget(0), &mut Chance::seeded(seed));
        let win = choose("W:WK27:B28").unwrap();
        assert_eq!((win.mv.to_string(), win.proven), ("c7-b8".to_owned(), Some(Verdict::Win)));
        assert_eq!(choose("B:W18:B11").unwrap().mv.to_string(), "c3-b4");
    }
}

#[test]
fn two_kings_beat_one_in_the_double_corner() {
    let mut game = start("B:WK32:BK1,K4").unwrap();
    while let Some(decision) = game.choose(Level::Expert, &budget(20), &mut Chance::seeded(0)) {
        game = game.play(&decision.mv, &mut Chance::seeded(0)).unwrap();
    }
    assert!(matches!(game.status(), Status::Over(ending) if ending.winner() == Some(0)));
}

#[test]
fn hints_give_the_reason() {
    for (position, mv, reason) in [
        ("11-15 22-18", "d4xf6", "It is your only legal move."),
        ("W:WK27:B28", "c7-b8", "It wins the game."),
        ("B:W22,23,29,30:B8,11,14,15", "d4-e5", "It gives up a piece to take more back: you come out 1 piece better."),
    ] {
        let hint = start(position).unwrap().hint(&budget(30)).unwrap();
        assert_eq!((hint.mv.to_string().as_str(), hint.reason.english().as_str()), (mv, reason));
    }
    let recapture = start("11-15 22-18 15x22").unwrap().hint(&budget(0)).unwrap();
    assert_eq!(recapture.reason, "It takes 1 piece, and nothing can be taken back at once.");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_legal_move_or_is_refused(typed in "([a-i][0-9]|[0-9]{1,3}|[-x ]|\\PC){0,8}") {
        for game in [start("").unwrap(), start(FORKS).unwrap()] {
            prop_assert!(game.parse(&typed).map_or(true, |mv| game.moves().contains(&mv)));
        }
    }

    #[test]
    fn any_position_that_is_read_can_be_stored(
        position in "[BW](:[BW](K?[0-9]{1,2}[,,-]){0,3}){2}|([\\[\\]{}\".: ]|FEN|11-15|[0-9]|\\PC){0,10}"
    ) {
        if let Ok(game) = start(&position) {
            prop_assert_eq!(serde_json::from_str::<Checkers>(&serde_json::to_string(&game)?)?, game);
        }
    }
}
