//! How the last answers went, the lives, and the next question.

use super::rules::{Attempt, LIVES, MathDuel};
use crate::chat::{Block, Button, Field, Form, Language, Screen, Style, Text, Tone, choice};
use crate::games::arithmetic::{Questions, RIGHT, WRONG, hearts};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::{say, text};

/// What a form's label holds.
const LABEL_LENGTH: usize = 45;

impl Draw for MathDuel {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let mut screen = Screen::new((self.questions == Questions::Addition).then(|| choice("addition")));
        // Both stay, the older first, because the computer answers before one can be read.
        for seat in [self.turns % 2, 1 - self.turns % 2] {
            if let Some(attempt) = self.attempts[seat] {
                let (tone, mark) = if attempt.is_right() { (Tone::Good, RIGHT) } else { (Tone::Bad, WRONG) };
                screen = screen
                    .tone(tone)
                    .block(Block::Toned(tone, text![mark, " ", describe_attempt(attempt, view.name(seat))]));
            }
        }
        if self.turns > 0 {
            screen = screen.gap();
        }
        screen = screen.lines([0, 1].map(|seat| self.lives_line(seat, view)));
        let Some(seat) = self.status().turn() else { return screen };
        let level = (self.level() > 0).then(|| text![" · ", say!("math-level", level = self.level() + 1)]);
        screen
            .gap()
            .line(text![say!("math-round", round = self.round()), level])
            .line(self.asked_of(view.name(seat)))
            .buttons([Button::new(say!("math-answer"), Tap::Form).style(Style::Primary)])
    }

    /// The name is cut so that the question fits the label in every language.
    fn form(&self, view: &View) -> Option<Form> {
        let nameless = self.asked_of(Text::default());
        let longest = Language::all().map(|language| nameless.unstyled(language).chars().count()).max()?;
        let name = view.names.get(self.status().turn()?)?.shortened(LABEL_LENGTH.saturating_sub(longest));
        let field = Field::new(self.asked_of(name), say!("math-form-placeholder"), 20);
        Some(Form { title: self.asked(), fields: vec![field] })
    }
}

impl MathDuel {
    fn asked(&self) -> Text {
        say!("math-question", sum = self.question)
    }

    fn asked_of(&self, name: Text) -> Text {
        say!("math-question-for", name, question = self.asked())
    }

    fn lives_line(&self, seat: Seat, view: &View) -> Text {
        let lives = self.lives[seat];
        text![hearts(lives, LIVES), " ", say!("math-lives", name = view.name(seat), lives)]
    }
}

pub fn describe_attempt(attempt: Attempt, name: Text) -> Text {
    let (sum, answer) = (attempt.question, attempt.question.answer());
    match attempt.given {
        _ if attempt.is_right() => say!("math-right", name, sum, answer),
        Some(given) => say!("math-wrong", name, given, sum, answer),
        None => say!("math-out-of-time", name, sum, answer),
    }
}
