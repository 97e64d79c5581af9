//! A player's card.

use super::{Scoreboard, Tally};
use crate::chat::{Screen, Text, UserText, bold, grouped};
use crate::games::{About, Level, SoloRanking};
use crate::text;

/// All that one server knows of a player.
#[derive(Clone, Debug)]
pub struct Career {
    pub name: UserText,
    pub games: Vec<GameCareer>,
    /// The caller's wins, losses and draws against them.
    pub against_caller: Option<Tally>,
    pub pet: Option<Text>,
}

#[derive(Clone, Debug)]
pub struct GameCareer {
    pub about: &'static About,
    /// Rated or not.
    pub all_games: Tally,
    pub boards: Vec<(Scoreboard, Tally)>,
    /// Oldest first.
    pub recent_ratings: Vec<f64>,
    pub peak_rating: Option<f64>,
    /// The lowest winning score, and the highest score.
    pub score_range: (Option<i64>, Option<i64>),
    pub best_computer_beaten: Option<Level>,
}

impl Career {
    pub const RATINGS_SHOWN: usize = 12;

    pub fn screen(&self) -> Screen {
        let rivalry = self
            .against_caller
            .map(|tally| text!["Head to head, your record against ", &self.name, ": ", tally.record()]);
        let screen = Screen::new("Stats")
            .line(bold(&self.name))
            .line(self.games.is_empty().then_some("No finished games here yet. See /help to start one."))
            .line(rivalry)
            .line(self.pet.clone());
        self.games.iter().fold(screen, |screen, game| screen.gap().lines(game.lines()))
    }
}

impl GameCareer {
    fn lines(&self) -> Vec<Text> {
        let mut lines =
            vec![text![self.about.icon, " ", bold(self.about.title), " · ", self.all_games.record(), " in all"]];
        for (board, tally) in &self.boards {
            lines.push(match board {
                Scoreboard::Ladder(_) => text!["Rated: ", board.describe(tally), " ", sparkline(&self.recent_ratings)],
                _ => text![format!("Alone ({}): ", board.key().1), board.describe(tally)],
            });
        }
        let best_streak = self.boards.iter().map(|(_, tally)| tally.best_streak).max().filter(|&streak| streak > 1);
        let best_score = match self.about.solo_ranking {
            Some(SoloRanking::RecentMean { unit, .. }) => {
                self.score_range.0.map(|score| format!("fewest {unit} {score}"))
            }
            _ => self.score_range.1.map(|score| format!("score {}", grouped(score))),
        };
        let bests = [
            self.peak_rating.map(|rating| format!("rating {rating:.0}")),
            best_streak.map(|streak| format!("streak {streak}")),
            best_score,
            self.best_computer_beaten.map(|level| format!("beat the {} computer", level.name())),
        ];
        let bests = Text::join(bests.into_iter().flatten(), " · ");
        lines.extend((!bests.is_empty()).then(|| text!["Best: ", bests]));
        lines
    }
}

/// Starts from a newcomer's rating when the whole history is shown, so one game already has a shape.
fn sparkline(ratings: &[f64]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let start = (ratings.len() < Career::RATINGS_SHOWN).then(|| Tally::default().rating.rating);
    let points: Vec<f64> = start.into_iter().chain(ratings.iter().copied()).collect();
    let (low, high) = points.iter().fold((f64::MAX, f64::MIN), |(low, high), &point| (low.min(point), high.max(point)));
    let height = |point: &f64| ((point - low) / (high - low).max(1.0) * 7.0).round() as usize;
    points.iter().map(|point| BARS[height(point).min(7)]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sparkline_spans_the_range() {
        assert_eq!(super::sparkline(&[1700.0, 1600.0, 1350.0]), "▄█▆▁");
    }
}
