//! The dice behind a total: `[4, 3, ~2~, 5] + 2`.

use std::cmp::Ordering;

use crate::chat::{Language, Span, Text, bold, grouped, italic, struck};
use crate::dice::notation::{Die, Expression, Operator, Rolled};
use crate::text;

/// With at most `shown` dice of each pool.
pub fn working(rolled: &Expression<Rolled>, shown: usize) -> Text {
    let part = |inner: &Expression<Rolled>| working(inner, shown);
    match rolled {
        Expression::Number(number) => (*number).into(),
        Expression::Dice(pool) => {
            let more = (pool.dice.len() > shown).then(|| format!(" and {} more", pool.dice.len() - shown));
            text!["[", Text::join(pool.dice.iter().take(shown).map(|it| die(pool, it)), ", "), more, "]"]
        }
        Expression::Bracketed(inner) => text!["(", part(inner), ")"],
        Expression::Negated(inner) => text!["−", part(inner)],
        Expression::Labelled(inner, label) => text![part(inner), " ", label],
        Expression::Compared(inner, _) => {
            text![part(inner), inner.total().ok().map(|it| format!(" = {}", grouped(it)))]
        }
        Expression::Operation(left, operator, right) => {
            let sign = match operator {
                Operator::Plus => " + ",
                Operator::Minus => " − ",
                Operator::Times => " × ",
                Operator::DividedBy => " ÷ ",
            };
            text![part(left), sign, part(right)]
        }
        Expression::Group(..) => {
            let members = rolled.members().unwrap_or_default().into_iter().map(|member| match part(member.rolled) {
                // Strikes cannot be nested.
                dice if member.dropped => struck(dice.english()),
                dice => dice,
            });
            text!["{", Text::join(members, ", "), "}"]
        }
    }
}

fn die(pool: &Rolled, die: &Die) -> Text {
    let rolled = (die.face != die.value && !die.exploded).then(|| format!("{}→", die.face));
    let face = text![rolled, die.value, die.exploded.then_some("!")];
    match pool.successes(die).unwrap_or(pool.is_natural(die).into()).cmp(&0) {
        _ if die.dropped => struck(face),
        Ordering::Greater => bold(face),
        Ordering::Less => italic(face),
        Ordering::Equal => face,
    }
}

/// No fewer characters than it takes with its marks and escapes.
pub fn markup_length(text: &Text) -> usize {
    fn length(span: &Span) -> usize {
        match span {
            Span::Styled(_, inner) => 5 + inner.iter().map(length).sum::<usize>(),
            Span::Plain(words) => words.len(),
            _ => 2 + 2 * Text::from(span.clone()).english().len(),
        }
    }
    text.spans(Language::ENGLISH).iter().map(length).sum()
}
