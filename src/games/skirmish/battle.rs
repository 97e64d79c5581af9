//! Moving, wounding, scoring and taking turns, given what the dice rolled. The rules and the
//! search both use this.

use serde::{Deserialize, Serialize};

use super::field::{Field, Spot, Spots};
use super::kind::{Attack, Kind};
use crate::games::Seat;

pub const ROUNDS: u8 = 6;

/// Where the first player's miniatures start, by kind.
const LINE_UP: [Spot; 5] = [Spot::new(2, 0), Spot::new(4, 0), Spot::new(3, 0), Spot::new(1, 0), Spot::new(5, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub field: Field,
    /// By seat, then by kind.
    pub squads: [[Miniature; 5]; 2],
    pub points: [u8; 2],
    /// From 1, and beyond the last once that is scored.
    pub round: u8,
    pub turn: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miniature {
    pub at: Spot,
    /// Hit points; none once it has fallen.
    pub hp: u8,
    /// Whether it has yet to act this round.
    pub ready: bool,
}

/// One miniature's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub kind: Kind,
    pub to: Spot,
    pub target: Option<Kind>,
}

impl Battle {
    pub fn on(field: Field) -> Battle {
        let squad = |line_up: [Spot; 5]| {
            Kind::ALL.map(|kind| Miniature { at: line_up[kind as usize], hp: kind.profile().hit_points, ready: true })
        };
        Battle { field, squads: [LINE_UP, LINE_UP.map(Spot::opposite)].map(squad), points: [0; 2], round: 1, turn: 0 }
    }

    pub fn orders(&self) -> Vec<Order> {
        let mut orders = Vec::new();
        for kind in self.ready(self.turn) {
            for to in Spot::each(self.reach(self.turn, kind)) {
                let listed = orders.len();
                orders.extend(self.targets(kind, to).map(|target| Order { kind, to, target: Some(target) }));
                if orders.len() == listed {
                    orders.push(Order { kind, to, target: None });
                }
            }
        }
        orders
    }

    pub fn attack(&self, order: Order) -> Option<Attack> {
        let target = self.miniature(1 - self.turn, order.target?);
        Some(order.kind.attack(target.hp, target.at.is_in(self.field.woods)))
    }

    pub(super) fn after(&self, order: Order, wounds: u8) -> Battle {
        let (mut next, enemy) = (*self, 1 - self.turn);
        let actor = &mut next.squads[self.turn][order.kind as usize];
        (actor.at, actor.ready) = (order.to, false);
        if let Some(target) = order.target {
            next.squads[enemy][target as usize].hp -= wounds;
        }
        match [enemy, self.turn].into_iter().find(|&seat| next.ready(seat).next().is_some()) {
            _ if next.is_wiped_out(enemy) => {}
            Some(seat) => next.turn = seat,
            None => next.end_round(),
        }
        next
    }

    fn end_round(&mut self) {
        self.points = [0, 1].map(|seat| self.points[seat] + self.flags_held(seat));
        self.turn = Seat::from(self.round % 2);
        self.round += 1;
        self.squads.as_flattened_mut().iter_mut().for_each(|miniature| miniature.ready = true);
    }

    pub(super) fn is_over(&self) -> bool {
        self.round > ROUNDS || self.is_wiped_out(0) || self.is_wiped_out(1)
    }

    /// Whether the mover may have to stop the other side from winning on its next turn.
    pub(super) fn may_end_soon(&self) -> bool {
        let is_last_turn = self.round == ROUNDS && self.ready(self.turn).count() == 1;
        is_last_turn || self.survivors(self.turn).count() == 1
    }

    pub(super) fn most_turns_left(&self) -> u8 {
        let later = usize::from(ROUNDS - self.round);
        (0..2).map(|seat| self.ready(seat).count() + later * self.survivors(seat).count()).sum::<usize>() as u8
    }

    /// The battle must be over. Hit points break a tie only if somebody scored, so hiding cannot win.
    pub(super) fn winner(&self) -> Option<Seat> {
        let rank = |seat: Seat| {
            let points = self.points[seat];
            (!self.is_wiped_out(seat), points, if points > 0 { self.hit_points(seat) } else { 0 })
        };
        (0..2).find(|&seat| rank(seat) > rank(1 - seat))
    }

    /// Where a miniature may end its move, its own square included.
    pub(super) fn reach(&self, seat: Seat, kind: Kind) -> Spots {
        let from = self.miniature(seat, kind).at.bit();
        self.field.within(kind.profile().movement, from, self.occupied(1 - seat)) & !self.occupied(seat) | from
    }

    /// The enemies that the mover's `kind` could attack from a square.
    pub(super) fn targets(&self, kind: Kind, from: Spot) -> impl Iterator<Item = Kind> {
        let in_range = self.field.within(kind.profile().range, from.bit(), 0);
        self.survivors(1 - self.turn).filter_map(move |(kind, enemy)| enemy.at.is_in(in_range).then_some(kind))
    }

    pub fn miniature(&self, seat: Seat, kind: Kind) -> Miniature {
        self.squads[seat][kind as usize]
    }

    pub(super) fn survivors(&self, seat: Seat) -> impl Iterator<Item = (Kind, Miniature)> {
        Kind::ALL.into_iter().zip(self.squads[seat]).filter(|(_, miniature)| miniature.hp > 0)
    }

    pub(super) fn ready(&self, seat: Seat) -> impl Iterator<Item = Kind> {
        self.survivors(seat).filter_map(|(kind, miniature)| miniature.ready.then_some(kind))
    }

    pub(super) fn kind_on(&self, seat: Seat, spot: Spot) -> Option<Kind> {
        self.survivors(seat).find_map(|(kind, miniature)| (miniature.at == spot).then_some(kind))
    }

    pub fn occupied(&self, seat: Seat) -> Spots {
        self.squads[seat].iter().map(|miniature| miniature.at.bit() * Spots::from(miniature.hp > 0)).sum()
    }

    pub(super) fn flags_held(&self, seat: Seat) -> u8 {
        (self.occupied(seat) & self.field.flags).count_ones() as u8
    }

    pub(super) fn hit_points(&self, seat: Seat) -> u8 {
        self.squads[seat].iter().map(|miniature| miniature.hp).sum()
    }

    fn is_wiped_out(&self, seat: Seat) -> bool {
        self.hit_points(seat) == 0
    }
}
