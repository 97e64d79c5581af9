//! One page of any leaderboard.

use super::{Period, control};
use crate::chat::{Button, Key, Screen, Text, UserText, grouped};
use crate::{key, say};

pub const PAGE_SIZE: i64 = 10;

/// `T` is what stands beside each name.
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

impl<T> Page<T> {
    /// The page that exists nearest to the one asked for.
    pub fn nearest(number: i64, total: i64) -> i64 {
        number.clamp(0, (total - 1).max(0) / PAGE_SIZE)
    }

    /// `key` names the scoreboard in the paging buttons.
    pub fn screen(
        &self,
        title: impl Into<Text>,
        rule: impl Into<Text>,
        key: (&str, &str),
        period: Period,
        describe: impl Fn(&T) -> Text,
    ) -> Screen {
        let line = |line: &Ranked<T>| {
            say!("scores-line", rank = grouped(line.rank), name = &line.name, detail = describe(&line.detail))
        };
        let own = match &self.caller {
            Some(caller) => say!("scores-your-rank", line = line(caller)),
            None if self.total == 0 => say!("scores-nobody-ranked"),
            None => say!("scores-not-ranked"),
        };
        let last = Page::<T>::nearest(i64::MAX, self.total);
        let turn = |label: Key, letter: char, to: i64| {
            Button::new(label, control::id(key, period, to.clamp(0, last), letter)).enabled((0..=last).contains(&to))
        };
        let paging =
            [turn(key!("common-previous"), 'p', self.number - 1), turn(key!("common-next"), 'n', self.number + 1)];
        let screen = Screen::new(title).lines(self.lines.iter().map(line));
        if self.lines.is_empty() { screen } else { screen.gap() }
            .line(own)
            .small_print((last > 0).then(|| say!("scores-page", page = self.number + 1, pages = grouped(last + 1))))
            .small_print(rule)
            .buttons(paging.into_iter().filter(|_| last > 0))
    }
}
