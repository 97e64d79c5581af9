//! A player's stats card.

use super::leaderboard::{describe, mode, record};
use crate::chat::{Screen, Text, bold, choice, decimal, grouped};
use crate::features::scores::rules::{GameStats, PlayerStats, RECENT_RATINGS, Scoreboard, Tally};
use crate::games::SoloRanking;
use crate::{key, say, text};

/// `other_lines` are what other features have to say of the player.
pub fn draw(player: &PlayerStats, other_lines: Vec<Text>) -> Screen {
    let head_to_head =
        player.against_caller.map(|tally| say!("scores-head-to-head", name = &player.name, record = record(&tally)));
    let screen = Screen::new(say!("scores-stats-title"))
        .line(bold(&player.name))
        .line(player.games.is_empty().then_some(key!("scores-no-games")))
        .line(head_to_head)
        .lines(other_lines);
    player.games.iter().fold(screen, |screen, game| screen.gap().lines(lines(game)))
}

fn lines(game: &GameStats) -> Vec<Text> {
    let all_games = say!("scores-all-games", record = record(&game.all_games));
    let mut lines = vec![text![game.about.icon, " ", bold(game.about.title), " · ", all_games]];
    for (scoreboard, tally) in &game.scoreboards {
        let detail = describe(*scoreboard, tally);
        lines.push(match scoreboard {
            Scoreboard::Ladder(_) => {
                text![say!("scores-rated", detail), " ", sparkline(&game.recent_ratings)]
            }
            _ => say!("scores-alone", mode = mode(*scoreboard), detail),
        });
    }
    let best_streak = game.scoreboards.iter().map(|(_, tally)| tally.best_streak).max().filter(|&streak| streak > 1);
    let best_score = match game.about.solo_ranking {
        Some(SoloRanking::RecentMean { unit, .. }) => {
            game.score_range.0.map(|count| say!("scores-best-fewest", unit, count))
        }
        _ => game.score_range.1.map(|score| say!("scores-best-score", score = grouped(score))),
    };
    let bests = [
        game.peak_rating.map(|rating| say!("scores-best-rating", rating = decimal(rating, 0))),
        best_streak.map(|count| say!("scores-best-streak", count)),
        best_score,
        game.best_computer_beaten.map(|level| say!("scores-best-computer", level = choice(level.name()))),
    ];
    let bests = Text::join(bests.into_iter().flatten(), " · ");
    lines.extend((!bests.is_empty()).then(|| say!("scores-bests", bests)));
    lines
}

/// Starts from a newcomer's rating when the whole history is shown, so one game already has a shape.
fn sparkline(ratings: &[f64]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let start = (ratings.len() < RECENT_RATINGS).then(|| Tally::default().rating.rating);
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
