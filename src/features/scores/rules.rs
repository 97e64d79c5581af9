//! Results, ratings and the scoreboards that they count on.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::chat::UserText;
use crate::games::{self, About, Ending, Level, Seat, SoloRanking};

/// Rated games between the same two people that count, in each game and UTC day.
pub const DAILY_GAMES_PER_PAIR: i64 = 5;
/// The games that a solo mean is taken over.
pub const RECENT_GAMES: i64 = 20;
/// The ratings that a player's stats show as a small graph.
pub const RECENT_RATINGS: usize = 12;
/// A rating less certain than this is provisional, as on lichess.
const PROVISIONAL_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug)]
pub enum Scoreboard {
    /// Everybody by rated wins.
    Overall,
    Ladder(&'static About),
    /// Games played alone, in one mode.
    Solo(&'static About, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// One person's result in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub seat: Seat,
    pub outcome: Outcome,
    /// How many did better.
    pub place: usize,
    pub score: Option<i64>,
    /// The scoreboard that it counts on.
    pub counts_on: Option<Scoreboard>,
    pub rating: Option<f64>,
    /// The strongest computer that was beaten without help.
    pub computer_beaten: Option<Level>,
}

/// One person's line on a scoreboard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// What the scoreboard is sorted by, highest first.
    pub sort_key: f64,
    pub rating: Glicko2Rating,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// Wins in a row; losses in a row if negative.
    pub streak: i64,
    pub best_streak: i64,
}

/// All that one server knows of a player.
#[derive(Clone, Debug)]
pub struct PlayerStats {
    pub name: UserText,
    pub games: Vec<GameStats>,
    /// The caller's wins, losses and draws against them.
    pub against_caller: Option<Tally>,
}

#[derive(Clone, Debug)]
pub struct GameStats {
    pub about: &'static About,
    /// Rated or not.
    pub all_games: Tally,
    pub scoreboards: Vec<(Scoreboard, Tally)>,
    /// Oldest first.
    pub recent_ratings: Vec<f64>,
    pub peak_rating: Option<f64>,
    /// The lowest winning score, and the highest score.
    pub score_range: (Option<i64>, Option<i64>),
    pub best_computer_beaten: Option<Level>,
}

impl Scoreboard {
    /// A game's scoreboards, the main one first.
    pub fn all_of(about: &'static About) -> Vec<Scoreboard> {
        let ladder = (*about.seats.end() > 1).then_some(Scoreboard::Ladder(about));
        let modes = match about.solo_ranking {
            None => &[],
            Some(SoloRanking::Best) => &[""][..],
            Some(SoloRanking::RecentMean { modes, .. }) => modes,
        };
        ladder.into_iter().chain(modes.iter().map(|mode| Scoreboard::Solo(about, mode))).collect()
    }

    pub fn find(game: &str, scoreboard: &str) -> Option<Scoreboard> {
        let scoreboards = games::find(game).map_or(vec![Scoreboard::Overall], |kind| Scoreboard::all_of(kind.about));
        scoreboards.into_iter().find(|known| known.key() == (game, scoreboard))
    }

    /// The game and the scoreboard, as the database and controls name them.
    pub fn key(self) -> (&'static str, &'static str) {
        match self {
            Scoreboard::Overall => ("", "overall"),
            Scoreboard::Ladder(about) => (about.name, "ladder"),
            Scoreboard::Solo(about, "") => (about.name, "solo"),
            Scoreboard::Solo(about, mode) => (about.name, mode),
        }
    }
}

impl PartialEq for Scoreboard {
    fn eq(&self, other: &Scoreboard) -> bool {
        self.key() == other.key()
    }
}

impl Outcome {
    /// A shared first place is a draw.
    pub fn of(ending: &Ending, seat: Seat) -> Outcome {
        match ending.leaders()[..] {
            [winner] if winner == seat => Outcome::Win,
            ref leaders if leaders.contains(&seat) => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        }
    }

    pub fn named(name: &str) -> Option<Outcome> {
        [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().find(|outcome| outcome.name() == name)
    }
}

impl Tally {
    pub fn after(mut self, outcome: Outcome) -> Tally {
        match outcome {
            Outcome::Win => (self.wins, self.streak) = (self.wins + 1, self.streak.max(0) + 1),
            Outcome::Draw => (self.draws, self.streak) = (self.draws + 1, 0),
            Outcome::Loss => (self.losses, self.streak) = (self.losses + 1, self.streak.min(0) - 1),
        }
        Tally { best_streak: self.best_streak.max(self.streak), ..self }
    }

    /// Rates a game as a result against each rival: their rating, and how our place compares.
    pub fn rated(self, rivals: impl IntoIterator<Item = (Tally, Ordering)>) -> Tally {
        let result = |(rival, places): (Tally, Ordering)| match places {
            Ordering::Less => (rival.rating, Outcomes::WIN),
            Ordering::Equal => (rival.rating, Outcomes::DRAW),
            Ordering::Greater => (rival.rating, Outcomes::LOSS),
        };
        let results: Vec<_> = rivals.into_iter().map(result).collect();
        let rating = glicko2_rating_period(&self.rating, &results, &Glicko2Config::new());
        Tally { rating, sort_key: rating.rating, ..self }
    }

    pub fn rounded_rating(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn played(&self) -> i64 {
        self.wins + self.losses + self.draws
    }

    /// "1662?" while it is provisional.
    pub fn shown_rating(&self) -> String {
        let mark = if self.rating.deviation > PROVISIONAL_DEVIATION { "?" } else { "" };
        format!("{}{mark}", self.rounded_rating())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_follow_glickmans_worked_example() {
        let player = |rating, deviation| Tally {
            rating: Glicko2Rating { rating, deviation, volatility: 0.06 },
            ..Tally::default()
        };
        let rivals = [
            (player(1400.0, 30.0), Ordering::Less),
            (player(1550.0, 100.0), Ordering::Greater),
            (player(1700.0, 300.0), Ordering::Greater),
        ];
        let after = player(1500.0, 200.0).rated(rivals);
        assert_eq!((after.shown_rating().as_str(), after.rating.deviation.round()), ("1464?", 152.0));
    }

    #[test]
    fn streaks_run_and_break() {
        use Outcome::{Draw, Loss, Win};
        let tally = [Win, Win, Win, Draw, Win, Loss, Loss].into_iter().fold(Tally::default(), Tally::after);
        assert_eq!((tally.wins, tally.losses, tally.draws, tally.streak, tally.best_streak), (4, 2, 1, -2, 3));
    }
}
