//! The four answers that are offered.

use crate::chance::Chance;
use crate::games::arithmetic::{Operation, Question};

/// From this level, all four end in the same digit, which would otherwise give the right one away.
const SAME_LAST_DIGIT_FROM: usize = 2;

/// In rising order: the answer, the answer with either of two slips, and the answer with both. Each is then two slips
/// from one other and a slip from the rest, so none stands out, and the right one is as likely in any place.
pub fn offer(question: Question, level: usize, chance: &mut Chance) -> [i64; 4] {
    let answer = question.answer();
    let mut slips = slips(question, level);
    chance.shuffle(&mut slips);
    let [one, other] = [slips[0], slips[1]].map(|slip| if chance.percent(50) { slip } else { -slip });
    let [one, other] = if answer + one.min(0) + other.min(0) < 0 { [one.abs(), other.abs()] } else { [one, other] };
    let mut choices = [answer, answer + one, answer + other, answer + one + other];
    choices.sort_unstable();
    choices
}

/// At least two different sizes of mistake that people make: a miscount, a lost carry, or the next line of a table.
fn slips(question: Question, level: usize) -> Vec<i64> {
    let mut slips = match question {
        _ if level >= SAME_LAST_DIGIT_FROM => vec![10, 20, 100],
        Question(left, Operation::Times, right) => vec![left.into(), right.into(), 2, 10],
        _ => vec![1, 2, 10],
    };
    slips.retain(|&slip| slip > 0 && 2 * slip <= question.answer());
    slips.sort_unstable();
    slips.dedup();
    if slips.len() < 2 { vec![1, 2] } else { slips }
}
