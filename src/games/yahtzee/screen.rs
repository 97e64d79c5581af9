//! The players, the dice to hold and the boxes to score.

use std::cmp::Reverse;

use super::card::{Card, UPPER_GOAL};
use super::category::Category;
use super::rules::{Move, Scored, Turn, Yahtzee};
use super::scorecard::{self, Scorecard};
use super::{DICE, ROLLS};
use crate::chat::{Block, Button, Choice, Row, Screen, Style, Text, Tile, bold, counted};
use crate::dice::{Dice, faces};
use crate::games::{Drafted, Draw, Seat, Tap, View};
use crate::text;

/// What each die's button sends, from the left. Two dice may show the same face, so faces will not do.
const LETTERS: [&str; DICE] = ["A", "B", "C", "D", "E"];
const ROLL: &str = "roll";

/// Which dice are held, from the left. As a draft it is written `11001`.
type Holds = [bool; DICE];

impl Draw for Yahtzee {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let Scorecard { tables, is_numbered } = scorecard::draw(&self.cards, view.names);
        let player = |(seat, card): (Seat, &Card)| {
            let extra = (card.extra() > 0).then(|| format!(", with {} in Yahtzee bonuses", card.extra()));
            let number = is_numbered.then(|| format!(" ({})", scorecard::number(seat)));
            self.roster.line(seat, view, text![card.total(), extra, number])
        };
        let screen = Screen::new("").lines(self.cards.iter().enumerate().map(player));
        let screen = (tables.into_iter().map(Block::Table).fold(screen, Screen::block))
            .line(self.previous.as_ref().map(|scored| self.recap(scored, view)))
            .small_print(format!("A sum of {UPPER_GOAL} earns the bonus"));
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
                .line((!held.is_empty() || self.roster.round() == 1).then(|| instruction(&held, &loose)))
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
            Button::new("", Tap::Draft(letter.to_owned())).tile(tile(face, is_held)).style(style)
        })
    }
}

fn tile(face: u8, is_held: bool) -> Tile {
    if is_held { faces::held_tile(face) } else { faces::tile(face) }
}

fn instruction(held: &Dice, loose: &Dice) -> Text {
    match (held.len(), loose.len()) {
        (0, _) => "Tap dice to hold them and roll the rest, or pick a box.".into(),
        (_, 0) => text!["Holding ", faces::held_row(held), ". Pick a box, or tap a die to free it."],
        (_, rest) => text!["Holding ", faces::held_row(held), format!(". Roll the other {rest}, or pick a box.")],
    }
}
