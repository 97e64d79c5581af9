use std::time::Duration;

use super::*;
use crate::games::{self, Record, View};
use crate::search::Budget;

const OTHELLO_ENDING: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

/// Slow enough a node that a move gets some twenty thousand.
fn budget(limit: Duration) -> Budget {
    Budget::counted_at(limit, 8)
}

fn reviewed(game: &str, moves: &str) -> (Record, Review) {
    let record = (games::find(game).unwrap().read_record)(moves).unwrap().unwrap();
    let mut study = Study::default();
    study.go_on(&record, &budget(Duration::from_secs(600)));
    let review = Review::new(&record, &study).unwrap();
    (record, review)
}

#[test]
fn the_turning_point_is_named_with_its_reason() {
    for (game, moves, played, fault) in [
        ("tictactoe", "a1 b1 b2 c3 a2 a3 c2", "b1", "This lets Ann play"),
        ("tictactoe", "a1 c3 b2 c1 b1 c2", "b1", "This leaves Bob three in a row on c2."),
        ("connect4", "3 4 3 4 3 4 1 4", "1", "This misses four in a row."),
        ("chess", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", "Nf6", "This allows mate with Qxf7#."),
        ("chess", "e4 e5 Nf3 Nc6 Ng5 Qxg5", "Ng5", "This leaves the knight to Qxg5."),
        ("chess", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1 h6 Nc7+", "h6", "This lets Nc7+ attack two pieces"),
        ("checkers", "B:WK18:BK10 10-14 18x9", "e3-f4", "This leaves a piece to e5xg3."),
        ("othello", &format!("{OTHELLO_ENDING} g2"), "g2", "This passes up a corner."),
    ] {
        let (record, review) = reviewed(game, moves);
        let turning_point = review.turning_point().expect(moves);
        let view = View { names: &["Ann".into(), "Bob".into()], draft: "", flipped: false };
        let position = record.position(turning_point.index);
        let told = position.explain(&turning_point.mistake(), &view, &budget(Duration::from_secs(1))).unwrap();
        assert_eq!((turning_point.played.mv.as_str(), turning_point.grade), (played, Grade::Blunder), "{moves}");
        assert!(told.fault.english().starts_with(fault), "{moves}: {}", told.fault.english());
    }
}

#[test]
fn perfect_play_is_all_best_moves() {
    let (_, review) = reviewed("tictactoe", "5 1 3 7 4 6 2 8 9");
    assert!(review.moves.iter().all(|mv| mv.grade == Grade::Best) && review.turning_point().is_none());
    assert_eq!([0, 1].map(|seat| review.accuracy(seat).map(f32::round)), [Some(100.0); 2]);
    assert_eq!((review.course(0), review.solved()), (vec![50.0; 10], 9));
}

#[test]
fn a_move_that_keeps_the_result_is_never_a_mistake() {
    // Yellow is lost from its first move, and its last one fails to block.
    let (_, review) = reviewed("connect4", "4 1 4 1 4 1 4");
    let grades = Vec::from_iter(review.of(1).map(|mv| mv.grade));
    assert!(grades.iter().all(|&grade| grade < Grade::Mistake) && grades[2] == Grade::Inaccuracy, "{grades:?}");
}

#[test]
fn accuracy_follows_the_published_formula() {
    // One move, which gives up 50 chances: 103.1668 e^(-0.04354415 * 50) - 2.1669.
    let (_, review) = reviewed("tictactoe", "a1 b1");
    assert_eq!(review.accuracy(1).map(|accuracy| (10.0 * accuracy).round()), Some(95.0));
    assert_eq!(reviewed("tictactoe", "a1").1.accuracy(1), None);
}

#[test]
fn a_study_that_is_saved_and_taken_up_gives_the_same_grades() {
    let (record, whole) = reviewed("tictactoe", "a1 c3 b2 c1 b1 c2");
    let mut study = Study::default();
    for studied in 0..record.moves.len() {
        assert!(study.moves_studied() == studied && Review::new(&record, &study).is_none());
        study.go_on(&record, &budget(Duration::ZERO));
        study = serde_json::from_str(&serde_json::to_string(&study).unwrap()).unwrap();
    }
    let grades = |review: &Review| Vec::from_iter(review.moves.iter().map(|mv| mv.grade));
    assert_eq!(grades(&Review::new(&record, &study).unwrap()), grades(&whole));
}

#[test]
fn a_line_that_plays_on_past_a_repetition_has_a_grade_for_every_move() {
    assert_eq!(reviewed("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4").1.moves.len(), 9);
}

#[test]
fn any_move_as_good_as_the_best_puts_a_mistake_right() {
    let (record, review) = reviewed("tictactoe", "b2 b1");
    let mistake = review.at(1).unwrap();
    let mut good = good_moves(&record.position(1), "b1", &mistake.best, &budget(Duration::from_secs(1)));
    good.sort();
    assert_eq!(good, ["a1", "a3", "c1", "c3"]);
}

#[test]
fn moves_are_counted_in_ordinals() {
    for (number, ordinal) in [(1, "1st"), (2, "2nd"), (3, "3rd"), (4, "4th"), (11, "11th"), (13, "13th"), (22, "22nd")]
    {
        let played = crate::say!("coach-played", name = "Ann", number, played = "d4");
        assert_eq!(played.english(), format!("Ann's {ordinal} move, d4"));
    }
}
