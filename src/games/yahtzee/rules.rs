//! Rolling, holding and scoring.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::category::Category;
use super::{DICE, ROLLS, WORDS};
use crate::chance::Chance;
use crate::chat::Text;
use crate::dice::{self, Dice, split_verb};
use crate::games::roster::{Interruption, Roster};
use crate::games::{About, Forfeit, Forfeited, Game, Options, Seat, Status};
use crate::{reason, say};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Yahtzee {
    pub(super) roster: Roster,
    pub(super) cards: Vec<Card>,
    pub(super) turn: Turn,
    pub(super) previous: Option<Scored>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turn {
    pub rolls: usize,
    /// None before the first roll.
    pub dice: Dice,
    /// How many of the dice, from the left, were held through the latest roll.
    pub held: usize,
}

/// How a turn ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scored {
    pub seat: Seat,
    pub dice: Dice,
    pub category: Category,
    /// What it earned besides the box's points.
    pub bonus: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Holds these dice, which are sorted and may be none, and rolls the rest.
    Roll(Dice),
    Score(Category),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    Dice(dice::Error),
    /// With the boxes that are open.
    NoSuchBox(Vec<Category>),
    NotRolled,
    NoRollsLeft,
    NotThere(Dice),
    AllHeld,
    /// With the boxes that are open.
    Filled(Vec<Category>),
    /// With the boxes that it may go in.
    Joker(Vec<Category>),
    Over,
}

impl From<dice::Error> for Illegal {
    fn from(error: dice::Error) -> Illegal {
        Illegal::Dice(error)
    }
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::Unreadable => say!("yahtzee-unreadable"),
            Illegal::Dice(error) => error.into(),
            Illegal::NoSuchBox(open) => say!("yahtzee-no-such-box", boxes = names(&open)),
            Illegal::NotRolled => say!("yahtzee-not-rolled"),
            Illegal::NoRollsLeft => say!("yahtzee-no-rolls-left"),
            Illegal::NotThere(dice) => say!("yahtzee-dice-not-there", dice = dice.spaced()),
            Illegal::AllHeld => say!("yahtzee-all-held"),
            Illegal::Filled(open) => say!("yahtzee-box-filled", boxes = names(&open)),
            Illegal::Joker(only) if only.len() == 1 => say!("yahtzee-joker-needs-box", category = names(&only)),
            Illegal::Joker(allowed) => say!("yahtzee-joker-needs-one-of", boxes = names(&allowed)),
            Illegal::Over => say!("yahtzee-over"),
        }
    }
}

impl Game for Yahtzee {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Move;
    type Illegal = Illegal;

    fn start(_options: &Options, seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        let roster = Roster::new(seats, Some(Category::ALL.len()));
        Ok(Yahtzee { roster, cards: vec![Card::default(); seats], turn: Turn::default(), previous: None })
    }

    fn status(&self) -> Status {
        if let Some(seat) = self.roster.mover() {
            return Status::Turn(seat);
        }
        let totals: Vec<u32> = self.cards.iter().map(Card::total).collect();
        Status::Over(self.roster.ending(&totals, reason!("ending-points", points = self.roster.top_score(&totals))))
    }

