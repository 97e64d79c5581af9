//! A game with a secret and a form, and the ways to leak the one and break the other.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{assert_caught, check};
use crate::chance::Chance;
use crate::chat::{Button, Field, Form, Screen, Style, Text};
use crate::games::*;
use crate::search::Budget;

const SOUND: u8 = 0;
const SHOWS_IT: u8 = 1;
const SHOWS_IT_AFTER_A_TAP: u8 = 2;
const COLOURS_A_BUTTON: u8 = 3;
const DRAFTS_IT: u8 = 4;
const PUTS_IT_IN_THE_FORM: u8 = 5;
const LISTS_IT_FIRST: u8 = 6;
const COMPLETES_IT: u8 = 7;
const OFFERS_IT_AS_A_CANDIDATE: u8 = 8;
const NAMES_IT_IN_A_REFUSAL: u8 = 9;
const SETS_THE_CLOCK_BY_IT: u8 = 10;
const HINTS_IT: u8 = 11;
const COMPUTER_KNOWS_IT: u8 = 12;
const PUTS_IT_IN_THE_QUESTION: u8 = 13;
const HAS_NO_REDEAL: u8 = 14;
const REDEALS_THE_SAME: u8 = 15;
const DEALS_LATER_WITH_NO_REDEAL: u8 = 16;
const HAS_A_SHORT_FIELD: u8 = 17;
const MISREADS_A_NUMBER: u8 = 18;
const HAS_NO_FORM: u8 = 19;
const TYPES_NOTATION: u8 = 20;

/// Too many to be buttons.
const HIGHEST: u8 = 30;

/// Three tries to type a number. If the game `ASKS`, the screen has a question with that answer.
#[derive(Clone, Serialize, Deserialize)]
struct Guess<const ASKS: bool, const FLAW: u8> {
    secret: u8,
    guesses: Vec<u8>,
}

type Hidden<const FLAW: u8> = Guess<false, FLAW>;
type Asked<const FLAW: u8> = Guess<true, FLAW>;

#[derive(Clone, Debug, PartialEq)]
struct Number {
    value: u8,
    /// Whether the log writes it with a leading zero, which only completion looks at.
    is_padded: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("type a number, such as {0}")]
struct NotANumber(u8);

impl From<NotANumber> for Text {
    fn from(error: NotANumber) -> Text {
        error.to_string().into()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_padded { "0" } else { "" }, self.value)
    }
}

impl<const ASKS: bool, const FLAW: u8> Guess<ASKS, FLAW> {
    /// The secret in the game with this flaw, and a constant in every other.
    fn leak(&self, flaw: u8) -> u8 {
        if FLAW == flaw { self.secret } else { 1 }
    }

    fn number(&self, value: u8) -> Number {
        Number { value, is_padded: value == self.leak(COMPLETES_IT) }
    }

    fn asked(&self) -> Option<String> {
        let answer = if FLAW == PUTS_IT_IN_THE_QUESTION { format!(" ({})", self.secret) } else { String::new() };
        ASKS.then(|| format!("What is half of {}?{answer}", 2 * self.secret))
    }

    fn dealt(&self, chance: &mut Chance) -> Self {
        let open: Vec<u8> = (1..=HIGHEST).filter(|number| !self.guesses.contains(number)).collect();
        Guess { secret: *chance.pick(&open).unwrap(), ..self.clone() }
    }
}

impl<const ASKS: bool, const FLAW: u8> Game for Guess<ASKS, FLAW> {
    const ABOUT: &'static About =
        &About { name: "guess", seats: 1..=1, options: &[], has_hints: !ASKS || FLAW == HINTS_IT, ..About::BOARD_GAME };

    type Move = Number;
    type Illegal = NotANumber;

    fn start(_: &Options, _: usize, chance: &mut Chance) -> Result<Self, NotANumber> {
        let game = Guess { secret: 1, guesses: Vec::new() };
        Ok(if FLAW == DEALS_LATER_WITH_NO_REDEAL { game } else { game.dealt(chance) })
    }

