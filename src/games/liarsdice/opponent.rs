//! The computer at Liar's Dice. Of the other cups it uses only how many dice they hold.

use super::bid::{Bid, Call, Move};
use super::odds::Odds;
use super::rules::{DICE_EACH, LiarsDice};
use crate::chance::Chance;
use crate::chat::{Text, decimal};
use crate::dice::Dice;
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, Seat, View};
use crate::say;
use crate::search::Budget;

/// A bluff must be at least this likely to come true by luck.
const SAFE_BLUFF: f64 = 0.5;
/// How quickly a player goes from believing a bid to calling it, as it becomes less likely.
const SUSPICION: f64 = 10.0;

/// How one level plays.
#[derive(Clone, Copy)]
struct Manner {
    /// How much it reads into its rivals' bids: see [`Odds::of_cup`].
    trust: f64,
    /// Whether it asks which cups would make the next player call.
    looks_ahead: bool,
    /// By how many dice it may misjudge a move's worth.
    error: f64,
    bluff_percent: u32,
}

impl Manner {
    fn of(level: Level) -> Manner {
        match level {
            Level::Easy => Manner { trust: 0.0, looks_ahead: false, error: 1.0, bluff_percent: 25 },
            Level::Medium => Manner { trust: 0.0, looks_ahead: false, error: 0.3, bluff_percent: 15 },
            Level::Hard => Manner { trust: 0.3, looks_ahead: true, error: 0.25, bluff_percent: 15 },
            Level::Expert => Manner { trust: 0.8, looks_ahead: true, error: 0.02, bluff_percent: 15 },
        }
    }
}

impl Opponent for LiarsDice {
    fn choose(&self, level: Level, _budget: &Budget, chance: &mut Chance) -> Option<Decision<Move>> {
        let manner = Manner::of(level);
        let best = self.best(manner, || manner.error * f64::from(chance.below(1000)) / 1000.0)?;
        let bluffs = matches!(best, Move::Bid(_)) && chance.percent(manner.bluff_percent);
        let bluff = if bluffs { chance.pick(&self.bluffs(manner)).copied() } else { None };
        Some(Decision { mv: bluff.map_or(best, Move::Bid), proven: None })
    }

    fn hint(&self, _budget: &Budget) -> Option<Hint<Move>> {
        let manner = Manner::of(Level::Expert);
        let mv = self.best(manner, || 0.0)?;
        let percent = |chance: f64| decimal(100.0 * chance, 0);
        let reason = match (mv, self.round.bid()) {
            (Move::Bid(bid), _) => say!("liarsdice-hint-bid", percent = percent(self.truth(bid, manner))),
            (Move::Call(Call::Liar), bid) => say!("liarsdice-hint-liar", percent = percent(self.truth(bid?, manner))),
            (Move::Call(Call::Exact), bid) => {
                say!("liarsdice-hint-exact", percent = percent(self.exactness(bid?, manner)))
            }
        };
        Some(Hint { mv, reason })
    }

    fn stands_better(&self, seat: Seat, _budget: &Budget) -> bool {
        self.round.cups.get(seat).map(Dice::len) > self.round.cups.get(seat ^ 1).map(Dice::len)
    }

    fn remarks(plies: &[Ply<Self>], view: &View) -> Vec<Text> {
        let line = |seat: Seat| {
            let (mut bids, mut calls) = (Vec::new(), Vec::new());
            for ply in plies.iter().filter(|ply| ply.seat == seat) {
                match ply.mv {
                    Some(Move::Bid(bid)) => bids.push(ply.before.round.count(bid.face) >= bid.count),
                    Some(Move::Call(_)) => calls.extend(ply.after.previous.as_ref().map(|it| it.is_call_right())),
                    None => {}
                }
            }
            let [true_bids, right_calls] = [&bids, &calls].map(|all| all.iter().filter(|&&is_good| is_good).count());
            let (name, bids, calls) = (view.name(seat), bids.len(), calls.len());
            say!("liarsdice-review", name, true_bids, bids, right_calls, calls)
        };
        (0..view.names.len()).map(line).collect()
    }
}

impl LiarsDice {
    fn best(&self, manner: Manner, mut error: impl FnMut() -> f64) -> Option<Move> {
        // Every bid draws its own error, so hopeless ones are left out, or one of them would always get lucky.
        let is_sensible = |mv: &Move| match *mv {
            Move::Bid(Bid { count, face }) => {
                count <= (self.round.dice() / 3).max(self.round.least_count(face).unwrap_or(0) + 1)
            }
            Move::Call(_) => true,
        };
        let valued = self.moves().into_iter().filter(is_sensible).map(|mv| (self.worth(mv, manner) + error(), mv));
        valued.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mv)| mv)
    }

    /// In dice. A rival's lost die is a gain that is shared with all the other rivals.
    fn worth(&self, mv: Move, manner: Manner) -> f64 {
        let gain = 1.0 / (self.players_left() - 1) as f64;
        let if_called = |truth: f64| gain * truth - (1.0 - truth);
        match (mv, self.round.bid()) {
            (Move::Bid(bid), _) if manner.looks_ahead => {
                let (round, next) = (&self.round, self.first_player_from(self.mover + 1));
                let rest = Odds::of_others(round, &[self.mover, next], bid.face, manner.trust);
                let as_they_see_it = Odds::unseen(round, round.dice() - round.cups[next].len(), bid.face);
                let Odds(cups) = Odds::of_cup(round, next, bid.face, manner.trust);
                let if_they_hold = |(held, chance): (usize, f64)| {
                    let calls = 1.0 / (1.0 + (SUSPICION * (as_they_see_it.reach(bid.count, held) - 0.4)).exp());
                    chance * calls * if_called(rest.reach(bid.count, self.held(bid.face) + held))
                };
                cups.into_iter().enumerate().map(if_they_hold).sum()
            }
            (Move::Bid(bid), _) => if_called(self.truth(bid, manner)) / 2.0,
            (Move::Call(Call::Liar), Some(bid)) => if_called(1.0 - self.truth(bid, manner)),
            (Move::Call(Call::Exact), Some(bid)) => {
                let (exact, has_room) = (self.exactness(bid, manner), self.round.cups[self.mover].len() < DICE_EACH);
                exact * f64::from(has_room) - (1.0 - exact)
            }
            (Move::Call(_), None) => f64::MIN,
        }
    }

    /// The lowest bids of faces that it holds none of, wild dice aside.
    fn bluffs(&self, manner: Manner) -> Vec<Bid> {
        let faces = (1..=6).filter(|&face| self.round.cups[self.mover].count(face) == 0);
        let bids = faces.filter_map(|face| Some(Bid { count: self.round.least_count(face)?, face }));
        bids.filter(|&bid| self.check(Move::Bid(bid)).is_ok() && self.truth(bid, manner) >= SAFE_BLUFF).collect()
    }

    fn truth(&self, bid: Bid, manner: Manner) -> f64 {
        Odds::of_others(&self.round, &[self.mover], bid.face, manner.trust).reach(bid.count, self.held(bid.face))
    }

    fn exactness(&self, bid: Bid, manner: Manner) -> f64 {
        Odds::of_others(&self.round, &[self.mover], bid.face, manner.trust).hit_exactly(bid.count, self.held(bid.face))
    }

    fn held(&self, face: u8) -> usize {
        self.round.count_in(&self.round.cups[self.mover], face)
    }
}
