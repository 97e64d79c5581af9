use std::collections::BTreeSet;
use std::time::Duration;

use super::MathDuel;
use super::opponent::wrong_answers;
use super::rules::Illegal;
use crate::chance::Chance;
use crate::chat::{Block, Text, Tone};
use crate::console::render::Painter;
use crate::games::arithmetic::{LEVELS, Operation, Question, Questions, error_percent};
use crate::games::{
    Draw, Ending, Forfeit, Forfeited, Game, Level, Opponent, Options, Ply, Reason, Status, TimeControl, View,
};
use crate::search::Budget;

/// Draws that ask for 5 plus 3.
fn five_plus_three() -> Chance {
    Chance::replay(&[4, 2, 0])
}

fn after(answers: &[i64]) -> MathDuel {
    let duel = MathDuel::start(&Options::default(), 2, &mut five_plus_three()).unwrap();
    answers.iter().fold(duel, |duel, answer| duel.play(answer, &mut five_plus_three()).unwrap())
}

fn viewed<T>(look: impl FnOnce(&View) -> T) -> T {
    look(&View { names: &["Ann", "Bob"].map(Text::from), draft: "", flipped: false })
}

fn shown(duel: &MathDuel) -> String {
    Painter::default().screen(&viewed(|view| duel.draw(view)))
}

#[test]
fn questions_stay_in_range() {
    let chance = &mut Chance::seeded(1);
    let mixed: Vec<Question> = (0..2000).map(|_| Questions::Mixed.draw(&LEVELS[0], chance)).collect();
    let numbers: BTreeSet<u16> = mixed.iter().flat_map(|question| [question.0, question.2]).collect();
    assert_eq!(numbers, (1..=20).collect());
    assert!(mixed.iter().all(|question| question.answer() >= 0));
    for operation in [Operation::Plus, Operation::Minus, Operation::Times] {
        assert!(mixed.iter().filter(|question| question.1 == operation).count() > 600);
    }
    let mut duel = MathDuel::start(&Options::of("questions", "addition"), 2, chance).unwrap();
    for _ in 0..50 {
        assert!(matches!(duel.question, Question(..=20, Operation::Plus, ..=20)));
        duel = duel.play(&duel.question.answer(), chance).unwrap();
    }
}

#[test]
fn the_level_rises_after_the_opening_rounds_for_both_players_alike() {
    let chance = &mut Chance::seeded(3);
    let (mut duel, mut levels) = (after(&[]), String::new());
    for _ in 0..32 {
        let Question(left, operation, right) = duel.question;
        let least = if operation == Operation::Times { [1, 12, 21, 21, 31] } else { [1, 21, 101, 201, 1001] };
        assert!(left.max(right) >= least[duel.level()] && duel.moves().contains(&duel.question.answer()), "{duel:?}");
        levels += &duel.level().to_string();
        duel = duel.play(&duel.question.answer(), chance).unwrap();
    }
    assert_eq!(levels, "00000000001111112222223333334444");
    assert!(shown(&duel).contains("Round 17 · level 5"));
}

#[test]
fn any_wrong_number_costs_a_life_and_three_lose() {
    assert_eq!(after(&[8, -1]).lives, [3, 2]);
    let duel = after(&[9999, 7, 8, 7, 8, 7]);
    assert_eq!(duel.status(), Status::Over(Ending::won(0, Reason::from_english("2 lives to 0"))));
    assert!(shown(&duel).ends_with("**. Ann: 2 lives\n... Bob: 0 lives"));
    assert_eq!(duel.play(&8, &mut five_plus_three()), Err(Illegal::Over));
}

#[test]
fn only_whole_numbers_are_answers() {
    assert_eq!([" 12 ", "+12", "12.0", "１２"].map(|typed| after(&[]).parse(typed).unwrap()), [12; 4]);
    assert_eq!(after(&[]).parse("eight"), Err(Illegal::NotANumber));
}