    fn status(&self) -> Status {
        match self.guesses.last() {
            Some(&guess) if guess == self.secret => Status::Over(Ending::placed([0], Reason::from_english("found"))),
            _ if self.guesses.len() == 3 => Status::Over(Ending::placed([1], Reason::from_english("no tries left"))),
            _ => Status::Turn(0),
        }
    }

    fn moves(&self) -> Vec<Number> {
        let mut values: Vec<u8> = (1..=HIGHEST).filter(|_| self.status().turn().is_some()).collect();
        values.sort_by_key(|&value| value != self.leak(LISTS_IT_FIRST));
        values.into_iter().map(|value| self.number(value)).collect()
    }

    fn parse(&self, text: &str) -> Result<Number, NotANumber> {
        let value = text.trim_start_matches('#').parse().ok().filter(|value| (1..=HIGHEST).contains(value));
        let value = value.ok_or(NotANumber(self.leak(NAMES_IT_IN_A_REFUSAL)))?;
        Ok(self.number(if FLAW == MISREADS_A_NUMBER { value.min(HIGHEST - 1) } else { value }))
    }

    fn play(&self, guess: &Number, chance: &mut Chance) -> Result<Self, NotANumber> {
        let next = Guess { guesses: [&self.guesses[..], &[guess.value]].concat(), ..*self };
        Ok(if FLAW == DEALS_LATER_WITH_NO_REDEAL { next.dealt(chance) } else { next })
    }

    fn notation(&self, guess: &Number) -> String {
        format!("{}{}", if FLAW == TYPES_NOTATION { "#" } else { "" }, guess.value)
    }

    fn candidates(&self, _: &str) -> Vec<Number> {
        vec![self.number(self.leak(OFFERS_IT_AS_A_CANDIDATE))]
    }

    fn allowance(&self, _: TimeControl) -> Duration {
        Duration::from_secs(self.leak(SETS_THE_CLOCK_BY_IT).into())
    }

    fn redeal(&self, _: Option<Seat>, chance: &mut Chance) -> Option<Self> {
        match FLAW {
            HAS_NO_REDEAL | DEALS_LATER_WITH_NO_REDEAL => None,
            REDEALS_THE_SAME => Some(self.clone()),
            _ => Some(self.dealt(chance)),
        }
    }

    fn question(&self) -> Option<(Text, String)> {
        Some((self.asked()?.into(), self.secret.to_string()))
    }
}

impl<const ASKS: bool, const FLAW: u8> Draw for Guess<ASKS, FLAW> {
    fn draw(&self, view: &View) -> Screen<Tap> {
        let example = self.leak(if view.draft.is_empty() { SHOWS_IT } else { SHOWS_IT_AFTER_A_TAP });
        let screen = Screen::new("").line(self.asked()).line(format!("Type a number, such as {example}."));
        if self.status().turn().is_none() {
            return screen;
        }
        let style = if self.leak(COLOURS_A_BUTTON).is_multiple_of(2) { Style::Primary } else { Style::Plain };
        let drafts = ["help", "any"].map(|tap| Button::new(tap, Tap::Draft(tap.to_owned())));
        screen.buttons([Button::new("Type", Tap::Form).style(style)]).buttons(drafts)
    }

    fn form(&self, _: &View) -> Option<Form> {
        let field = Field::new(
            self.asked().unwrap_or_else(|| "Your guess".to_owned()),
            self.leak(PUTS_IT_IN_THE_FORM).to_string(),
            if FLAW == HAS_A_SHORT_FIELD { 1 } else { 3 },
        );
        (FLAW != HAS_NO_FORM).then(|| Form { title: "Guess".to_owned().into(), fields: vec![field] })
    }

    fn draft(&self, _: &str, tap: &str) -> Drafted {
        if tap == "any" { Drafted::Move(self.leak(DRAFTS_IT).to_string()) } else { Drafted::Draft(tap.to_owned()) }
    }
}

impl<const ASKS: bool, const FLAW: u8> Opponent for Guess<ASKS, FLAW> {
    fn choose(&self, _: Level, _: &Budget, _: &mut Chance) -> Option<Decision<Number>> {
        Some(Decision { mv: self.number(if ASKS { self.secret } else { self.leak(COMPUTER_KNOWS_IT) }), proven: None })
    }

