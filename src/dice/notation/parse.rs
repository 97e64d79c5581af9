//! Reads notation, in any case and spacing, and holds it to the limits.
//!
//! ```text
//! sum       = product { ("+" | "-") product }
//! product   = signed { ("*" | "x") signed }
//! signed    = ["+" | "-"] (number | pool | "(" sum ")")
//! pool      = [number] "d" (number | "%") ["!"] [selection] ["!"]
//! selection = ("k" | "kh" | "kl" | "dh" | "dl") [number]
//! ```

use std::str::FromStr;

use super::{DEEPEST, Error, Expression, LARGEST_NUMBER, LONGEST, MOST_DICE, Operator, Pool, Selection};
use crate::dice::text::quoted;

impl FromStr for Expression {
    type Err = Error;

    fn from_str(text: &str) -> Result<Expression, Error> {
        let mut parser = Parser { rest: text, depth: 0, terms: 0 };
        let expression = parser.sum()?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.unexpected("+, - or *"));
        }
        let dice: u32 = expression.pools().iter().map(|pool| pool.count).sum();
        if !(1..=MOST_DICE).contains(&dice) {
            return Err(if dice == 0 { Error::NoDice } else { Error::DiceCount });
        }
        if expression.to_string().len() > LONGEST {
            return Err(Error::Length);
        }
        Ok(expression)
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    /// Counted so that no input, however long, builds a tree too deep to walk.
    terms: usize,
}

impl Parser<'_> {
    fn sum(&mut self) -> Result<Expression, Error> {
        let mut sum = self.product()?;
        while let Some(operator) = self.sign() {
            sum = Expression::Operation(Box::new(sum), operator, Box::new(self.product()?));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, Error> {
        let mut product = self.signed()?;
        while self.take("*x×") {
            product = Expression::Operation(Box::new(product), Operator::Times, Box::new(self.signed()?));
        }
        Ok(product)
    }

    fn signed(&mut self) -> Result<Expression, Error> {
        match self.sign() {
            Some(Operator::Minus) => Ok(Expression::Negated(Box::new(self.term()?))),
            _ => self.term(),
        }
    }

    fn term(&mut self) -> Result<Expression, Error> {
        self.terms += 1;
        if self.terms > LONGEST {
            return Err(Error::Length);
        }
        if self.take("(") {
            return self.bracketed();
        }
        match (self.number(), self.take("d")) {
            (count, true) => self.pool(count.unwrap_or(1)).map(Expression::Dice),
            (Some(number @ ..=LARGEST_NUMBER), false) => Ok(Expression::Number(number)),
            (Some(_), false) => Err(Error::Number),
            (None, false) => Err(self.unexpected("dice or a number")),
        }
    }

    fn bracketed(&mut self) -> Result<Expression, Error> {
        if self.depth == DEEPEST {
            return Err(Error::Depth);
        }
        self.depth += 1;
        let inner = self.sum()?;
        self.depth -= 1;
        if self.take(")") {
            Ok(Expression::Bracketed(Box::new(inner)))
        } else {
            Err(self.unexpected("a closing bracket"))
        }
    }

    fn pool(&mut self, count: u32) -> Result<Pool, Error> {
        let sides = if self.take("%") { Some(100) } else { self.number() };
        let sides = sides.ok_or_else(|| self.unexpected("the number of sides"))?;
        let explodes_first = self.take("!");
        let selection = self.selection();
        let explodes = explodes_first || self.take("!");
        let is_impossible =
            |chosen: Selection| chosen.count > count || chosen.count == if chosen.keeps { 0 } else { count };
        if !(1..=MOST_DICE).contains(&count) {
            Err(Error::DiceCount)
        } else if !(1..=LARGEST_NUMBER).contains(&sides) {
            Err(Error::Sides)
        } else if explodes && sides == 1 {
            Err(Error::EndlessExplosion)
        } else if selection.is_some_and(is_impossible) {
            Err(Error::Selection(count))
        } else {
            Ok(Pool { count, sides, explodes, selection })
        }
    }

    fn selection(&mut self) -> Option<Selection> {
        let before = self.rest;
        let (keeps, highest) = if self.take("k") {
            (true, self.take("h") || !self.take("l"))
        } else if self.take("d") && self.rest.trim_start().starts_with(['h', 'H', 'l', 'L']) {
            (false, !self.take("l") && self.take("h"))
        } else {
            // A bare "d8" here is more likely a missing plus than eight dice to drop.
            self.rest = before;
            return None;
        };
        Some(Selection { keeps, highest, count: self.number().unwrap_or(1) })
    }

    fn sign(&mut self) -> Option<Operator> {
        if self.take("+") { Some(Operator::Plus) } else { self.take("-−–").then_some(Operator::Minus) }
    }

    /// Saturates, leaving the caller to name the limit.
    fn number(&mut self) -> Option<u32> {
        let rest = self.rest.trim_start();
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() {
            return None;
        }
        self.rest = rest;
        Some(digits.parse().unwrap_or(u32::MAX))
    }

    /// Steps over the next character if it is one of these.
    fn take(&mut self, any_of: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(|c: char| any_of.contains(c.to_ascii_lowercase()));
        rest.inspect(|rest| self.rest = rest).is_some()
    }

    fn unexpected(&self, wanted: &'static str) -> Error {
        let found = match self.rest.trim() {
            "" => "nothing more".to_owned(),
            rest => format!("\"{}\"", quoted(rest)),
        };
        Error::Unexpected { wanted, found }
    }
}
