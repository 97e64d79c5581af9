//! A player's stats card.

use super::champions::trophies;
use super::leaderboard::{describe, mode, record};
use crate::chat::{Screen, Text, Time, bold, choice, decimal, grouped, range_of, sparkline};
use crate::features::scores::rules::{GameStats, Period, PlayerStats, RECENT_RATINGS, Scoreboard, Tally};
use crate::games::SoloRanking;
use crate::{key, say, text};

/// `other_lines` are what other features have to say of the player.
pub fn draw(player: &PlayerStats, other_lines: Vec<Text>, now: Time) -> Screen {
    let head_to_head =
        player.against_caller.map(|tally| say!("scores-head-to-head", name = &player.name, record = record(&tally)));
    let screen = Screen::new(say!("scores-stats-title"))
        .line(bold(&player.name))
        .line(player.games.is_empty().then_some(key!("scores-no-games")))
        .lines(trophies(&player.trophies))
        .line(head_to_head)
        .lines(other_lines);
    player.games.iter().fold(screen, |screen, game| screen.gap().lines(lines(game, now)))
}

fn lines(game: &GameStats, now: Time) -> Vec<Text> {
    let all_games = say!("scores-all-games", record = record(&game.all_games));
    let mut lines = vec![text![game.about.icon, " ", bold(game.about.title), " · ", all_games]];
    for (scoreboard, tally) in &game.scoreboards {
        let detail = describe(*scoreboard, Period::AllTime, tally, now);
        lines.push(match scoreboard {
            Scoreboard::Ladder(_) => {
                text![say!("scores-rated", detail), " ", graph(&game.recent_ratings)]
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
fn graph(ratings: &[f64]) -> String {
    let start = (ratings.len() < RECENT_RATINGS).then(|| Tally::default().rating.rating);
    let points: Vec<f64> = start.into_iter().chain(ratings.iter().copied()).collect();
    sparkline(&points, &range_of(&points))
}
