//! The dice behind a total: `[4, 3, ~2~, 5] + 2`.

use std::cmp::Ordering;

use crate::chat::{Language, Span, Text, bold, grouped, italic, struck};
use crate::dice::notation::{Die, Expression, Operator, Rolled};
use crate::{say, text};

/// With at most `shown` dice of each pool.
pub fn working(rolled: &Expression<Rolled>, shown: usize) -> Text {
    write(rolled, shown, true)
}

fn write(rolled: &Expression<Rolled>, shown: usize, is_styled: bool) -> Text {
    let part = |inner: &Expression<Rolled>| write(inner, shown, is_styled);
    match rolled {
        Expression::Number(number) => number.to_string().into(),
        Expression::Dice(pool) => {
            let dice = pool.dice.iter().take(shown).map(|die| if is_styled { styled(pool, die) } else { face(die) });
            let dice = Text::join(dice, ", ");
            match pool.dice.len().saturating_sub(shown) {
                0 => text!["[", dice, "]"],
                count => text!["[", say!("roll-dice-and-more", dice, count), "]"],
            }
        }
        Expression::Bracketed(inner) => text!["(", part(inner), ")"],
        Expression::Negated(inner) => text!["−", part(inner)],
        Expression::Labelled(inner, label) => text![part(inner), " ", label],
        Expression::Compared(inner, _) => {
            text![part(inner), inner.total().ok().map(|it| text![" = ", grouped(it)])]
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
            let members = rolled.members().unwrap_or_default().into_iter().map(|member| {
                // Strikes cannot be nested.
                if member.dropped && is_styled {
                    struck(write(member.rolled, shown, false))
                } else {
                    part(member.rolled)
                }
            });
            text!["{", Text::join(members, ", "), "}"]
        }
    }
}

/// It is notation, and so the same in every language.
fn face(die: &Die) -> Text {
    let rolled = (die.face != die.value && !die.exploded).then(|| format!("{}→", die.face));
    text![rolled, die.value.to_string(), die.exploded.then_some("!")]
}

fn styled(pool: &Rolled, die: &Die) -> Text {
    let face = face(die);
    match pool.successes(die).unwrap_or(pool.is_natural(die).into()).cmp(&0) {
        _ if die.dropped => struck(face),
        Ordering::Greater => bold(face),
        Ordering::Less => italic(face),
        Ordering::Equal => face,
    }
}

/// No fewer characters than it takes with its marks and escapes.
pub fn markup_length(text: &Text, language: Language) -> usize {
    text.spans(language).iter().map(span_length).sum()
}

fn span_length(span: &Span) -> usize {
    match span {
        Span::Styled(_, inner) => 5 + inner.iter().map(span_length).sum::<usize>(),
        Span::Plain(words) => words.len(),
        Span::Code(notation) => 2 + 2 * notation.len(),
        Span::User(typed) => 2 + 2 * typed.unescaped().len(),
        // A roll has none of these.
        Span::Tile(_) | Span::When(_) | Span::Mention(_) | Span::Channel(_) | Span::Link { .. } => 0,
    }
}
