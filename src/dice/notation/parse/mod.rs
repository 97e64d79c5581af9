//! Reads notation, in any case and spacing, and holds it to the limits.
//!
//! ```text
//! list     = roll { (";" | ",") roll }
//! roll     = [number ("x" | "#" | " ")] [advantage] compared [label]
//! compared = sum [condition]
//! sum      = product { ("+" | "-") product }
//! product  = signed { ("*" | "x" | "/") signed }
//! signed   = ["+" | "-"] term [advantage] ["[" label "]"]
//! term     = number | [number] "d" (number | "%" | "F") { modifier } | "(" group ")" | "{" group "}"
//! group    = compared { "," compared }, and with several a selection may follow the bracket
//! ```

mod advantage;
mod cursor;
mod labels;
mod modifiers;

use std::str::FromStr;

use self::advantage::{Advantage, with_advantage};
use self::cursor::Cursor;
use super::condition::Comparison;
use super::error::{Error, Wanted};
use super::odds::Bounds;
use super::pool::{Pool, Sides};
use super::{
    Condition, DEEPEST, Expression, LARGEST_NUMBER, LONGEST, LONGEST_TYPED, MOST_DICE, MOST_TOTALS, Note, Operator,
    Roll, RollList,
};

/// Other bots' commands, which come along when a roll is copied.
const COMMANDS: [&str; 5] = ["/roll", "!roll", "roll", "/r", "!r"];

impl FromStr for RollList {
    type Err = Error;

    fn from_str(text: &str) -> Result<RollList, Error> {
        if text.chars().count() > LONGEST_TYPED {
            return Err(Error::TypedLength);
        }
        let mut parser = Parser::new(text.trim().trim_matches('`'));
        parser.at.take_word(&COMMANDS);
        let mut rolls = vec![parser.roll()?];
        while parser.at.take_any(&[";", ","]).is_some() {
            if !parser.at.is_at_end_of_roll() {
                rolls.push(parser.roll()?);
            }
        }
        let list = RollList { rolls, notes: parser.notes };
        check_limits(&list)?;
        Ok(list)
    }
}

fn check_limits(list: &RollList) -> Result<(), Error> {
    let dice = |roll: &Roll| roll.times * roll.expression.pools().iter().map(|pool| pool.count).sum::<u32>();
    if list.rolls.iter().map(|roll| roll.times).sum::<u32>() > MOST_TOTALS {
        Err(Error::Totals)
    } else if list.rolls.iter().any(|roll| depth(&roll.expression) > DEEPEST) {
        Err(Error::Depth)
    } else if list.rolls.iter().any(|roll| dice(roll) == 0) {
        Err(Error::NoDice)
    } else if list.rolls.iter().map(dice).sum::<u32>() > MOST_DICE {
        Err(Error::DiceCount)
    } else if list.written(0).len() > LONGEST {
        Err(Error::Length)
    } else {
        Ok(())
    }
}

fn depth(expression: &Expression) -> usize {
    let is_bracket = matches!(expression, Expression::Bracketed(_) | Expression::Group(..));
    usize::from(is_bracket) + expression.parts().into_iter().map(depth).max().unwrap_or(0)
}

