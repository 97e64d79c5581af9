//! A page of a game's scoreboard, or of the overall one.

use crate::chat::{Button, Screen, Style, counted, grouped};
use crate::features::scores::control;
use crate::features::scores::page::Page;
use crate::features::scores::rules::{DAILY_GAMES_PER_PAIR, RECENT_GAMES, Scoreboard, Tally};
use crate::games::SoloRanking;

pub fn draw(scoreboard: Scoreboard, page: &Page<Tally>) -> Screen {
    let key = scoreboard.key();
    let (title, siblings) = match scoreboard {
        Scoreboard::Overall => ("Leaderboard".to_owned(), Vec::new()),
        Scoreboard::Ladder(about) => (format!("{} · leaderboard", about.title), Scoreboard::all_of(about)),
        Scoreboard::Solo(about, _) => (format!("{} · {} leaderboard", about.title, key.1), Scoreboard::all_of(about)),
    };
    let tab = |sibling: &Scoreboard| {
        let (_, name) = sibling.key();
        let style = if *sibling == scoreboard { Style::Primary } else { Style::Plain };
        Button::new(name, control::id(sibling.key(), 0, 't')).style(style)
    };
    let tabs = siblings.iter().filter(|_| siblings.len() > 1).map(tab);
    page.screen(&title, &rule(scoreboard), key, |tally| describe(scoreboard, tally).into()).buttons(tabs)
}

pub(super) fn describe(scoreboard: Scoreboard, tally: &Tally) -> String {
    let streak = if tally.streak >= 2 { format!(" · {} in a row", tally.streak) } else { String::new() };
    let games = counted(tally.played(), "game", "games");
    match scoreboard {
        Scoreboard::Overall => format!("{} · {games}{streak}", counted(tally.wins, "win", "wins")),
        Scoreboard::Ladder(_) => format!("{} · {}{streak}", tally.shown_rating(), tally.record()),
        Scoreboard::Solo(about, _) => match about.solo_ranking {
            Some(SoloRanking::RecentMean { unit, .. }) => format!("{:.2} {unit} · {games}", -tally.sort_key),
            _ => format!("best {} · {games}", grouped(tally.sort_key as i64)),
        },
    }
}

fn rule(scoreboard: Scoreboard) -> String {
    let rated = format!("Rated games between people count, up to {DAILY_GAMES_PER_PAIR} a day for each pair.");
    match scoreboard {
        Scoreboard::Overall => format!("By rated wins in all games. {rated}"),
        Scoreboard::Ladder(_) => format!("By Glicko-2 rating; ? marks a provisional one. {rated}"),
        Scoreboard::Solo(about, _) => match about.solo_ranking {
            Some(SoloRanking::RecentMean { unit, penalty, .. }) => {
                format!(
                    "By mean {unit} over the last {RECENT_GAMES} games, fewest first. {penalty} Hinted games do not rank."
                )
            }
            _ => "By best score in a game played alone. Hinted games do not rank.".to_owned(),
        },
    }
}
