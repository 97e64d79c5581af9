//! How many dice of a face the other cups are likely to hold.

use super::bid::{Round, WILD};
use crate::games::Seat;

/// The chance of each number of dice, from none.
#[derive(Clone, Debug)]
pub struct Odds(pub Vec<f64>);

impl Odds {
    /// For so many dice of which nothing is known.
    pub fn unseen(round: &Round, dice: usize, face: u8) -> Odds {
        let hit = if round.counts_as(WILD, face) && face != WILD { 1.0 / 3.0 } else { 1.0 / 6.0 };
        (0..dice).fold(Odds(vec![1.0]), |odds, _| odds.and(&Odds(vec![1.0 - hit, hit])))
    }

    /// For one rival's cup. People bid faces that they hold, so each such die makes a bid `1 + trust` times as likely.
    pub fn of_cup(round: &Round, seat: Seat, face: u8, trust: f64) -> Odds {
        let Odds(mut chances) = Odds::unseen(round, round.cups[seat].len(), face);
        let bids = || round.bids.iter().filter(|&&(by, _)| by == seat);
        let factor = match (bids().next(), bids().any(|(_, bid)| bid.face == face)) {
            (None, _) => 1.0,
            (_, true) => 1.0 + trust,
            (_, false) => (1.0 + trust).powf(-0.3),
        };
        chances.iter_mut().zip(0..).for_each(|(chance, dice)| *chance *= factor.powi(dice));
        let total: f64 = chances.iter().sum();
        Odds(chances.into_iter().map(|chance| chance / total).collect())
    }

    /// For every cup but these.
    pub fn of_others(round: &Round, excluded: &[Seat], face: u8, trust: f64) -> Odds {
        let seats = (0..round.cups.len()).filter(|seat| !excluded.contains(seat));
        seats.fold(Odds(vec![1.0]), |odds, seat| odds.and(&Odds::of_cup(round, seat, face, trust)))
    }

    /// The chance that they make up `count`, beside so many that are `known`.
    pub fn reach(&self, count: usize, known: usize) -> f64 {
        self.0.iter().skip(count.saturating_sub(known)).sum()
    }

    pub fn hit_exactly(&self, count: usize, known: usize) -> f64 {
        count.checked_sub(known).and_then(|missing| self.0.get(missing)).copied().unwrap_or(0.0)
    }

    fn and(&self, other: &Odds) -> Odds {
        let mut sums = vec![0.0; self.0.len() + other.0.len() - 1];
        for (dice, chance) in self.0.iter().enumerate() {
            sums[dice..].iter_mut().zip(&other.0).for_each(|(sum, other)| *sum += chance * other);
        }
        Odds(sums)
    }
}
