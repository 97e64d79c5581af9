//! What everybody sees: a shared result and the morning post. Neither shows a position, a move or a die.

use super::words;
use crate::chat::{Button, Person, Screen, Style, Text, Tile, bold};
use crate::features::daily::attempt::Attempt;
use crate::features::daily::challenge::Aim;
use crate::features::daily::control::Control;
use crate::features::daily::field::Field;
use crate::features::daily::streak::Streak;
use crate::games::GameKind;
use crate::{say, text};

const RIGHT: Tile = Tile::new("🟩", "+");
const WRONG: Tile = Tile::new("🟥", "x");
const UNREACHED: Tile = Tile::new("⬜", ".");
/// The computer's score fills this many squares.
const SQUARES: i64 = 8;
const GAMES_IN_A_ROW: usize = 2;

pub fn result(attempt: &Attempt, person: &Person, streak: Streak) -> Screen {
    let id = attempt.challenge.id;
    Screen::new(words::title(id))
        .line(text![bold(&person.name), " · ", words::outcome(attempt)])
        .line(Text::join(squares(attempt), ""))
        .line(words::streak(streak))
        .buttons([Button::new(say!("daily-play"), Control::Open(id.kind).id()).style(Style::Primary)])
        .small_print(words::small_print(id))
}

/// Each game comes with how it went here the day before.
pub fn morning_post(day: i64, games: &[(&'static GameKind, Field)]) -> Screen {
    let line = |(kind, field): &(&GameKind, Field)| {
        Some(text![kind.about.icon, " ", kind.about.title, " · ", words::field(field)?])
    };
    let yesterday = Vec::from_iter(games.iter().filter_map(line));
    let button = |(kind, _): &(&'static GameKind, Field)| {
        Button::new(kind.about.title, Control::Open(kind).id()).tile(kind.about.icon)
    };
    Screen::new(say!("daily-title"))
        .line(say!("daily-post"))
        .line((!yesterday.is_empty()).then(|| bold(say!("daily-yesterday"))))
        .lines(yesterday)
        .keypad(GAMES_IN_A_ROW, games.iter().map(button))
        .small_print(words::date(day))
        .small_print(words::level(day))
}

/// For a puzzle, one for each move tried and each not reached. For dice, the score beside the computer's.
fn squares(attempt: &Attempt) -> Vec<Tile> {
    match attempt.challenge.aim {
        Aim::Score { computers, .. } => {
            let filled = SQUARES * attempt.score().unwrap_or(0) / computers.max(1);
            (0..SQUARES).map(|square| if square < filled { RIGHT } else { UNREACHED }).collect()
        }
        Aim::Goal(goal) => {
            let at = |step: usize| {
                let wrong = attempt.progress.wrong_moves.iter().filter(move |(tried_at, _)| *tried_at == step);
                wrong.map(|_| WRONG).chain([if step < attempt.progress.step { RIGHT } else { UNREACHED }])
            };
            (0..goal.moves()).flat_map(|mv| at(2 * mv)).collect()
        }
    }
}