#[test]
fn time_shrinks_by_the_round() {
    let seconds = |turns: usize| {
        TimeControl::PER_MOVE.map(|control| MathDuel { turns, ..after(&[]) }.allowance(control).as_secs())
    };
    let slow = TimeControl::Slow.time().as_secs();
    assert_eq!(
        [0, 1, 2, 20, 99].map(seconds),
        [[15, 30], [15, 30], [14, 28], [5, 10], [5, 10]].map(|[a, b]| [a, b, slow])
    );
}

#[test]
fn running_out_costs_a_life_and_resigning_the_game() {
    let forfeit = |why| after(&[]).forfeit(0, why, &mut five_plus_three());
    let Forfeited::Becomes(duel) = forfeit(Forfeit::OutOfTime) else { panic!("the duel ended") };
    assert_eq!((duel.lives, duel.status()), ([2, 3], Status::Turn(1)));
    assert!(shown(&duel).contains("Ann ran out of time and lost a life: 5 plus 3 equals 8."));
    assert!(matches!(forfeit(Forfeit::Resigned), Forfeited::Loses));
}

#[test]
fn both_outcomes_stay_on_the_screen_in_colour() {
    let expected = "\
x Ann said 7 and lost a life: 5 plus 3 equals 8.
+ Bob is right: 5 plus 3 equals 8.

**. Ann: 2 lives
*** Bob: 3 lives

Round 2
Ann: What does 5 plus 3 equal?
[Answer]";
    assert_eq!(shown(&after(&[7, 8])), expected);
    let screen = |answers: &[i64]| viewed(|view| after(answers).draw(view));
    assert!(matches!(screen(&[7, 8]).body[..2], [Block::Toned(Tone::Bad, _), Block::Toned(Tone::Good, _)]));
    assert_eq!([screen(&[]).tone, screen(&[7]).tone, screen(&[7, 8]).tone], [Tone::Neutral, Tone::Bad, Tone::Good]);
}

#[test]
fn the_form_repeats_the_question_whatever_the_name() {
    let label = |name: &str| {
        let form = after(&[]).form(&View { names: &[name.into()], draft: "", flipped: false });
        form.unwrap().fields.remove(0).label.english()
    };
    assert_eq!(label("Ann"), "Ann: What does 5 plus 3 equal?");
    assert_eq!(label(&"n".repeat(32)), format!("{}…: What does 5 plus 3 equal?", "n".repeat(17)));
}

#[test]
fn a_level_is_an_error_rate() {
    let (duel, chance, budget) = (after(&[]), &mut Chance::seeded(2), Budget::counted(Duration::ZERO));
    for level in Level::ALL {
        let wrong = (0..4000).filter(|_| duel.choose(level, &budget, chance).unwrap().mv != 8).count();
        assert!((wrong as u32).abs_diff(40 * error_percent(level)) < 100, "{level:?} missed {wrong}");
    }
    assert_eq!(wrong_answers(Question(7, Operation::Times, 8)), [49, 63, 48, 64, 54, 58]);
    assert_eq!(wrong_answers(Question(12, Operation::Minus, 12)), [1, 2, 10]);
}

#[test]
fn the_review_lists_the_misses() {
    let answers = [8, 8, 9];
    let ply = |n: usize| Ply {
        seat: n % 2,
        before: after(&answers[..n]),
        mv: Some(answers[n]),
        after: after(&answers[..=n]),
    };
    let review = viewed(|view| MathDuel::remarks(&[0, 1, 2].map(ply), view));
    let lines: Vec<String> = review.iter().map(|line| Painter::default().text(line)).collect();
    let miss = "Round 2: Ann said 9 and lost a life: 5 plus 3 equals 8.";
    assert_eq!(lines, ["Ann got 1 of 2 right.", "Bob got 1 of 1 right.", miss]);
}

#[test]
fn the_stored_form_is_read() {
    let stored = r#"{"questions":"mixed","question":[5,"plus",3],"turns":1,"lives":[2,3],
        "attempts":[{"question":[5,"plus",3],"given":7},null]}"#;
    assert_eq!(serde_json::from_str::<MathDuel>(stored).unwrap(), MathDuel { gets_harder: false, ..after(&[7]) });
}
