//! Today's challenges, and how far one person has got with each.

use super::words;
use crate::chat::{Button, ControlId, Item, Screen, Style, Time, bold};
use crate::features::daily::attempt::Attempt;
use crate::features::daily::control::Control;
use crate::features::daily::streak::Streak;
use crate::games::GameKind;
use crate::{say, text};

/// For the front page of `/help`.
pub fn offer() -> Item<ControlId> {
    Item { text: say!("daily-offer"), button: Button::new(say!("daily-title"), Control::Menu.id()) }
}

pub fn draw(day: i64, games: &[(&'static GameKind, Option<Attempt>)], streak: Streak) -> Screen {
    let screen = Screen::new(say!("daily-title"))
        .line(games.is_empty().then(|| say!("help-no-games")))
        .line(words::streak(streak).unwrap_or(say!("daily-no-streak")));
    let add = |screen: Screen, (kind, attempt): &(&'static GameKind, Option<Attempt>)| {
        let (status, style) = match attempt {
            Some(attempt) if attempt.is_over() => (words::outcome(attempt), Style::Plain),
            Some(_) => (say!("daily-under-way"), Style::Primary),
            None if kind.about.puzzles().is_some() => (say!("daily-puzzle-waiting"), Style::Primary),
            None => (say!("daily-dice-waiting"), Style::Primary),
        };
        let button = Button::new(kind.about.title, Control::Open(kind).id()).style(style);
        screen.item(text![kind.about.icon, " ", bold(kind.about.title), "\n", status], button)
    };
    let next = say!("daily-next", next = Time::of_day(day + 1));
    games.iter().fold(screen, add).small_print(words::date(day)).small_print(words::level(day)).small_print(next)
}
