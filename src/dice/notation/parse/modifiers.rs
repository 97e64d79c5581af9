//! Reads the modifiers of dice, in Roll20's spelling and in those of Avrae and Dice Maiden that do not clash with it.

use super::Parser;
use super::cursor::Cursor;
use crate::dice::notation::condition::{Comparison, Condition};
use crate::dice::notation::pool::{Explosion, Modifier, Pool, Selection};
use crate::dice::notation::{Error, Note};
use crate::dice::text::quoted;

/// Each stands before any shorter one that begins it.
const NAMES: [&str; 21] = [
    "!!", "!o", "!", "irg", "ie", "ir", "e", "rg", "ro", "rr", "r", "min", "max", "mi", "ma", "tl", "t", "f", "k", "d",
    "p",
];

/// How things stood before a word was tried as modifiers.
struct Before<'a> {
    at: Cursor<'a>,
    pool: Pool,
    notes: usize,
}

impl<'a> Parser<'a> {
    /// Goes a word at a time, and leaves a word that is not all modifiers to be a label.
    pub(super) fn modifiers(&mut self, pool: &mut Pool) -> Result<(), Error> {
        let mut last_word = None;
        while !is_at_label_mark(self.at) {
            let before = Before { at: self.at, pool: pool.clone(), notes: self.notes.len() };
            let is_spaced = self.at.skip_spaces();
            let start = self.at;
            // Modifiers without numbers could spell a word, as "ir" and "e" do.
            let spells_word = |at| is_spaced && start.until(at).chars().all(char::is_alphabetic) && is_inside_word(at);
            while self.modifier(pool, is_spaced && start.until(self.at).is_empty())? && !spells_word(self.at) {}
            let word = start.until(self.at);
            if word.is_empty() || is_inside_word(self.at) {
                self.go_back(before, pool);
                break;
            }
            last_word = is_spaced.then(|| (word.to_lowercase(), before));
        }
        // Before a label, "e" or "max 2" may well be the label's first words.
        let Some((word, before)) = last_word.filter(|_| is_at_words(self.at)) else { return Ok(()) };
        match word.split_whitespace().collect::<Vec<_>>()[..] {
            ["kh" | "kl" | "dh" | "dl", ..] | ["k", _] => {}
            [name] if name.chars().all(char::is_alphabetic) => self.go_back(before, pool),
            ["min" | "max" | "mi" | "ma" | "r" | "ro" | "rr", _] => return Err(Error::ModifierOrLabel(quoted(&word))),
            _ => {}
        }
        Ok(())
    }

    fn go_back(&mut self, before: Before<'a>, pool: &mut Pool) {
        (self.at, *pool) = (before.at, before.pool);
        self.notes.truncate(before.notes);
    }

    pub(super) fn group_selection(&mut self) -> Result<Option<Selection>, Error> {
        let mut ahead = self.at;
        let Some(name) = ahead.take_any(&["k", "d", "p"]) else { return Ok(None) };
        let selection = selection(&mut ahead, name, false)?.filter(|_| !is_inside_word(ahead));
        let begins_label = self.at.until(ahead).eq_ignore_ascii_case(" k") && is_at_words(ahead);
        Ok(selection.filter(|_| !begins_label).inspect(|_| self.at = ahead))
    }

    /// Adds the modifier that comes straight away, if there is one.
    fn modifier(&mut self, pool: &mut Pool, is_after_space: bool) -> Result<bool, Error> {
        if self.at.is_at(char::is_whitespace) {
            return Ok(false);
        }
        let start = self.at;
        let is_read = match self.at.take_any(&NAMES) {
            None => set_once(&mut pool.success, self.condition()?)?,
            Some("t") => set_once(&mut pool.success, self.joined_condition(Comparison::AtLeast)?)?,
            Some("tl") => set_once(&mut pool.success, self.joined_condition(Comparison::AtMost)?)?,
            Some("f") => set_once(&mut pool.failure, self.joined_condition(Comparison::Equal)?)?,
            Some(name) => self.named(name, pool, is_after_space)?.map(|modifier| pool.add(modifier)).is_some(),
        };
        if !is_read {
            self.at = start;
        }
        Ok(is_read)
    }

