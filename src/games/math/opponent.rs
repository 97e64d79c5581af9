//! The computer at the math duel: it knows the answer, and answers wrongly as often as its level says.

use super::rules::MathDuel;
use super::screen::describe_attempt;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::arithmetic::{Operation, Question, error_percent};
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, Seat, View};
use crate::say;
use crate::search::Budget;

impl Opponent for MathDuel {
    fn choose(&self, level: Level, _budget: &Budget, chance: &mut Chance) -> Option<Decision<i64>> {
        self.status().turn()?;
        let wrong = chance.percent(error_percent(level)).then(|| chance.pick(&wrong_answers(self.question)).copied());
        Some(Decision { mv: wrong.flatten().unwrap_or(self.question.answer()), proven: None })
    }

    fn hint(&self, _budget: &Budget) -> Option<Hint<i64>> {
        None
    }

    fn stands_better(&self, seat: Seat, _budget: &Budget) -> bool {
        self.lives.get(seat) > self.lives.get(seat ^ 1)
    }

    fn remarks(plies: &[Ply<Self>], view: &View) -> Vec<Text> {
        let attempts = || plies.iter().filter_map(|ply| Some((ply, ply.after.attempts[ply.seat]?)));
        let tally = |seat| {
            let own = || attempts().filter(|(ply, _)| ply.seat == seat);
            let right = own().filter(|(_, attempt)| attempt.is_right()).count();
            say!("math-review-tally", name = view.name(seat), right, asked = own().count())
        };
        let misses = attempts().filter(|(_, attempt)| !attempt.is_right()).map(|(ply, attempt)| {
            say!("math-review-miss", round = ply.before.round(), miss = describe_attempt(attempt, view.name(ply.seat)))
        });
        [0, 1].map(tally).into_iter().chain(misses).collect()
    }
}

/// The wrong answers that people give: a miscount, a lost carry, or the next line of the times table.
pub fn wrong_answers(question: Question) -> Vec<i64> {
    let errors = match question {
        Question(left, Operation::Times, right) => [left.into(), right.into(), 2],
        Question(left, _, right) if left.max(right) >= 10 => [1, 2, 10],
        _ => [1, 1, 2],
    };
    let answers = errors.into_iter().flat_map(|error: i64| [question.answer() - error, question.answer() + error]);
    answers.filter(|&answer| answer >= 0).collect()
}
