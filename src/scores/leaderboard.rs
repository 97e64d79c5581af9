//! The scoreboards that a server has, and a page of one.

use super::{DAILY_GAMES_PER_PAIR, RECENT_GAMES, Tally};
use crate::chat::{Button, ControlId, Screen, Style, Text, UserText, bold, counted, grouped, italic};
use crate::games::{self, About, SoloRanking};
use crate::text;

pub const PAGE_SIZE: i64 = 10;

#[derive(Clone, Copy, Debug)]
pub enum Scoreboard {
    /// Everybody by rated wins.
    Overall,
    Ladder(&'static About),
    /// Games played alone, in one mode.
    Solo(&'static About, &'static str),
}

/// Part of a ranking. `T` is what stands beside each name.
#[derive(Clone, Debug)]
pub struct Page<T> {
    /// From 0.
    pub number: i64,
    pub total: i64,
    pub lines: Vec<Ranked<T>>,
    pub caller: Option<Ranked<T>>,
}

#[derive(Clone, Debug)]
pub struct Ranked<T> {
    /// From 1; equals share a rank.
    pub rank: i64,
    pub name: UserText,
    pub detail: T,
}

impl Scoreboard {
    pub const PREFIX: &str = "top";

    /// A game's boards, the main one first.
    pub fn all_of(about: &'static About) -> Vec<Scoreboard> {
        let ladder = (*about.seats.end() > 1).then_some(Scoreboard::Ladder(about));
        let modes = match about.solo_ranking {
            None => &[],
            Some(SoloRanking::Best) => &[""][..],
            Some(SoloRanking::RecentMean { modes, .. }) => modes,
        };
        ladder.into_iter().chain(modes.iter().map(|mode| Scoreboard::Solo(about, mode))).collect()
    }

    pub fn find(game: &str, board: &str) -> Option<Scoreboard> {
        let boards = games::find(game).map_or(vec![Scoreboard::Overall], |kind| Scoreboard::all_of(kind.about));
        boards.into_iter().find(|known| known.key() == (game, board))
    }

    /// The game and the board, as the database and controls name them.
    pub fn key(self) -> (&'static str, &'static str) {
        match self {
            Scoreboard::Overall => ("", "overall"),
            Scoreboard::Ladder(about) => (about.name, "ladder"),
            Scoreboard::Solo(about, "") => (about.name, "solo"),
            Scoreboard::Solo(about, mode) => (about.name, mode),
        }
    }

    pub fn screen(self, page: &Page<Tally>) -> Screen {
        let (game, board) = self.key();
        let (title, siblings) = match self {
            Scoreboard::Overall => ("Leaderboard".to_owned(), Vec::new()),
            Scoreboard::Ladder(about) => (format!("{} · leaderboard", about.title), Scoreboard::all_of(about)),
            Scoreboard::Solo(about, _) => (format!("{} · {board} leaderboard", about.title), Scoreboard::all_of(about)),
        };
        let tab = |sibling: &Scoreboard| {
            let (_, name) = sibling.key();
            let style = if name == board { Style::Primary } else { Style::Plain };
            Button::new(name, control(game, name, 0, 't')).style(style)
        };
        let tabs = siblings.iter().filter(|_| siblings.len() > 1).map(tab);
        page.screen(&title, &self.rule(), (game, board), |tally| self.describe(tally).into()).buttons(tabs)
    }

    pub(super) fn describe(self, tally: &Tally) -> String {
        let streak = if tally.streak >= 2 { format!(" · {} in a row", tally.streak) } else { String::new() };
        let games = counted(tally.played(), "game", "games");
        match self {
            Scoreboard::Overall => format!("{} · {games}{streak}", counted(tally.wins, "win", "wins")),
            Scoreboard::Ladder(_) => format!("{} · {}{streak}", tally.shown_rating(), tally.record()),
            Scoreboard::Solo(about, _) => match about.solo_ranking {
                Some(SoloRanking::RecentMean { unit, .. }) => format!("{:.2} {unit} · {games}", -tally.merit),
                _ => format!("best {} · {games}", grouped(tally.merit as i64)),
            },
        }
    }

    fn rule(self) -> String {
        let rated = format!("Rated games between people count, up to {DAILY_GAMES_PER_PAIR} a day for each pair.");
        match self {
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
}

impl PartialEq for Scoreboard {
    fn eq(&self, other: &Scoreboard) -> bool {
        self.key() == other.key()
    }
}

impl<T> Page<T> {
    /// The page that exists nearest to the one asked for.
    pub fn nearest(number: i64, total: i64) -> i64 {
        number.clamp(0, (total - 1).max(0) / PAGE_SIZE)
    }

    /// `key` names the ranking in the paging buttons.
    pub fn screen(&self, title: &str, rule: &str, key: (&str, &str), describe: impl Fn(&T) -> Text) -> Screen {
        let line = |line: &Ranked<T>| {
            text![bold(format!("#{}", grouped(line.rank))), " ", &line.name, " · ", describe(&line.detail)]
        };
        let own = match &self.caller {
            Some(caller) => text!["Your rank: ", line(caller)],
            None if self.total == 0 => "Nobody is here yet. Be the first!".into(),
            None => "You are not ranked here yet.".into(),
        };
        let last = Page::<T>::nearest(i64::MAX, self.total);
        let turn = |label: &str, letter: char, to: i64| {
            Button::new(label, control(key.0, key.1, to.clamp(0, last), letter)).enabled((0..=last).contains(&to))
        };
        let paging = [turn("Previous", 'p', self.number - 1), turn("Next", 'n', self.number + 1)];
        let screen = Screen::new(title).lines(self.lines.iter().map(line));
        if self.lines.is_empty() { screen } else { screen.gap() }
            .line(own)
            .line((last > 0).then(|| format!("Page {} of {}", self.number + 1, grouped(last + 1))))
            .line(italic(rule))
            .buttons(paging.into_iter().filter(|_| last > 0))
    }
}

/// The letter tells apart buttons that lead to the same page.
fn control(game: &str, board: &str, page: i64, letter: char) -> ControlId {
    ControlId(format!("{}:{game}:{board}:{page}:{letter}", Scoreboard::PREFIX))
}