    fn named(&mut self, name: &str, pool: &Pool, is_after_space: bool) -> Result<Option<Modifier>, Error> {
        let (lowest, highest) = pool.sides.faces().into_inner();
        // In the names that only Dice Maiden has, a plain number is the end of a range.
        let plain = match name {
            "ir" => Comparison::AtMost,
            "ie" | "irg" | "rg" => Comparison::AtLeast,
            _ => Comparison::Equal,
        };
        Ok(match name {
            "min" | "mi" => self.at.number()?.map(|floor| Modifier::Floor(floor.into())),
            "max" | "ma" => self.at.number()?.map(|ceiling| Modifier::Ceiling(ceiling.into())),
            "k" | "d" | "p" if self.at.is_at(|c| "<>=≤≥".contains(c) || (name == "p" && c.is_ascii_digit())) => {
                self.joined_condition(plain)?.map(|on| Modifier::Filter { keeps: name == "k", on })
            }
            "k" | "d" | "p" => selection(&mut self.at, name, is_after_space)?.map(Modifier::Select),
            "r" | "rr" | "ro" | "ir" | "irg" | "rg" => {
                let on = self.spaced_condition(plain)?.unwrap_or(Comparison::Equal.with(lowest));
                if name == "r" && on.comparison == Comparison::Equal && on.number > 1 {
                    self.note(Note::RerollOf(on.number));
                }
                Some(Modifier::Reroll { is_once: matches!(name, "ro" | "rg"), on: vec![on] })
            }
            // Set apart, != means "not equal" in Avrae.
            "!" if is_after_space && self.at.is_at(|c| c == '=') => None,
            _ => {
                let kind = match name {
                    "!!" => Explosion::Compounding,
                    "!o" => Explosion::Once,
                    _ => Explosion::Repeating,
                };
                let on = self.joined_condition(plain)?.unwrap_or(Comparison::Equal.with(highest));
                if name == "e" {
                    self.note(Note::ExplodesAgain);
                }
                let is_usual = on == Comparison::AtLeast.with(highest);
                Some(Modifier::Explode(kind, vec![if is_usual { Comparison::Equal.with(highest) } else { on }]))
            }
        })
    }

    /// A condition or a plain number, with no space before it.
    fn joined_condition(&mut self, plain: Comparison) -> Result<Option<Condition>, Error> {
        if self.at.is_at(char::is_whitespace) { Ok(None) } else { self.spaced_condition(plain) }
    }

    fn spaced_condition(&mut self, plain: Comparison) -> Result<Option<Condition>, Error> {
        match self.at.number()? {
            Some(number) => Ok(Some(plain.with(number.into()))),
            None => self.condition(),
        }
    }
}

/// What follows `k`, `d` or Avrae's `p`.
fn selection(at: &mut Cursor, name: &str, is_after_space: bool) -> Result<Option<Selection>, Error> {
    let keeps = name == "k";
    let mut ahead = *at;
    let is_joined = !ahead.is_at(char::is_whitespace);
    let end =
        ahead.take_any(&["h", "l"]).filter(|_| is_joined || !ahead.is_at(char::is_alphabetic) || is_at_times(ahead));
    if end.is_some() {
        *at = ahead;
    }
    let count = at.digits()?;
    // After a space, "d8" is more likely a missing plus than eight dice to drop.
    let is_clear = keeps || end.is_some() || count == Some(1) || (count.is_some() && !is_after_space);
    Ok(is_clear.then(|| Selection { keeps, highest: end.map_or(keeps, |end| end == "h"), count: count.unwrap_or(1) }))
}

fn set_once(slot: &mut Option<Condition>, condition: Option<Condition>) -> Result<bool, Error> {
    match condition {
        Some(condition) if slot.replace(condition).is_some() => Err(Error::SecondTarget),
        _ => Ok(condition.is_some()),
    }
}

/// Whether letters or digits come straight away that are no notation.
fn is_inside_word(at: Cursor) -> bool {
    at.is_at(char::is_alphanumeric) && !is_at_times_or_advantage(at)
}

fn is_at_words(at: Cursor) -> bool {
    at.after_spaces().is_at(char::is_alphabetic) && !is_at_times_or_advantage(at)
}

fn is_at_times_or_advantage(at: Cursor) -> bool {
    is_at_times(at) || { at }.take_advantage().is_some()
}

pub fn is_at_times(mut at: Cursor) -> bool {
    at.take_any(&["x"]).is_some() && at.is_at_term()
}

/// Whether a `!` comes next between a space and a word. As in 0.1.0, `3d6 ! kh2` and `3d6 ! x2` still explode.
pub fn is_at_label_mark(mut at: Cursor) -> bool {
    if !at.skip_spaces() || !at.take("!") || !at.after_spaces().is_at(char::is_alphabetic) || is_at_times(at) {
        return false;
    }
    let is_selection = at.take_any(&["k", "d"]).is_some_and(|name| {
        let is_drop_by_number = name == "d" && !at.after_spaces().is_at(|c| "hl".contains(c));
        !is_drop_by_number && matches!(selection(&mut at, name, true), Ok(Some(_)))
    });
    !is_selection || is_at_words(at)
}
