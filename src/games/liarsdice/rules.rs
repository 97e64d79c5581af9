//! Bidding, calling, and losing dice.

use serde::{Deserialize, Serialize};

use super::bid::{Bid, Call, Move, Round};
use super::words;
use crate::chance::Chance;
use crate::chat::Text;
use crate::dice::Dice;
use crate::games::{About, Ending, Forfeit, Forfeited, Game, Options, Seat, Status};
use crate::{reason, say};

pub const DICE_EACH: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiarsDice {
    pub(super) has_calza: bool,
    pub(super) round: Round,
    /// From 1.
    pub(super) round_number: usize,
    pub(super) mover: Seat,
    /// In the order in which they went out.
    pub(super) out: Vec<Seat>,
    /// Those who have had their one palifico round.
    pub(super) palificos: Vec<Seat>,
    pub(super) previous: Option<Showdown>,
}

/// A round that a call has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showdown {
    pub round: Round,
    pub bidder: Seat,
    pub bid: Bid,
    pub caller: Seat,
    pub call: Call,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NotAFace,
    TooMany { dice: usize },
    TooLow { least: Bid },
    WildOpening,
    FaceFixed,
    NothingToCall,
    NoCalza,
    Over,
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::Unreadable => say!("liarsdice-unreadable"),
            Illegal::NotAFace => say!("liarsdice-not-a-face"),
            Illegal::TooMany { dice } => say!("liarsdice-too-many", dice),
            Illegal::TooLow { least } => say!("liarsdice-too-low", bid = words::said(least)),
            Illegal::WildOpening => say!("liarsdice-wild-opening"),
            Illegal::FaceFixed => say!("liarsdice-face-fixed"),
            Illegal::NothingToCall => say!("liarsdice-nothing-to-call"),
            Illegal::NoCalza => say!("liarsdice-no-calza"),
            Illegal::Over => say!("liarsdice-over"),
        }
    }
}

impl Game for LiarsDice {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Move;
    type Illegal = Illegal;

    fn start(options: &Options, seats: usize, chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(LiarsDice {
            has_calza: options.get("rules") == Some("calza"),
            round: deal(&vec![DICE_EACH; seats], false, chance),
            round_number: 1,
            mover: 0,
            out: Vec::new(),
            palificos: Vec::new(),
            previous: None,
        })
    }

    fn status(&self) -> Status {
        if self.players_left() > 1 {
            return Status::Turn(self.mover);
        }
        let place = |seat: Seat| self.out.iter().rev().position(|&out| out == seat).map_or(0, |later| later + 1);
        let dice = self.round.cups.get(self.mover).map_or(0, Dice::len);
        Status::Over(Ending::placed((0..self.round.cups.len()).map(place), reason!("ending-dice-left", dice)))
    }

