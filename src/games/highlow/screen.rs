//! The clues so far, the fuel, and a way to guess.

use std::cmp::Ordering;

use super::rules::{Clue, HighLow, Mode};
use crate::chat::{Button, Field, Form, Screen, Style, Text, Tile, bold};
use crate::games::{Draw, Game, Tap, View};
use crate::text;

const CLUES_SHOWN: usize = 12;
const GAUGE: u32 = 10;

impl Draw for HighLow {
    fn draw(&self, _view: &View) -> Screen<Tap> {
        let (mode, clues, possible) = (self.setting(), self.clues(), self.possible());
        let screen = Screen::new(if mode == Mode::Classic { "" } else { self.mode() })
            .line(format!("The secret is a number from 1 to {}. A guess costs its own value.", mode.highest()))
            .gap()
            .lines(clues[clues.len().saturating_sub(CLUES_SHOWN)..].iter().map(clue))
            .line(gauge(self.fuel(), mode.fuel()));
        if self.revealed().is_some() {
            return screen;
        }
        let button = |guess: u32| {
            let style = if possible.contains(&guess) { Style::Primary } else { Style::Plain };
            Button::new(guess.to_string(), Tap::Move(guess.to_string())).style(style)
        };
        if mode != Mode::Hundred {
            return screen.keypad(4, self.moves().into_iter().map(button));
        }
        let few_left = possible.clone().count() <= 12;
        screen
            .line(format!("It lies from {} to {}.", possible.start(), possible.end()))
            .keypad(4, possible.clone().filter(|_| few_left).map(button))
            .buttons([Button::new("Guess", Tap::Form).style(Style::Success)])
    }

    fn form(&self, _view: &View) -> Option<Form> {
        let possible = self.possible();
        let label = format!("Your guess ({} guess-fuel left)", self.fuel());
        let field = Field::new(label, format!("{} to {}", possible.start(), possible.end()), 20);
        Some(Form { title: "High-Low".to_owned().into(), fields: vec![field] })
    }
}

fn clue(clue: &Clue) -> Text {
    let (arrow, answer) = match clue.was {
        Ordering::Greater => (Tile::new("🔽", "v"), "too high"),
        Ordering::Less => (Tile::new("🔼", "^"), "too low"),
        Ordering::Equal => (Tile::new("🎯", "="), "right"),
    };
    text![arrow, " ", bold(clue.guess), format!(" is {answer}, {} guess-fuel remaining", clue.fuel_left)]
}

fn gauge(fuel: u32, full: u32) -> Text {
    let filled = (fuel * GAUGE).div_ceil(full) as usize;
    format!("Guess-fuel {}{} {fuel}", "▰".repeat(filled), "▱".repeat(GAUGE as usize - filled)).into()
}
