//! The scorecard, the dice to hold and the boxes to score.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthChar;

use super::card::{Card, UPPER_GOAL};
use super::category::Category;
use super::rules::{Move, Scored, Turn, Yahtzee};
use super::{DICE, ROLLS};
use crate::chat::{Align, Block, Button, Choice, Row, Screen, Style, Table, Text, Tile, UserText, bold, counted};
use crate::dice::{Dice, faces};
use crate::games::{Drafted, Draw, Seat, Tap, View};
use crate::text;

/// What a phone shows of a code block without wrapping.
const CARD_WIDTH: usize = 30;
/// The dice's labels, from the left. Two dice may show the same face, so faces will not do.
const LETTERS: [&str; DICE] = ["A", "B", "C", "D", "E"];
const ROLL: &str = "roll";

/// Which dice are held, from the left. As a draft it is written `11001`.
type Holds = [bool; DICE];

impl Draw for Yahtzee {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let (table, is_numbered) = self.scorecard(view);
        let player = |(seat, card): (Seat, &Card)| {
            self.roster.line(
                seat,
                view,
                text![card.total(), is_numbered.then(|| format!(" (column {})", number(seat)))],
            )
        };
        let screen = Screen::new("")
            .lines(self.cards.iter().enumerate().map(player))
            .block(Block::Table(table))
            .line(self.previous.as_ref().map(|scored| self.recap(scored, view)));
        let Some(seat) = self.roster.mover() else { return screen };
        let round = format!("Round {} of {}", self.roster.round(), Category::ALL.len());
        let roll = Button::new("Roll", Tap::Draft(ROLL.to_owned())).style(Style::Primary);
        if self.turn.rolls == 0 {
            return screen.line(format!("{round}.")).buttons([roll]);
        }
        let screen = screen.line(format!("{round}, roll {} of {ROLLS}.", self.turn.rolls));
        let holds = self.turn.holds(view.draft);
        let (held, loose) = (self.turn.picked(holds), self.turn.picked(holds.map(|is_held| !is_held)));
        let screen = if self.turn.rolls < ROLLS {
            screen
                .line(text![view.name(seat), " has ", self.turn.faces(holds)])
                .line(instruction(&held, &loose))
                .buttons(self.turn.buttons(holds))
                .buttons([roll.enabled(!loose.is_empty())])
        } else {
            screen.line(text![view.name(seat), " has ", faces::row(&self.turn.dice)]).line("Pick a box to score.")
        };
        screen.line(self.joker()).row(Row::select("Score in a box", self.boxes()))
    }

    fn draft(&self, draft: &str, tap: &str) -> Drafted {
        let mut holds = self.turn.holds(draft);
        if tap == ROLL {
            return Drafted::Move(Move::Roll(self.turn.picked(holds).sorted()).to_string());
        }
        if let Some(index) = LETTERS.iter().position(|letter| *letter == tap) {
            holds[index] = !holds[index];
        }
        Drafted::Draft(holds.iter().map(|&is_held| if is_held { '1' } else { '0' }).collect())
    }
}

impl Yahtzee {
    /// Also tells whether the columns had to be numbered.
    fn scorecard(&self, view: &View) -> (Table, bool) {
        let is_narrow = self.cards.len() > 3;
        let title = |category: Category| if is_narrow { category.short_title() } else { category.title() };
        let row = |label: &str, cell: &dyn Fn(&Card) -> Option<u32>| {
            let cells = self.cards.iter().map(|card| cell(card).map_or(".".to_owned(), |points| points.to_string()));
            [label.to_owned()].into_iter().chain(cells).collect::<Vec<_>>()
        };
        let box_row = |&category: &Category| row(title(category), &|card| card.get(category));
        let (upper, lower) = Category::ALL.split_at(6);

        let labels = Category::ALL.map(|category| title(category).len()).into_iter().max().unwrap_or(0);
        let width = (CARD_WIDTH - labels) / self.cards.len() - 1;
        let names = headings(view, self.cards.len(), width);
        let is_numbered = names.is_none();
        let headings = names.unwrap_or_else(|| (0..self.cards.len()).map(number).collect());

        let mut rows = vec![[vec![String::new()], headings].concat()];
        rows.extend(upper.iter().map(box_row));
        let sum = if is_narrow { format!("Sum/{UPPER_GOAL}") } else { format!("Sum (need {UPPER_GOAL})") };
        rows.push(row(&sum, &|card| Some(card.upper())));
        rows.push(row("Bonus", &|card| {
            Some(card.upper_bonus()).filter(|&bonus| bonus > 0 || card.progress().open_faces() == 0)
        }));
        rows.extend(lower.iter().map(box_row));
        if self.cards.iter().any(|card| card.extra() > 0) {
            rows.push(row(if is_narrow { "Extra" } else { "Yahtzee bonus" }, &|card| Some(card.extra())));
        }
        rows.push(row("Total", &|card| Some(card.total())));
        (Table { columns: [vec![Align::Left], vec![Align::Right; self.cards.len()]].concat(), rows }, is_numbered)
    }