    fn moves(&self) -> Vec<Move> {
        let bids = (1..=self.round.dice()).flat_map(|count| (1..=6).map(move |face| Move::Bid(Bid { count, face })));
        let calls = [Call::Liar, Call::Exact].map(Move::Call);
        calls.into_iter().chain(bids).filter(|&mv| self.check(mv).is_ok()).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Illegal> {
        words::read(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, &mv: &Move, chance: &mut Chance) -> Result<Self, Illegal> {
        self.check(mv)?;
        let mut next = self.clone();
        match (mv, self.round.bids.last()) {
            (Move::Bid(bid), _) => {
                next.round.bids.push((self.mover, bid));
                next.mover = self.first_player_from(self.mover + 1);
            }
            (Move::Call(call), Some(&(bidder, bid))) => {
                next.settle(Showdown { round: self.round.clone(), bidder, bid, caller: self.mover, call }, chance);
            }
            (Move::Call(_), None) => return Err(Illegal::NothingToCall),
        }
        Ok(next)
    }

    fn notation(&self, mv: &Move) -> String {
        if let Move::Bid(bid) = mv { words::notation(*bid) } else { mv.to_string() }
    }

    fn forfeit(&self, seat: Seat, _: Forfeit, _: &mut Chance) -> Forfeited<Self> {
        if self.round.cups.len() == 2 {
            return Forfeited::Loses;
        }
        let mut next = self.clone();
        next.out.push(seat);
        next.mover = next.first_player_from(self.mover);
        Forfeited::Becomes(next)
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.out.contains(&seat)
    }

    #[cfg(test)]
    fn redeal(&self, viewer: Option<Seat>, chance: &mut Chance) -> Option<Self> {
        let mut other = self.clone();
        for (_, cup) in other.round.cups.iter_mut().enumerate().filter(|(seat, _)| Some(*seat) != viewer) {
            *cup = Dice::roll(cup.len(), chance).sorted();
        }
        Some(other)
    }
}

impl LiarsDice {
    pub(super) fn players_left(&self) -> usize {
        self.round.cups.len().saturating_sub(self.out.len())
    }

    pub(super) fn first_player_from(&self, seat: Seat) -> Seat {
        let seats = self.round.cups.len();
        (seat..seat + seats).map(|seat| seat % seats).find(|&seat| !self.is_out(seat)).unwrap_or(0)
    }

    pub(super) fn check(&self, mv: Move) -> Result<(), Illegal> {
        let dice = self.round.dice();
        match mv {
            _ if self.players_left() < 2 => Err(Illegal::Over),
            Move::Call(Call::Exact) if !self.has_calza || self.round.is_palifico => Err(Illegal::NoCalza),
            Move::Call(_) => self.round.bid().map(drop).ok_or(Illegal::NothingToCall),
            Move::Bid(Bid { face: 0 | 7.., .. }) => Err(Illegal::NotAFace),
            Move::Bid(Bid { count, face }) => match self.round.least_count(face) {
                None if self.round.is_palifico => Err(Illegal::FaceFixed),
                None => Err(Illegal::WildOpening),
                Some(_) if count > dice => Err(Illegal::TooMany { dice }),
                Some(least) if count < least => Err(Illegal::TooLow { least: Bid { count: least, face } }),
                Some(_) => Ok(()),
            },
        }
    }

    fn settle(&mut self, showdown: Showdown, chance: &mut Chance) {
        let (seat, left) = showdown.outcome();
        if left == 0 && !self.is_out(seat) {
            self.out.push(seat);
        }
        let mut counts: Vec<usize> = self.round.cups.iter().map(Dice::len).collect();
        counts[seat] = left;
        self.out.iter().for_each(|&out| counts[out] = 0);
        let is_palifico = counts[seat] == 1 && self.players_left() > 2 && !self.palificos.contains(&seat);
        self.palificos.extend(is_palifico.then_some(seat));
        self.round = deal(&counts, is_palifico, chance);
        self.round_number += 1;
        self.mover = self.first_player_from(seat);
        self.previous = Some(showdown);
    }
}

impl Showdown {
    pub fn is_call_right(&self) -> bool {
        let count = self.round.count(self.bid.face);
        if self.call == Call::Liar { count < self.bid.count } else { count == self.bid.count }
    }

    /// Who loses or wins a die, and how many that leaves them.
    pub fn outcome(&self) -> (Seat, usize) {
        let dice = |seat: Seat| self.round.cups.get(seat).map_or(0, Dice::len);
        match (self.call, self.is_call_right()) {
            (Call::Liar, true) => (self.bidder, dice(self.bidder).saturating_sub(1)),
            (Call::Exact, true) => (self.caller, DICE_EACH.min(dice(self.caller) + 1)),
            (_, false) => (self.caller, dice(self.caller).saturating_sub(1)),
        }
    }
}

fn deal(counts: &[usize], is_palifico: bool, chance: &mut Chance) -> Round {
    let cups = counts.iter().map(|&count| Dice::roll(count, chance).sorted()).collect();
    Round { cups, bids: Vec::new(), is_palifico }
}
