//! Checking orders, rolling the dice, and remembering what just happened.

use serde::{Deserialize, Serialize};

use super::battle::{Battle, Order};
use super::field::{Field, MAPS, Spot};
use super::kind::{Attack, Kind};
use super::notation;
use crate::chance::Chance;
use crate::chat::Text;
use crate::dice::Dice;
use crate::games::{About, Ending, Game, Options, Seat, Status};
use crate::grid::Grid;
use crate::{reason, say, text};

/// Enough to show a player their own turn and the reply, with a round's end between.
const EVENTS_KEPT: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skirmish {
    pub(super) battle: Battle,
    /// Oldest first.
    pub(super) recent: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Turn(Turn),
    Scored { round: u8, flags: [u8; 2] },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    pub from: Spot,
    pub order: Order,
    pub roll: Option<(Attack, Dice)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    OffField,
    NoneOfYours(Spot),
    NoEnemy(Spot),
    NoDestination(Kind),
    Fallen(Kind),
    Spent(Kind),
    Rock(Spot),
    Occupied(Spot),
    TooFar(Kind, Spot),
    TargetFallen(Kind),
    OutOfRange { kind: Kind, from: Spot, target: Kind },
    NoTarget(Vec<(Order, Attack)>),
    Over,
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::Unreadable => say!("skirmish-unreadable"),
            Illegal::OffField => say!("skirmish-off-field"),
            Illegal::NoneOfYours(square) => say!("skirmish-none-of-yours", square),
            Illegal::NoEnemy(square) => say!("skirmish-no-enemy", square),
            Illegal::NoDestination(kind) => say!("skirmish-no-destination", kind),
            Illegal::Fallen(kind) => say!("skirmish-fallen", kind),
            Illegal::Spent(kind) => say!("skirmish-spent", kind),
            Illegal::Rock(square) => say!("skirmish-rock", square),
            Illegal::Occupied(square) => say!("skirmish-occupied", square),
            Illegal::TooFar(kind, square) => say!("skirmish-too-far", kind, square, steps = kind.profile().movement),
            Illegal::TargetFallen(target) => say!("skirmish-target-fallen", target),
            Illegal::OutOfRange { kind, from, target } => {
                say!("skirmish-out-of-range", target, square = from, kind, range = kind.profile().range)
            }
            Illegal::NoTarget(attacks) => say!("skirmish-no-target", orders = with_odds(&attacks)),
            Illegal::Over => say!("skirmish-over"),
        }
    }
}

impl Game for Skirmish {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Order;
    type Illegal = Illegal;

    fn start(_options: &Options, _seats: usize, chance: &mut Chance) -> Result<Self, Illegal> {
        let map = chance.pick(&MAPS).and_then(|map| map.parse::<Grid<_>>().ok());
        Ok(Skirmish { battle: Battle::on(map.map(Field::from).unwrap_or_default()), recent: Vec::new() })
    }

    fn status(&self) -> Status {
        let battle = &self.battle;
        if !battle.is_over() {
            return Status::Turn(battle.turn);
        }
        let Some(winner) = battle.winner() else {
            let reason =
                if battle.points == [0, 0] { reason!("ending-nobody-scored") } else { reason!("ending-level") };
            return Status::Over(Ending::drawn(reason));
        };
        let [points, fewer] = [winner, 1 - winner].map(|seat| battle.points[seat]);
        let [health, less] = [winner, 1 - winner].map(|seat| battle.hit_points(seat));
        let reason = match less {
            0 => reason!("ending-squad-wiped-out"),
            _ if points > fewer => reason!("ending-points-to", more = points, fewer),
            _ => reason!("ending-hit-points-to", more = health, fewer = less),
        };
        Status::Over(Ending::won(winner, reason))
    }

    fn moves(&self) -> Vec<Order> {
        if self.battle.is_over() { Vec::new() } else { self.battle.orders() }
    }

    fn parse(&self, text: &str) -> Result<Order, Illegal> {
        let order = notation::read(text, &self.battle)?;
        self.check_order(order).map(|()| order)
    }

    fn play(&self, &order: &Order, chance: &mut Chance) -> Result<Self, Illegal> {
        self.check_order(order)?;
        let before = &self.battle;
        let roll = before.attack(order).map(|attack| (attack, Dice::roll(attack.dice.into(), chance)));
        let battle = before.after(order, roll.as_ref().map_or(0, |(attack, dice)| attack.wounds(dice)));

        let mut recent = self.recent.clone();
        let from = before.miniature(before.turn, order.kind).at;
        recent.push(Event::Turn(Turn { seat: before.turn, from, order, roll }));
        if battle.round > before.round {
            recent.push(Event::Scored { round: before.round, flags: [0, 1].map(|seat| battle.flags_held(seat)) });
        }
        recent.drain(..recent.len().saturating_sub(EVENTS_KEPT));
        Ok(Skirmish { battle, recent })
    }

    fn candidates(&self, text: &str) -> Vec<Order> {
        match self.parse(text) {
            Err(Illegal::NoTarget(attacks)) => attacks.into_iter().map(|(order, _)| order).collect(),
            Err(Illegal::NoDestination(kind)) => self.moves().into_iter().filter(|order| order.kind == kind).collect(),
            _ => Vec::new(),
        }
    }
}

impl Skirmish {
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// What the mover's `kind` could attack from a square, with the odds.
    pub(super) fn attacks(&self, kind: Kind, to: Spot) -> Vec<(Order, Attack)> {
        let orders = self.battle.targets(kind, to).map(|target| Order { kind, to, target: Some(target) });
        orders.filter_map(|order| Some((order, self.battle.attack(order)?))).collect()
    }

    pub(super) fn last_turn(&self) -> Option<&Turn> {
        self.recent.iter().rev().find_map(|event| match event {
            Event::Turn(turn) => Some(turn),
            Event::Scored { .. } => None,
        })
    }

    fn check_order(&self, order: Order) -> Result<(), Illegal> {
        let (battle, Order { kind, to, target }) = (&self.battle, order);
        let seat = self.status().turn().ok_or(Illegal::Over)?;
        let (actor, attacks) = (battle.miniature(seat, kind), self.attacks(kind, to));
        match target {
            _ if actor.hp == 0 => Err(Illegal::Fallen(kind)),
            _ if !actor.ready => Err(Illegal::Spent(kind)),
            _ if to.is_in(battle.field.rocks) => Err(Illegal::Rock(to)),
            _ if to != actor.at && to.is_in(battle.occupied(0) | battle.occupied(1)) => Err(Illegal::Occupied(to)),
            _ if !to.is_in(battle.reach(seat, kind)) => Err(Illegal::TooFar(kind, to)),
            None if attacks.is_empty() => Ok(()),
            None => Err(Illegal::NoTarget(attacks)),
            Some(_) if attacks.iter().any(|&(possible, _)| possible == order) => Ok(()),
            Some(target) if battle.miniature(1 - seat, target).hp == 0 => Err(Illegal::TargetFallen(target)),
            Some(target) => Err(Illegal::OutOfRange { kind, from: to, target }),
        }
    }
}

/// The odds hold commas, so every order has an "or" of its own.
fn with_odds(attacks: &[(Order, Attack)]) -> Text {
    let orders = attacks.iter().map(|&(order, attack)| text![notation::shown(order), " (", attack.odds(), ")"]);
    orders.reduce(|first, second| say!("skirmish-either-order", first, second)).into()
}
