//! The lines that several screens have.

use crate::chat::{Text, Tile, Time, choice, decimal};
use crate::features::daily::attempt::{Attempt, TRIES};
use crate::features::daily::challenge::{Aim, ChallengeId, level_of};
use crate::features::daily::field::Field;
use crate::features::daily::streak::Streak;
use crate::{say, text};

const FLAME: Tile = Tile::new("🔥", "*");
const NAME_LENGTH: usize = 17;

pub fn title(id: ChallengeId) -> Text {
    text![say!("daily-title"), " · ", id.kind.about.title]
}

/// As ISO 8601 has it, which reads the same everywhere.
pub fn date(day: i64) -> Text {
    let (year, month, day) = Time::of_day(day).date();
    format!("{year}-{month:02}-{day:02}").into()
}

pub fn level(day: i64) -> Text {
    say!("daily-level", level = choice(level_of(day).name()))
}

/// The date, and a puzzle's level.
pub fn small_print(id: ChallengeId) -> Text {
    text![date(id.day), id.kind.about.puzzles().map(|_| text![" · ", level(id.day)])]
}

/// For an attempt that is over.
pub fn outcome(attempt: &Attempt) -> Text {
    match attempt.challenge.aim {
        Aim::Score { computers, .. } => say!("daily-scored", score = attempt.score(), computers),
        Aim::Goal(_) if attempt.tries_left() == 0 => say!("daily-missed"),
        Aim::Goal(_) => say!("daily-solved", number = TRIES + 1 - attempt.tries_left(), tries = TRIES),
    }
}

pub fn streak(streak: Streak) -> Option<Text> {
    (streak.current > 0).then(|| text![FLAME, " ", say!("daily-streak", days = streak.current)])
}

pub fn stats(Streak { current, best, days }: Streak) -> Option<Text> {
    (days > 0).then(|| text![FLAME, " ", say!("daily-stats", current, best, days)])
}

/// None if nobody has played.
pub fn field(&Field { players, solved, mean_score, ref leaders }: &Field) -> Option<Text> {
    let leaders = Text::join(leaders.iter().map(|(name, score)| text![name.shortened(NAME_LENGTH), " ", *score]), ", ");
    (players > 0).then(|| match mean_score {
        Some(mean) => say!("daily-field-scores", leaders, mean = decimal(mean, 0), players),
        None => say!("daily-field-solved", solved, players),
    })
}