struct Parser<'a> {
    at: Cursor<'a>,
    notes: Vec<Note>,
    /// Each `adv` or `dis` in this roll.
    advantages: Vec<Advantage>,
    /// Whether a term of this roll has a label without brackets, as in `2d6 fire + 1d4 cold`.
    has_words_between_terms: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Parser { at: Cursor::new(text), notes: Vec::new(), advantages: Vec::new(), has_words_between_terms: false }
    }

    fn note(&mut self, note: Note) {
        if !self.notes.iter().any(|earlier| std::mem::discriminant(earlier) == std::mem::discriminant(&note)) {
            self.notes.push(note);
        }
    }

    fn roll(&mut self) -> Result<Roll, Error> {
        self.has_words_between_terms = false;
        let times = self.times()?;
        self.advantage();
        let mut ahead = self.at;
        if ahead.take_any(&["+", "-"]).is_some() && ahead.take_die_letter() {
            self.note(Note::Sign);
        }
        let expression = self.compared()?;
        self.advantage();
        let expression = with_advantage(expression, &std::mem::take(&mut self.advantages))?;
        Ok(Roll { times, expression, label: self.roll_label()? })
    }

    /// Only a count that leads a roll repeats it.
    fn times(&mut self) -> Result<u32, Error> {
        let mut ahead = self.at;
        let Some(times) = ahead.digits()? else { return Ok(1) };
        let is_repeat = match ahead.take_any(&["x", "#"]) {
            Some("x") => {
                let mut term = ahead;
                term.take_any(&["+", "-"]);
                let is_product = !term.is_at_dice() && term.digits()?.is_some();
                if is_product {
                    self.note(Note::Multiplied);
                }
                !is_product
            }
            Some(_) => true,
            None => ahead.is_at_dice() && ahead.after_spaces().is_at(|c| c.is_ascii_digit()),
        };
        if !is_repeat {
            return Ok(1);
        }
        self.at = ahead;
        if (1..=MOST_TOTALS).contains(&times) { Ok(times) } else { Err(Error::Totals) }
    }

    fn advantage(&mut self) {
        while let Some(advantage) = self.at.take_advantage() {
            self.advantages.push(advantage);
        }
    }

    fn compared(&mut self) -> Result<Expression, Error> {
        let sum = self.sum()?;
        let Some(condition) = self.condition()? else { return Ok(sum) };
        if sum.pools().iter().map(|pool| pool.count).sum::<u32>() > 1 && !matches!(sum, Expression::Bracketed(_)) {
            self.note(Note::TotalCompared);
        }
        let has_brackets = matches!(sum, Expression::Bracketed(_) | Expression::Group(..));
        let total = if has_brackets { sum } else { Expression::Bracketed(Box::new(sum)) };
        Ok(Expression::Compared(Box::new(total), condition))
    }

    fn sum(&mut self) -> Result<Expression, Error> {
        let mut sum = self.product()?;
        while let Some(sign) = self.at.take_any(&["+", "-"]) {
            sum = operation(sum, if sign == "+" { Operator::Plus } else { Operator::Minus }, self.product()?)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, Error> {
        let mut product = self.signed()?;
        loop {
            let mut ahead = self.at;
            let operator = match ahead.take_any(&["*", "x", "//", "/"]) {
                Some("*") => Operator::Times,
                Some("x") if ahead.is_at_term() => Operator::Times,
                Some("/" | "//") => Operator::DividedBy,
                _ => return Ok(product),
            };
            self.at = ahead;
            product = operation(product, operator, self.signed()?)?;
        }
    }

    fn signed(&mut self) -> Result<Expression, Error> {
        let is_negated = self.at.take_any(&["+", "-"]) == Some("-");
        let mut term = self.term()?;
        self.advantage();
        while let Some(label) = self.term_label()? {
            term = if label.is_invisible() { term } else { Expression::Labelled(Box::new(term), label) };
        }
        Ok(if is_negated { Expression::Negated(Box::new(term)) } else { term })
    }

    fn term(&mut self) -> Result<Expression, Error> {
        if let Some(opening) = self.at.take_any(&["(", "{"]) {
            return self.group(if opening == "(" { ")" } else { "}" });
        }
        let count = self.at.digits()?;
        let is_spaced = self.at.is_at(char::is_whitespace);
        if self.at.take_die_letter() {
            if let Some(count @ 2..=MOST_TOTALS) = count.filter(|_| is_spaced) {
                self.note(Note::SpacedCount(count));
            }
            return self.pool(count.unwrap_or(1)).map(Expression::Dice);
        }
        let mut ahead = self.at;
        match count {
            _ if ahead.take_word(&["d"]).is_some() => Err(ahead.unexpected(Wanted::Sides)),
            Some(number @ ..=LARGEST_NUMBER) => Ok(Expression::Number(number)),
            Some(_) => Err(Error::Number),
            None => Err(self.at.unexpected(Wanted::Term)),
        }
    }

    fn group(&mut self, closing: &str) -> Result<Expression, Error> {
        let first = self.compared()?;
        let mut others = Vec::new();
        while self.at.take_any(&[","]).is_some() {
            others.push(self.compared()?);
        }
        self.at.take_any(&[closing]).ok_or_else(|| self.at.unexpected(Wanted::ClosingBracket))?;
        if others.is_empty() {
            return Ok(Expression::Bracketed(Box::new(first)));
        }
        let members = [vec![first], others].concat();
        let selection = self.group_selection()?;
        selection.map(|selection| selection.check(members.len() as u32)).transpose()?;
        Ok(Expression::Group(members, selection))
    }

    fn pool(&mut self, count: u32) -> Result<Pool, Error> {
        let sides = match self.at.take_any(&["%", "f"]) {
            Some("%") => Sides::Numbered(100),
            Some(_) => Sides::Fudge,
            None => Sides::Numbered(self.at.digits()?.unwrap_or(0)),
        };
        if sides == Sides::Numbered(66) {
            self.note(Note::D66);
        }
        let mut pool = Pool { count, sides, modifiers: Vec::new(), success: None, failure: None };
        self.modifiers(&mut pool)?;
        pool.check()?;
        let successes = Bounds::of_successes(&pool);
        if pool.count > 1 && successes.is_some_and(|successes| successes.least == successes.most) {
            self.note(Note::EachDieCompared);
        }
        Ok(pool)
    }

    /// `>=7`, after any spaces.
    fn condition(&mut self) -> Result<Option<Condition>, Error> {
        let mut ahead = self.at;
        let comparison = match ahead.take_any(&[">=", "=>", "≥", "<=", "=<", "≤", "==", "=", ">", "<"]) {
            Some(">=" | "=>" | "≥") => Comparison::AtLeast,
            Some("<=" | "=<" | "≤") => Comparison::AtMost,
            Some(">") => Comparison::Above,
            Some("<") => Comparison::Below,
            Some(_) => Comparison::Equal,
            None => return Ok(None),
        };
        let sign = if ahead.take_any(&["-"]).is_some() { -1 } else { 1 };
        let Some(number) = ahead.number()?.map(|number| sign * i64::from(number)) else { return Ok(None) };
        self.at = ahead;
        if matches!(comparison, Comparison::Above | Comparison::Below) {
            self.note(Note::Strict(number));
        }
        Ok(Some(comparison.with(number)))
    }
}

fn operation(left: Expression, operator: Operator, right: Expression) -> Result<Expression, Error> {
    if ends_with_target(&right) && !left.counts_successes() {
        Err(Error::TotalOrDice)
    } else if operator == Operator::DividedBy && Bounds::of(&right).includes_zero() {
        Err(Error::DivisionByZero)
    } else {
        Ok(Expression::Operation(Box::new(left), operator, Box::new(right)))
    }
}

fn ends_with_target(expression: &Expression) -> bool {
    match expression {
        Expression::Dice(pool) => pool.success.is_some(),
        Expression::Operation(.., last) | Expression::Negated(last) | Expression::Labelled(last, _) => {
            ends_with_target(last)
        }
        _ => false,
    }
}
