//! Glicko-2 ratings, how they grow uncertain while their players are away, and the order that they rank in.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::Tally;
use crate::chat::{DAY, Time};

/// A rating less certain than this is provisional, as on lichess.
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// What an idle day adds to the square of the deviation. A game a week keeps a rating established, and the surest is
/// provisional again after four months.
pub const VARIANCE_A_DAY: f64 = 70.0;
/// A provisional rating ranks a point lower for each this much of that square: 560 lower after a first game.
pub const VARIANCE_A_POINT: f64 = 150.0;
/// Further apart than any two ratings.
const TIER: f64 = 1e6;

impl Tally {
    /// Rates a game as a result against each rival: their rating, and how our place compares.
    pub fn rated(self, rivals: impl IntoIterator<Item = (Tally, Ordering)>, now: Time) -> Tally {
        let result = |(rival, places): (Tally, Ordering)| match places {
            Ordering::Less => (rival.rating_at(now), Outcomes::WIN),
            Ordering::Equal => (rival.rating_at(now), Outcomes::DRAW),
            Ordering::Greater => (rival.rating_at(now), Outcomes::LOSS),
        };
        let results: Vec<_> = rivals.into_iter().map(result).collect();
        let rating = glicko2_rating_period(&self.rating_at(now), &results, &Glicko2Config::new());
        Tally { rating, played_at: now, ..self }
    }

    /// Established ratings come first, then those won from too few opponents, then provisional ones.
    pub fn ranked(self, now: Time) -> Tally {
        let Glicko2Rating { rating, deviation, .. } = self.rating;
        let sort_key = match (self.is_provisional(now), self.has_few_opponents) {
            (false, false) => rating + 2.0 * TIER,
            (false, true) => rating + TIER,
            // Everybody's variance grows alike, so the order needs only the day on which each began to.
            (true, _) => rating - (deviation.powi(2) - VARIANCE_A_DAY * self.played_at.day() as f64) / VARIANCE_A_POINT,
        };
        Tally { sort_key, ..self }
    }

    /// When it will be provisional again, unless it is so already.
    pub fn established_until(&self) -> Option<Time> {
        let days = (PROVISIONAL_DEVIATION.powi(2) - self.rating.deviation.powi(2)) / VARIANCE_A_DAY;
        (days >= 0.0).then(|| self.played_at + DAY.mul_f64(days))
    }

    pub fn is_provisional(&self, now: Time) -> bool {
        self.established_until().is_none_or(|until| until < now)
    }

    pub fn rounded_rating(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    /// "1662?" while it is provisional.
    pub fn shown_rating(&self, now: Time) -> String {
        format!("{}{}", self.rounded_rating(), if self.is_provisional(now) { "?" } else { "" })
    }

    fn rating_at(&self, now: Time) -> Glicko2Rating {
        // Whole days, so that the length of a game makes no difference to its rating.
        let days = (now.since(self.played_at).as_secs() / DAY.as_secs()) as f64;
        let deviation = (self.rating.deviation.powi(2) + VARIANCE_A_DAY * days).sqrt();
        Glicko2Rating { deviation: deviation.min(Glicko2Rating::new().deviation), ..self.rating }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(rating: f64, deviation: f64) -> Tally {
        Tally { rating: Glicko2Rating { rating, deviation, volatility: 0.06 }, ..Tally::default() }
    }

    #[test]
    fn ratings_follow_glickmans_worked_example() {
        let rivals = [
            (player(1400.0, 30.0), Ordering::Less),
            (player(1550.0, 100.0), Ordering::Greater),
            (player(1700.0, 300.0), Ordering::Greater),
        ];
        let after = player(1500.0, 200.0).rated(rivals, Time(0));
        assert_eq!((after.shown_rating(Time(0)).as_str(), after.rating.deviation.round()), ("1464?", 152.0));
    }

    #[test]
    fn certainty_fades_with_idleness() {
        let (sure, day) = (player(1800.0, 60.0), Time::of_day);
        assert_eq!([121, 122].map(|days| sure.shown_rating(day(days))), ["1800", "1800?"]);
        let lost = |now| sure.rated([(Tally { played_at: now, ..sure }, Ordering::Greater)], now).rounded_rating();
        assert_eq!([lost(day(0)), lost(day(365))], [1790, 1733]);
    }
}
