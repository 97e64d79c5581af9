//! The players, the dice to hold and the boxes to score.

use std::cmp::Reverse;

use super::card::{Card, UPPER_GOAL};
use super::category::Category;
use super::rules::{Move, Scored, Turn, Yahtzee};
use super::scorecard::{self, Scorecard};
use super::{DICE, ROLLS};
use crate::chat::{Block, Button, Choice, Row, Screen, Style, Text, Tile};
use crate::dice::{Dice, faces};
use crate::games::{Drafted, Draw, Seat, Tap, View};
use crate::{say, text};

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
            let score = match card.extra() {
                0 => card.total().into(),
                bonuses => say!("yahtzee-total-with-bonuses", total = card.total(), bonuses),
            };
            let number = is_numbered.then(|| text![" (", scorecard::number(seat), ")"]);
            self.roster.line(seat, view, score.then(number))
        };
        let screen = Screen::new("").lines(self.cards.iter().enumerate().map(player));
        let screen = (tables.into_iter().map(Block::Table).fold(screen, Screen::block))
            .line(self.previous.as_ref().map(|scored| self.recap(scored, view)))
            .small_print(say!("yahtzee-bonus-goal", goal = UPPER_GOAL));
        let Some(seat) = self.roster.mover() else { return screen };
        let (round, rounds) = (self.roster.round(), Category::ALL.len());
        let roll = Button::new(say!("yahtzee-roll"), Tap::Draft(ROLL.to_owned())).style(Style::Primary);
        if self.turn.rolls == 0 {
            return screen.line(say!("yahtzee-round", round, rounds)).buttons([roll]);
        }
        let screen = screen.line(say!("yahtzee-round-and-roll", round, rounds, roll = self.turn.rolls, rolls = ROLLS));
        let holds = self.turn.holds(view.draft);
        let (held, loose) = (self.turn.picked(holds), self.turn.picked(holds.map(|is_held| !is_held)));
        let screen = if self.turn.rolls < ROLLS {
            screen
                .line(say!("yahtzee-has-dice", name = view.name(seat), dice = self.turn.faces(holds)))
                .line((!held.is_empty() || round == 1).then(|| instruction(&held, &loose)))
                .buttons(self.turn.buttons(holds))
                .buttons([roll.enabled(!loose.is_empty())])
        } else {
            screen
                .line(say!("yahtzee-has-dice", name = view.name(seat), dice = faces::row(&self.turn.dice)))
                .line(say!("yahtzee-pick-box"))
        };
        screen.line(self.joker()).row(Row::select(say!("yahtzee-box-menu"), self.boxes()))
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
        let points = self.cards[seat].get(category);
        let (name, category, dice) = (view.name(seat), category.title(), faces::row(dice));
        match bonus {
            0 => say!("yahtzee-scored", name, points, category, dice),
            _ => say!("yahtzee-scored-with-bonus", name, points, category, bonus, dice),
        }
    }

    fn joker(&self) -> Option<Text> {
        let is_joker = self.card()?.progress().is_joker(&self.turn.dice);
        is_joker.then(|| say!("yahtzee-joker"))
    }

    /// Highest first.
    fn boxes(&self) -> Vec<Choice<Tap>> {
        let progress = self.card().map(Card::progress).unwrap_or_default();
        let mut choices = self.choices();
        choices.sort_by_key(|&(_, points)| Reverse(points));
        let choice = |(category, points): (Category, u32)| {
            let detail = match progress.after(category, points).1 + progress.extra(&self.turn.dice) {
                0 => say!("yahtzee-points", points),
                bonus => say!("yahtzee-points-with-bonus", points, bonus),
            };
            Choice::new(category.title(), Tap::Move(Move::Score(category).to_string())).detail(detail)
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
        (0, _) => say!("yahtzee-holding-none"),
        (_, 0) => say!("yahtzee-holding-all", dice = faces::held_row(held)),
        (_, rest) => say!("yahtzee-holding-some", dice = faces::held_row(held), rest),
    }
}
