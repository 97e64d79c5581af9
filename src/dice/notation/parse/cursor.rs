//! A place in the typed text, which is read in any case and with any of the look-alikes that keyboards give.

use std::ops::RangeInclusive;

use super::advantage::Advantage;
use crate::chat::to_ascii;
use crate::dice::notation::LARGEST_NUMBER;
use crate::dice::notation::error::{Error, Wanted};
use crate::dice::text::quoted;

/// Some keyboards send an accent apart from its letter.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// It is copied to look ahead, and assigned to go back.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Cursor { rest: text }
    }

    /// As it was typed.
    pub fn rest(self) -> &'a str {
        self.rest
    }

    /// What was typed between here and `later`.
    pub fn until(self, later: Cursor) -> &'a str {
        &self.rest[..self.rest.len() - later.rest.len()]
    }

    pub fn peek(self) -> Option<char> {
        self.rest.chars().next().map(plain)
    }

    pub fn is_at(self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.peek().is_some_and(is_wanted)
    }

    pub fn after_spaces(self) -> Self {
        Cursor { rest: self.rest.trim_start() }
    }

    /// Whether there were any.
    pub fn skip_spaces(&mut self) -> bool {
        !self.take_while(char::is_whitespace).is_empty()
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|c| !is_wanted(plain(c))).unwrap_or(self.rest.len()));
        taken
    }

    /// Steps over `wanted` if it comes straight away.
    pub fn take(&mut self, wanted: &str) -> bool {
        let mut rest = self.rest.chars();
        let is_there = wanted.chars().all(|wanted| rest.next().map(plain) == Some(wanted));
        if is_there {
            self.rest = rest.as_str();
        }
        is_there
    }

    /// Steps over the first of `choices` that comes after any spaces.
    pub fn take_any<'c>(&mut self, choices: &[&'c str]) -> Option<&'c str> {
        let mut ahead = self.after_spaces();
        let taken = choices.iter().find(|choice| ahead.take(choice))?;
        *self = ahead;
        Some(taken)
    }

    /// Steps over the first of `words` that comes after any spaces, and is not the start of a longer word.
    pub fn take_word<'c>(&mut self, words: &[&'c str]) -> Option<&'c str> {
        let mut ahead = *self;
        let word = ahead.take_any(words).filter(|_| !ahead.is_at(char::is_alphanumeric))?;
        *self = ahead;
        Some(word)
    }

    /// Steps over a word for advantage or disadvantage that comes after any spaces.
    pub fn take_advantage(&mut self) -> Option<Advantage> {
        let mut ahead = self.after_spaces();
        let advantage = Advantage::named(ahead.take_while(|c| c.is_alphanumeric() || ACCENTS.contains(&c)))?;
        *self = ahead;
        Some(advantage)
    }

    /// The digits that come after any spaces. It saturates, leaving the caller to name the limit.
    pub fn digits(&mut self) -> Result<Option<u32>, Error> {
        let mut ahead = self.after_spaces();
        let digits: String = ahead.take_while(|c| c.is_ascii_digit()).chars().map(plain).collect();
        if digits.is_empty() {
            return Ok(None);
        }
        *self = ahead;
        let (is_point, is_comma) = (ahead.is_at(|c| ".'_".contains(c)), ahead.is_at(|c| c == ','));
        ahead.take_any(&[".", "'", "_", ","]);
        let more = ahead.take_while(|c| c.is_ascii_digit()).chars().count();
        if (is_point && more > 0) || (is_comma && more == 3) {
            return Err(Error::NotWhole);
        }
        Ok(Some(digits.parse().unwrap_or(u32::MAX)))
    }

    pub fn number(&mut self) -> Result<Option<u32>, Error> {
        self.digits()?.map(|number| if number > LARGEST_NUMBER { Err(Error::Number) } else { Ok(number) }).transpose()
    }

    /// Steps over the `d` of dice, or German's `w`, if sides follow it.
    pub fn take_die_letter(&mut self) -> bool {
        let mut ahead = *self;
        let is_die = match ahead.take_any(&["d", "w"]) {
            Some("d") if ahead.after_spaces().is_at(|c| c == '%' || c.is_ascii_digit()) => true,
            Some("d") if ahead.is_at(|c| c == 'f') => true,
            Some(_) => ahead.is_at(|c| c.is_ascii_digit()),
            None => false,
        };
        if is_die {
            *self = ahead;
        }
        is_die
    }

    /// How many characters in a row from here are wanted.
    pub fn run_of(mut self, is_wanted: impl Fn(char) -> bool) -> usize {
        self.take_while(is_wanted).chars().count()
    }

    pub fn is_at_dice(mut self) -> bool {
        self.skip_spaces();
        self.take_while(|c| c.is_ascii_digit());
        self.take_die_letter()
    }

    /// Whether a number, dice or a bracket comes next, perhaps with a sign.
    pub fn is_at_term(mut self) -> bool {
        self.take_any(&["+", "-"]);
        self.is_at_dice() || self.after_spaces().is_at(|c| c.is_ascii_digit() || "({".contains(c))
    }

    pub fn is_at_end_of_roll(self) -> bool {
        self.after_spaces().peek().is_none_or(|c| c == ';')
    }

    /// The text up to the next space, fit to repeat in an error.
    pub fn quoted_word(self) -> String {
        quoted(self.after_spaces().take_while(|c| !c.is_whitespace()))
    }

    pub fn unexpected(self, wanted: Wanted) -> Error {
        match self.rest.trim() {
            "" => Error::Unfinished(wanted),
            rest => Error::Unexpected(wanted, quoted(rest)),
        }
    }
}

fn plain(c: char) -> char {
    match c {
        '–' | '—' => '-',
        '×' => 'x',
        '÷' => '/',
        _ => to_ascii(c).to_ascii_lowercase(),
    }
}