    fn moves(&self) -> Vec<Move> {
        let can_roll = self.roster.mover().is_some() && self.turn.rolls < ROLLS;
        let holds = self.turn.dice.selections().into_iter().filter(|held| can_roll && held.len() < DICE);
        holds.map(Move::Roll).chain(self.choices().into_iter().map(|(category, _)| Move::Score(category))).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Illegal> {
        let (verb, rest) = split_verb(text);
        match (verb.as_str(), rest) {
            ("roll", "") | ("keep" | "hold", "none" | "[]") => Ok(Move::Roll(Dice::default())),
            ("keep" | "hold", dice) => match Dice::typed(dice)? {
                none if none.is_empty() => Err(Illegal::Unreadable),
                held => Ok(Move::Roll(held)),
            },
            ("score", name) => Category::named(name).map(Move::Score).ok_or_else(|| Illegal::NoSuchBox(self.open())),
            // A bare number could be a die as well as a box, and neither move can be taken back.
            ("", _) => Err(Illegal::Unreadable),
            _ => Category::named(text.trim()).map(Move::Score).ok_or(Illegal::Unreadable),
        }
    }

    fn play(&self, mv: &Move, chance: &mut Chance) -> Result<Self, Illegal> {
        let seat = self.roster.mover().ok_or(Illegal::Over)?;
        let mut next = self.clone();
        match mv {
            Move::Roll(held) => {
                self.turn.check(held)?;
                next.turn.roll(held, chance);
            }
            Move::Score(category) => next.score(seat, *category, self.points(*category)?),
        }
        Ok(next)
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Self> {
        let mut next = self.clone();
        match next.roster.forfeit(seat, why) {
            Interruption::PlayOut => next.play_out(seat, chance),
            Interruption::Discard => next.turn = Turn::default(),
            Interruption::CarryOn => {}
        }
        Forfeited::Becomes(next)
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.roster.is_out(seat)
    }

    fn rolls_passed(&self) -> usize {
        (self.roster.round() - 1) * ROLLS + self.turn.rolls
    }
}

impl Yahtzee {
    /// The mover's.
    pub(super) fn card(&self) -> Option<&Card> {
        self.cards.get(self.roster.mover()?)
    }

    /// The boxes that the dice on the table may go in, with their points.
    pub(super) fn choices(&self) -> Vec<(Category, u32)> {
        let card = self.card().filter(|_| self.turn.rolls > 0);
        card.map(|card| card.progress().choices(&self.turn.dice)).unwrap_or_default()
    }

    /// The choice with the most points; of equals, the highest on the card.
    pub(super) fn highest_choice(&self) -> Option<(Category, u32)> {
        self.choices().into_iter().rev().max_by_key(|&(_, points)| points)
    }

    fn open(&self) -> Vec<Category> {
        self.card().map(|card| card.progress().open().collect()).unwrap_or_default()
    }

    fn points(&self, wanted: Category) -> Result<u32, Illegal> {
        let choices = self.choices();
        match choices.iter().find(|(category, _)| *category == wanted) {
            Some(&(_, points)) => Ok(points),
            None if self.turn.rolls == 0 => Err(Illegal::NotRolled),
            None if self.open().contains(&wanted) => {
                Err(Illegal::Joker(choices.iter().map(|choice| choice.0).collect()))
            }
            None => Err(Illegal::Filled(self.open())),
        }
    }

    fn score(&mut self, seat: Seat, category: Category, points: u32) {
        let (dice, card) = (std::mem::take(&mut self.turn).dice.sorted(), &mut self.cards[seat]);
        let before = card.total();
        card.fill(category, points, &dice);
        self.previous = Some(Scored { seat, dice, category, bonus: card.total() - before - points });
        self.roster.end_turn();
    }

    /// Scores the dice as they lie. Logs replay this, so it must never change.
    fn play_out(&mut self, seat: Seat, chance: &mut Chance) {
        if self.turn.rolls == 0 {
            self.turn.roll(&Dice::default(), chance);
        }
        if let Some((category, points)) = self.highest_choice() {
            self.score(seat, category, points);
        }
    }
}

impl Turn {
    fn check(&self, held: &Dice) -> Result<(), Illegal> {
        match self.rolls {
            ROLLS.. => Err(Illegal::NoRollsLeft),
            0 if !held.is_empty() => Err(Illegal::NotRolled),
            _ if !self.dice.contains(held) => Err(Illegal::NotThere(self.dice.clone())),
            _ if held.len() == DICE => Err(Illegal::AllHeld),
            _ => Ok(()),
        }
    }

    fn roll(&mut self, held: &Dice, chance: &mut Chance) {
        let dice = held.add(&Dice::roll(DICE - held.len(), chance).sorted());
        *self = Turn { rolls: self.rolls + 1, dice, held: held.len() };
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Roll(held) if held.is_empty() => f.write_str("roll"),
            Move::Roll(held) => write!(f, "keep {}", held.spaced()),
            Move::Score(category) => write!(f, "score {}", category.name()),
        }
    }
}

/// As they are typed.
fn names(categories: &[Category]) -> Text {
    Text::join(categories.iter().map(|category| WORDS.shown(category.name())), ", ")
}
