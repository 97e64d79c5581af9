//! How the last answers went, the lives, and the next question.

use super::question::Questions;
use super::rules::{Attempt, LIVES, MathDuel};
use crate::chat::{Block, Button, Field, Form, Ink, Screen, Style, Text, Tile, Tone, counted};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::text;

const RIGHT: Tile = Tile::new("✅", "+").inked(Ink::Green);
const WRONG: Tile = Tile::new("❌", "x").inked(Ink::Red);
const LIFE: Tile = Tile::new("❤️", "*").inked(Ink::Red);
const LOST_LIFE: Tile = Tile::new("🖤", ".").inked(Ink::Faint);

/// What a form's label holds.
const LABEL_LENGTH: usize = 45;

impl Draw for MathDuel {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let mut screen = Screen::new(if self.questions == Questions::Addition { "addition" } else { "" });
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
        screen
            .gap()
            .line(text!["Round ", self.round(), (self.level() > 0).then(|| format!(" · level {}", self.level() + 1))])
            .line(text![view.name(seat), ": ", self.asked()])
            .buttons([Button::new("Answer", Tap::Form).style(Style::Primary)])
    }

    fn form(&self, view: &View) -> Option<Form> {
        let asked = self.asked();
        let name = view.names.get(self.status().turn()?)?.shortened(LABEL_LENGTH - ": ".len() - asked.len());
        let field = Field::new(format!("{}: {asked}", name.unescaped()), "A whole number", 20);
        Some(Form { title: asked.into(), fields: vec![field] })
    }
}

impl MathDuel {
    fn asked(&self) -> String {
        format!("What does {} equal?", self.question)
    }

    fn lives_line(&self, seat: Seat, view: &View) -> Text {
        let lives = self.lives[seat];
        let hearts = Text::join((0..LIVES).map(|life| if life < lives { LIFE } else { LOST_LIFE }), "");
        text![hearts, " ", view.name(seat), ": ", counted(lives, "life", "lives")]
    }
}

pub fn describe_attempt(attempt: Attempt, name: Text) -> Text {
    let truth = format!("{} equals {}", attempt.question, attempt.question.answer());
    name.then(match attempt.given {
        _ if attempt.is_right() => format!(" is right: {truth}."),
        Some(given) => format!(" said {given} and lost a life: {truth}."),
        None => format!(" ran out of time and lost a life: {truth}."),
    })
}
