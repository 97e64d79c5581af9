//! The clues so far, the fuel, and a way to guess.

use std::cmp::Ordering;

use super::rules::{Clue, HighLow, Mode};
use crate::chat::{Button, Field, Form, Screen, Style, Text, Tile, choice};
use crate::games::{Draw, Game, Tap, View};
use crate::{say, text};

const CLUES_SHOWN: usize = 12;
const GAUGE: u32 = 10;

impl Draw for HighLow {
    fn draw(&self, _view: &View) -> Screen<Tap> {
        let (mode, clues, possible) = (self.setting(), self.clues(), self.possible());
        let screen = Screen::new((mode != Mode::Classic).then(|| choice(self.mode())))
            .line(say!("highlow-goal", highest = mode.highest()))
            .gap()
            .lines(clues[clues.len().saturating_sub(CLUES_SHOWN)..].iter().map(clue))
            .line(gauge(self.fuel(), mode.fuel()));
        if self.revealed().is_some() {
            return screen;
        }
        let button = |guess: u32| {
            let style = if possible.contains(&guess) { Style::Primary } else { Style::Plain };
            Button::new(guess, Tap::Move(guess.to_string())).style(style)
        };
        if mode != Mode::Hundred {
            return screen.keypad(4, self.moves().into_iter().map(button));
        }
        let few_left = possible.clone().count() <= 12;
        screen
            .line(say!("highlow-possible", low = *possible.start(), high = *possible.end()))
            .keypad(4, possible.clone().filter(|_| few_left).map(button))
            .buttons([Button::new(say!("highlow-guess"), Tap::Form).style(Style::Success)])
    }

    fn form(&self, _view: &View) -> Option<Form> {
        let (low, high) = self.possible().into_inner();
        let label = say!("highlow-form-label", fuel = self.fuel());
        let field = Field::new(label, say!("highlow-form-placeholder", low, high), 20);
        Some(Form { title: say!("highlow-title"), fields: vec![field] })
    }
}

fn clue(&Clue { guess, was, fuel_left: fuel }: &Clue) -> Text {
    let (arrow, answer) = match was {
        Ordering::Greater => (Tile::new("🔽", "v"), say!("highlow-too-high", guess, fuel)),
        Ordering::Less => (Tile::new("🔼", "^"), say!("highlow-too-low", guess, fuel)),
        Ordering::Equal => (Tile::new("🎯", "="), say!("highlow-right", guess, fuel)),
    };
    text![arrow, " ", answer]
}

fn gauge(fuel: u32, full: u32) -> Text {
    let filled = (fuel * GAUGE).div_ceil(full) as usize;
    say!("highlow-gauge", bar = "▰".repeat(filled) + &"▱".repeat(GAUGE as usize - filled), fuel)
}
