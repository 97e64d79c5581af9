//! Reads labels. One that is not marked as a label is taken only if it cannot be more of the roll.

use super::Parser;
use super::cursor::Cursor;
use super::modifiers::{is_at_label_mark, is_at_times};
use crate::chat::UserText;
use crate::dice::notation::Note;
use crate::dice::notation::error::{Error, Wanted};
use crate::dice::text::quoted;

/// With a number these look like a modifier, but are labels: `DC15`.
const ABBREVIATIONS: [&str; 6] = ["dc", "ac", "cr", "hp", "lvl", "lv"];

impl Parser<'_> {
    /// `[fire]`, or the bare words in `2d6 fire + 1d4 cold`.
    pub(super) fn term_label(&mut self) -> Result<Option<UserText>, Error> {
        if self.at.take_any(&["["]).is_some() {
            let text = self.at.take_while(|c| c != ']');
            return if self.at.take("]") {
                label(text).map(Some)
            } else {
                Err(self.at.unexpected(Wanted::ClosingBracket))
            };
        }
        let mut ahead = self.at;
        if !ahead.skip_spaces() || !ahead.is_at(char::is_alphabetic) || is_at_times(ahead) {
            return Ok(None);
        }
        let words = ahead.take_while(|c| c.is_alphabetic() || c.is_whitespace() || "'’".contains(c));
        let mut next = ahead;
        let is_before_dice = next.take_any(&["+", "-"]).is_some() && next.is_at_dice();
        let is_last = self.has_words_between_terms && ahead.is_at_end_of_roll();
        if !is_before_dice && !is_last {
            return Ok(None);
        }
        (self.at, self.has_words_between_terms) = (ahead, true);
        self.note_notation_in(words);
        label(words).map(Some)
    }

    /// All that is left of a roll.
    pub(super) fn roll_label(&mut self) -> Result<Option<UserText>, Error> {
        let mut ahead = self.at;
        let has_comma = ahead.take_any(&[","]).is_some();
        if has_comma && ahead.is_at(char::is_numeric) && !ahead.is_at_dice() {
            return Err(Error::NotWhole);
        } else if self.at.is_at_end_of_roll() || (has_comma && is_at_roll(ahead)) {
            return Ok(None);
        }
        let is_marked = self.at.take_any(if is_at_label_mark(self.at) { &["!"] } else { &["#"] }).is_some();
        if !is_marked {
            self.at.take_any(&[",", ":"]);
            check_start(self.at)?;
        }
        let start = self.at;
        self.skip_label();
        let text = start.until(self.at);
        if !is_marked {
            check_has_no_sum(text)?;
            self.note_notation_in(text);
        }
        Ok(Some(label(text)?).filter(|label| !label.is_invisible()))
    }

    /// A semicolon ends the label, unless plain words follow it.
    fn skip_label(&mut self) {
        loop {
            self.at.take_while(|c| c != ';');
            let mut ahead = self.at;
            let has_digits = |mut at: Cursor| at.take_while(|c| c != ';').contains(char::is_numeric);
            if !ahead.take(";") || ahead.is_at_end_of_roll() || is_at_roll(ahead) || has_digits(ahead) {
                return;
            }
            self.at = ahead;
        }
    }

    fn note_notation_in(&mut self, text: &str) {
        for mut word in text.split(|c: char| !c.is_alphanumeric() && c != '%').map(Cursor::new) {
            if word.is_at_dice() {
                self.note(Note::DiceInLabel);
            } else if word.take_advantage().is_some() {
                self.note(Note::AdvantageInLabel);
            }
        }
    }
}

fn is_at_roll(mut at: Cursor) -> bool {
    at.take_advantage();
    at.is_at_term()
}

/// A label that nothing marks follows a space, and does not begin like notation.
fn check_start(mut at: Cursor) -> Result<(), Error> {
    let is_spaced = at.skip_spaces();
    let (mut name, letters) = (at, at.run_of(|c| c.is_ascii_alphabetic()));
    let is_abbreviation = name.take_any(&ABBREVIATIONS).is_some_and(|it| it.len() == letters);
    let mut after_letters = at;
    after_letters.take_while(|c| c.is_ascii_alphabetic());
    let has_argument = after_letters.is_at(|c| c.is_ascii_digit() || "<>=".contains(c));
    let mut inside = at;
    let is_words_in_brackets = inside.take("(") && !inside.is_at_term();
    let is_mention = ["<@", "<#", "<:", "<a:"].iter().any(|start| { at }.take(start));
    if is_spaced && at.is_at_dice() {
        Err(Error::MissingSign(at.quoted_word()))
    } else if (!is_spaced && (letters > 0 || at.is_at(|c| c == '!')))
        || ((1..=3).contains(&letters) && has_argument && !is_abbreviation)
    {
        Err(Error::UnknownModifier(at.quoted_word()))
    } else if is_spaced && (is_words_in_brackets || is_mention) {
        Ok(())
    } else if !is_spaced || at.is_at(|c| c.is_numeric() || "(){}]<>=≤≥!%^.".contains(c)) {
        Err(at.unexpected(Wanted::Operator))
    } else {
        Ok(())
    }
}

/// In `1d8 longsword +1`, nobody can tell whether the 1 is to be added.
fn check_has_no_sum(text: &str) -> Result<(), Error> {
    for (index, _) in text.char_indices() {
        let start = Cursor::new(&text[index..]);
        let (mut ahead, is_spaced) = (start, text[..index].ends_with(char::is_whitespace));
        let is_operator = ["+", "*"].iter().any(|sign| ahead.take(sign))
            || (is_spaced && ["-", "/", "x", ">=", "<=", ">", "<"].iter().any(|sign| ahead.take(sign)));
        if is_operator && ahead.is_at_term() {
            return Err(Error::SumOrLabel(quoted(start.rest())));
        }
    }
    Ok(())
}

fn label(text: &str) -> Result<UserText, Error> {
    if text.trim().chars().count() > UserText::LIMIT { Err(Error::LabelLength) } else { Ok(UserText::new(text)) }
}