    fn hint(&self, _: &Budget) -> Option<Hint<Number>> {
        Self::ABOUT.has_hints.then(|| Hint { mv: self.number(self.leak(HINTS_IT)), reason: "Try it.".into() })
    }

    fn stands_better(&self, _: Seat, _: &Budget) -> bool {
        false
    }

    fn remarks(_: &[Ply<Self>], _: &View) -> Vec<Text> {
        vec!["Well played.".into()]
    }
}

#[test]
fn each_leak_of_a_hidden_number_is_caught() {
    check(&GameKind::of::<Hidden<SOUND>>());
    assert_caught(&[
        (GameKind::of::<Hidden<SHOWS_IT>>(), "the secret reaches the screen"),
        (GameKind::of::<Hidden<SHOWS_IT_AFTER_A_TAP>>(), "the secret reaches the screen"),
        (GameKind::of::<Hidden<COLOURS_A_BUTTON>>(), "the secret reaches the controls"),
        (GameKind::of::<Hidden<DRAFTS_IT>>(), "the secret reaches a draft"),
        (GameKind::of::<Hidden<PUTS_IT_IN_THE_FORM>>(), "the secret reaches the form"),
        (GameKind::of::<Hidden<LISTS_IT_FIRST>>(), "the secret reaches the move list"),
        (GameKind::of::<Hidden<COMPLETES_IT>>(), "the secret reaches the completions"),
        (GameKind::of::<Hidden<OFFERS_IT_AS_A_CANDIDATE>>(), "the secret reaches the candidates"),
        (GameKind::of::<Hidden<NAMES_IT_IN_A_REFUSAL>>(), "the secret reaches a refusal"),
        (GameKind::of::<Hidden<SETS_THE_CLOCK_BY_IT>>(), "the secret reaches the clock"),
        (GameKind::of::<Hidden<HINTS_IT>>(), "the secret reaches the hint"),
        (GameKind::of::<Hidden<COMPUTER_KNOWS_IT>>(), "the secret reaches the computer"),
    ]);
}

#[test]
fn each_leak_of_an_answer_is_caught() {
    check(&GameKind::of::<Asked<SOUND>>());
    assert_caught(&[
        (GameKind::of::<Asked<SHOWS_IT>>(), "the secret reaches the screen"),
        (GameKind::of::<Asked<PUTS_IT_IN_THE_QUESTION>>(), "the secret reaches the question"),
        (GameKind::of::<Asked<PUTS_IT_IN_THE_FORM>>(), "the secret reaches the form"),
        (GameKind::of::<Asked<LISTS_IT_FIRST>>(), "the secret reaches the move list"),
        (GameKind::of::<Asked<OFFERS_IT_AS_A_CANDIDATE>>(), "the secret reaches the candidates"),
        (GameKind::of::<Asked<HINTS_IT>>(), "the secret reaches the hint"),
    ]);
}

#[test]
fn a_secret_that_is_not_dealt_again_is_caught() {
    assert_caught(&[
        (GameKind::of::<Hidden<HAS_NO_REDEAL>>(), "`redeal` never changes it"),
        (GameKind::of::<Hidden<REDEALS_THE_SAME>>(), "`redeal` never changes it"),
        (GameKind::of::<Hidden<DEALS_LATER_WITH_NO_REDEAL>>(), "`redeal` never changes it"),
        (GameKind::of::<Asked<HAS_NO_REDEAL>>(), "`redeal` never changes it"),
    ]);
}

#[test]
fn a_form_that_does_not_reach_every_move_is_caught() {
    assert_caught(&[
        (GameKind::of::<Hidden<HAS_A_SHORT_FIELD>>(), "the move 10 does not fit the form"),
        (GameKind::of::<Hidden<MISREADS_A_NUMBER>>(), "notation does not round-trip"),
        (GameKind::of::<Hidden<HAS_NO_FORM>>(), "a button opens no form"),
        (GameKind::of::<Hidden<TYPES_NOTATION>>(), "not every move can be tapped"),
    ]);
}
