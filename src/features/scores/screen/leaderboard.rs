//! A page of a game's scoreboard, or of the overall one.

use crate::chat::{Button, Screen, Style, Text, choice, decimal, grouped};
use crate::features::scores::control;
use crate::features::scores::page::Page;
use crate::features::scores::rules::{DAILY_GAMES_PER_PAIR, RECENT_GAMES, Scoreboard, Tally};
use crate::games::SoloRanking;
use crate::{say, text};

pub fn draw(scoreboard: Scoreboard, page: &Page<Tally>) -> Screen {
    let (title, siblings) = match scoreboard {
        Scoreboard::Overall => (say!("scores-overall-title"), Vec::new()),
        Scoreboard::Ladder(about) => (say!("scores-ladder-title", game = about.title), Scoreboard::all_of(about)),
        Scoreboard::Solo(about, _) => {
            (say!("scores-solo-title", game = about.title, mode = mode(scoreboard)), Scoreboard::all_of(about))
        }
    };
    let tab = |&sibling: &Scoreboard| {
        let style = if sibling == scoreboard { Style::Primary } else { Style::Plain };
        Button::new(mode(sibling), control::id(sibling.key(), 0, 't')).style(style)
    };
    let tabs = siblings.iter().filter(|_| siblings.len() > 1).map(tab);
    page.screen(title, rule(scoreboard), scoreboard.key(), |tally| describe(scoreboard, tally)).buttons(tabs)
}

/// What tells it from the same game's other scoreboards.
pub(super) fn mode(scoreboard: Scoreboard) -> Text {
    match scoreboard {
        Scoreboard::Overall | Scoreboard::Ladder(_) => say!("scores-mode-ladder"),
        Scoreboard::Solo(_, "") => say!("scores-mode-solo"),
        Scoreboard::Solo(_, mode) => choice(mode),
    }
}

pub(super) fn describe(scoreboard: Scoreboard, tally: &Tally) -> Text {
    let streak = (tally.streak >= 2).then(|| text![" · ", say!("scores-streak", count = tally.streak)]);
    let games = say!("scores-games", count = tally.played());
    match scoreboard {
        Scoreboard::Overall => text![say!("scores-wins", count = tally.wins), " · ", games, streak],
        Scoreboard::Ladder(_) => text![tally.shown_rating(), " · ", record(tally), streak],
        Scoreboard::Solo(about, _) => {
            let score = match about.solo_ranking {
                Some(SoloRanking::RecentMean { unit, .. }) => {
                    say!("scores-mean", mean = decimal(-tally.sort_key, 2), unit)
                }
                _ => say!("scores-high-score", score = grouped(tally.sort_key as i64)),
            };
            text![score, " · ", games]
        }
    }
}

/// "4W 2L 1D".
pub(super) fn record(&Tally { wins, losses, draws, .. }: &Tally) -> Text {
    say!("scores-record", wins, losses, draws)
}

fn rule(scoreboard: Scoreboard) -> Text {
    match scoreboard {
        Scoreboard::Overall => say!("scores-overall-rule", most = DAILY_GAMES_PER_PAIR),
        Scoreboard::Ladder(_) => say!("scores-ladder-rule", most = DAILY_GAMES_PER_PAIR),
        Scoreboard::Solo(about, _) => match about.solo_ranking {
            Some(SoloRanking::RecentMean { unit, penalty, .. }) => {
                say!("scores-mean-rule", unit, games = RECENT_GAMES, penalty)
            }
            _ => say!("scores-best-rule"),
        },
    }
}
