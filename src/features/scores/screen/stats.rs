//! A player's stats card.

use super::leaderboard::describe;
use crate::chat::{Screen, Text, bold, grouped};
use crate::features::scores::rules::{GameStats, PlayerStats, RECENT_RATINGS, Scoreboard, Tally};
use crate::games::SoloRanking;
use crate::text;

/// `other_lines` are what other features have to say of the player.
pub fn draw(player: &PlayerStats, other_lines: Vec<Text>) -> Screen {
    let head_to_head = player
        .against_caller
        .map(|tally| text!["Head to head, your record against ", &player.name, ": ", tally.record()]);
    let screen = Screen::new("Stats")
        .line(bold(&player.name))
        .line(player.games.is_empty().then_some("No finished games here yet. See /help to start one."))
        .line(head_to_head)
        .lines(other_lines);
    player.games.iter().fold(screen, |screen, game| screen.gap().lines(lines(game)))
}

fn lines(game: &GameStats) -> Vec<Text> {
    let mut lines =
        vec![text![game.about.icon, " ", bold(game.about.title), " · ", game.all_games.record(), " in all"]];
    for (scoreboard, tally) in &game.scoreboards {
        lines.push(match scoreboard {
            Scoreboard::Ladder(_) => {
                text!["Rated: ", describe(*scoreboard, tally), " ", sparkline(&game.recent_ratings)]
            }
            _ => text![format!("Alone ({}): ", scoreboard.key().1), describe(*scoreboard, tally)],
        });
    }
    let best_streak = game.scoreboards.iter().map(|(_, tally)| tally.best_streak).max().filter(|&streak| streak > 1);
    let best_score = match game.about.solo_ranking {
        Some(SoloRanking::RecentMean { unit, .. }) => game.score_range.0.map(|score| format!("fewest {unit} {score}")),
        _ => game.score_range.1.map(|score| format!("score {}", grouped(score))),
    };
    let bests = [
        game.peak_rating.map(|rating| format!("rating {rating:.0}")),
        best_streak.map(|streak| format!("streak {streak}")),
        best_score,
        game.best_computer_beaten.map(|level| format!("beat the {} computer", level.name())),
    ];
    let bests = Text::join(bests.into_iter().flatten(), " · ");
    lines.extend((!bests.is_empty()).then(|| text!["Best: ", bests]));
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