    fn recap(&self, &Scored { seat, ref dice, category, bonus }: &Scored, view: &View) -> Text {
        let points = self.cards[seat].get(category).map(bold);
        let bonus = (bonus > 0).then(|| text![" and a bonus of ", bold(bonus)]);
        text![view.name(seat), " scored ", points, " in ", category.title(), bonus, " with ", faces::row(dice)]
    }

    fn joker(&self) -> Option<&'static str> {
        let is_joker = self.card()?.progress().is_joker(&self.turn.dice);
        is_joker.then_some("Five alike are now a Joker: the list has only the boxes that it may go in.")
    }

    /// Highest first.
    fn boxes(&self) -> Vec<Choice<Tap>> {
        let progress = self.card().map(Card::progress).unwrap_or_default();
        let mut choices = self.choices();
        choices.sort_by_key(|&(_, points)| Reverse(points));
        let choice = |(category, points): (Category, u32)| {
            let bonus = match progress.after(category, points).1 + progress.extra(&self.turn.dice) {
                0 => String::new(),
                bonus => format!(" and a bonus of {bonus}"),
            };
            Choice::new(category.title(), Tap::Move(Move::Score(category).to_string()))
                .detail(counted(points, "point", "points") + &bonus)
        };
        choices.into_iter().map(choice).collect()
    }
}

impl Turn {
    /// Until a die is tapped, those that were held through the last roll stay held.
    fn holds(&self, draft: &str) -> Holds {
        match <[u8; DICE]>::try_from(draft.as_bytes()) {
            Ok(digits) => digits.map(|digit| digit == b'1'),
            Err(_) => std::array::from_fn(|index| index < self.held),
        }
    }

    fn picked(&self, holds: Holds) -> Dice {
        Dice::new(self.dice.iter().zip(holds).filter_map(|(face, is_held)| is_held.then_some(face))).unwrap_or_default()
    }

    fn faces(&self, holds: Holds) -> Text {
        Text::join(self.dice.iter().zip(holds).map(|(face, is_held)| tile(face, is_held)), " ")
    }

    fn buttons(&self, holds: Holds) -> impl Iterator<Item = Button<Tap>> {
        self.dice.iter().zip(holds).zip(LETTERS).map(|((face, is_held), letter)| {
            let style = if is_held { Style::Success } else { Style::Plain };
            Button::new(letter, Tap::Draft(letter.to_owned())).tile(tile(face, is_held)).style(style)
        })
    }
}

fn tile(face: u8, is_held: bool) -> Tile {
    if is_held { faces::held_tile(face) } else { faces::tile(face) }
}

fn instruction(held: &Dice, loose: &Dice) -> Text {
    match (held.len(), loose.len()) {
        (0, _) => "Tap dice (A to E, from the left) to hold them and roll the rest, or pick a box.".into(),
        (_, 0) => text!["Holding ", faces::held_row(held), ". Pick a box, or tap a die to free it."],
        (_, rest) => text!["Holding ", faces::held_row(held), format!(". Roll the other {rest}, or pick a box.")],
    }
}

/// The start of each name, if that tells the players apart.
fn headings(view: &View, seats: usize, width: usize) -> Option<Vec<String>> {
    let start = |name: &UserText| {
        let mut used = 0;
        let letters = name.unescaped().chars().filter(|c| c.is_alphanumeric());
        let fitting = letters.take_while(|letter| {
            used += letter.width().unwrap_or(0).max(1);
            used <= width
        });
        fitting.collect::<String>()
    };
    let starts: Vec<String> = view.names.get(..seats)?.iter().map(start).collect();
    let is_distinct = |(seat, start): (Seat, &String)| !start.is_empty() && !starts[..seat].contains(start);
    starts.iter().enumerate().all(is_distinct).then_some(starts)
}

fn number(seat: Seat) -> String {
    format!("P{}", seat + 1)
}
