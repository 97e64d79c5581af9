//! A page of a scoreboard, for all time or for a season.

use crate::chat::{Button, Screen, Style, Text, Time, choice, decimal, grouped};
use crate::features::scores::control;
use crate::features::scores::page::Page;
use crate::features::scores::rules::pairings::{
    DAILY_GAMES_PER_PAIR, LATEST_GAMES, OTHER_OPPONENTS, WEEKLY_WINS_PER_PAIR,
};
use crate::features::scores::rules::solo::{LEAST_GAMES, RECENT_GAMES};
use crate::features::scores::rules::{Period, Scoreboard, Tally};
use crate::games::SoloRanking;
use crate::{say, text};

pub fn draw(scoreboard: Scoreboard, period: Period, page: &Page<Tally>, now: Time) -> Screen {
    let (title, siblings) = match scoreboard {
        Scoreboard::Overall => (say!("scores-overall-title"), Vec::new()),
        Scoreboard::Ladder(about) => (say!("scores-ladder-title", game = about.title), Scoreboard::all_of(about)),
        Scoreboard::Solo(about, _) => {
            (say!("scores-solo-title", game = about.title, mode = mode(scoreboard)), Scoreboard::all_of(about))
        }
        Scoreboard::Points { title, .. } => (say!("scores-ladder-title", game = title), Vec::new()),
    };
    let (title, ends) = match period {
        Period::AllTime => (title, None),
        Period::Season(season) => (text![title, " · ", season], Some(season.end()).filter(|&end| end > now)),
    };
    let style = |is_shown: bool| if is_shown { Style::Primary } else { Style::Plain };
    let tab = |&sibling: &Scoreboard| {
        Button::new(mode(sibling), control::id(sibling.key(), period, 0, 't')).style(style(sibling == scoreboard))
    };
    let labels = [say!("seasons-all-time"), say!("seasons-this"), say!("seasons-last")];
    let periods = labels.into_iter().zip(Period::offered(now)).map(|(label, other)| {
        Button::new(label, control::id(scoreboard.key(), other, 0, 's')).style(style(other == period))
    });
    page.screen(title, rule(scoreboard, period), scoreboard.key(), period, |tally| {
        describe(scoreboard, period, tally, now)
    })
    .small_print(ends.map(|end| say!("seasons-ends", end)))
    .buttons(siblings.iter().filter(|_| siblings.len() > 1).map(tab))
    .buttons(periods)
}

/// What tells it from the same game's other scoreboards.
pub(super) fn mode(scoreboard: Scoreboard) -> Text {
    match scoreboard {
        Scoreboard::Solo(_, "") => say!("scores-mode-solo"),
        Scoreboard::Solo(_, mode) => choice(mode),
        Scoreboard::Overall | Scoreboard::Ladder(_) | Scoreboard::Points { .. } => say!("scores-mode-ladder"),
    }
}

pub(super) fn describe(scoreboard: Scoreboard, period: Period, tally: &Tally, now: Time) -> Text {
    let streak = (tally.streak >= 2).then(|| say!("scores-streak", count = tally.streak));
    let (score, games) = (tally.score as i64, Some(say!("scores-games", count = tally.played())));
    let parts = match scoreboard {
        Scoreboard::Ladder(_) if period == Period::AllTime => {
            let caveat = (tally.has_few_opponents && !tally.is_provisional(now)).then(|| say!("scores-few-opponents"));
            [Some(tally.shown_rating(now).into()), Some(record(tally)), caveat.or(streak)]
        }
        Scoreboard::Overall | Scoreboard::Ladder(_) => [Some(say!("scores-wins", count = score)), games, streak],
        Scoreboard::Solo(about, _) => match about.solo_ranking {
            Some(SoloRanking::RecentMean { unit, .. }) => {
                let caveat = (tally.played() < LEAST_GAMES).then(|| say!("scores-provisional"));
                [Some(say!("scores-mean", mean = decimal(tally.score, 2), unit)), games, caveat]
            }
            _ => [Some(say!("scores-high-score", score = grouped(score))), games, None],
        },
        Scoreboard::Points { .. } => {
            let is_alive = tally.streak >= 2 && now.day() - tally.played_at.day() <= 1;
            [
                Some(say!("scores-points", count = score)),
                is_alive.then(|| say!("scores-days", count = tally.streak)),
                None,
            ]
        }
    };
    Text::join(parts.into_iter().flatten(), " · ")
}

/// "4W 2L 1D".
pub(super) fn record(&Tally { wins, losses, draws, .. }: &Tally) -> Text {
    say!("scores-record", wins, losses, draws)
}

fn rule(scoreboard: Scoreboard, period: Period) -> Text {
    match scoreboard {
        Scoreboard::Overall => say!("scores-wins-in-all-rule", most = WEEKLY_WINS_PER_PAIR),
        Scoreboard::Ladder(_) if period != Period::AllTime => say!("scores-wins-rule", most = WEEKLY_WINS_PER_PAIR),
        Scoreboard::Ladder(_) => {
            say!("scores-rating-rule", others = OTHER_OPPONENTS, games = LATEST_GAMES, most = DAILY_GAMES_PER_PAIR)
        }
        Scoreboard::Solo(about, _) => match about.solo_ranking {
            Some(SoloRanking::RecentMean { unit, penalty, .. }) => {
                say!("scores-recent-mean-rule", unit, games = RECENT_GAMES, penalty, least = LEAST_GAMES)
            }
            _ => say!("scores-best-rule"),
        },
        Scoreboard::Points { rule, .. } => rule.into(),
    }
}
