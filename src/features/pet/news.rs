//! What has just happened, in words.

use std::time::Duration;

use super::mood::{Mood, Want};
use super::rules::{Event, Life, Pet};
use super::species::Lines;
use crate::chat::{DAY, Key, Text, bold, counted, english, italic};
use crate::text;

/// The owner's latest win or loss where the card is shown.
#[derive(Clone, Copy, Debug)]
pub struct LatestGame {
    pub title: Key,
    pub won: bool,
}

impl LatestGame {
    /// A pet stops bringing up a game after this long.
    pub const REMEMBERED_FOR: Duration = DAY.saturating_mul(7);
}

impl Event {
    /// An event that the rest of the card already shows gets no lines.
    pub(super) fn lines(self, pet: &Pet, latest: Option<LatestGame>) -> Vec<Text> {
        let (name, life, voice) = (&pet.name, &pet.life, pet.life.species.voice());
        let remark = latest.filter(|_| !life.is_aloof()).map(|game| {
            let lines = if game.won { voice.wins } else { voice.losses };
            quoted(&in_turn(lines, life.talks).replace("{game}", &english(game.title)))
        });
        match self {
            Event::Adopted => {
                vec![quoted(voice.hello), text!["Welcome home! One visit a day keeps ", name, " content."]]
            }
            Event::Greeted if life.with_sitter => vec![remark.into()],
            Event::Greeted => vec![text![name, " ", greeting(life), "."], remark.into()],
            Event::Renamed => vec![text![name, " tries out the new name, and decides to keep it."]],
            Event::Talked => vec![
                quoted(&speech(life)),
                remark.into(),
                text![name, " feels ", life.mood().name(), " and wants ", life.want().name(), "."],
            ],
            Event::RefusedToTalk => vec![text![name, " ", voice.snub, "."]],
            Event::Ate => vec![text!["🍽️ ", name, " eats. ", quoted(in_turn(voice.meals, life.meals))]],
            Event::Walked => vec![text!["🐾 You walk a mile. ", quoted(in_turn(voice.walks, life.miles))]],
            Event::Found { find, is_new } => {
                let verdict = match (is_new, find.is_rare) {
                    (true, true) => bold("A rare find!"),
                    (true, false) => "New for the collection!".into(),
                    (false, _) => "You have one already, so it stays for the next walker.".into(),
                };
                vec![text![find.emoji, " ", name, " finds ", find.description, ". ", verdict]]
            }
            Event::Played { is_first_today } => {
                let aside = match life.practices_to_go() {
                    _ if !is_first_today => Some("The day's first game was the best; a walk would do more.".to_owned()),
                    Some(days) => Some(format!("Next trick in {} of play.", counted(days, "day", "days"))),
                    None => None,
                };
                vec![text!["🧸 You play. ", quoted(in_turn(voice.games, life.games))], aside.into()]
            }
            Event::Learned(trick) => vec![text!["🎓 ", name, " has learned to ", bold(trick), "!"]],
            Event::Misbehaved => Vec::new(),
            Event::Disciplined => vec![
                quoted(in_turn(voice.apologies, life.misdeeds)),
                text![name, " knows that was fair, and grows less independent."],
            ],
            Event::Wronged => {
                vec![quoted(voice.protest), text![name, " did nothing wrong, and is hurt. Talking will help."]]
            }
            Event::Grew(stage) => {
                vec![text!["🎉 ", name, " is now a ", bold(format!("{} {}", stage.name(), voice.name)), "!"]]
            }
            Event::WentToSitter => vec![quoted(voice.packing)],
            Event::CameHome => vec![text!["🧳 ", name, " is home from the sitter, and time runs again."]],
        }
    }
}

/// Lines come round in order rather than by chance, so that none repeats before all have been heard.
pub(super) fn in_turn(lines: Lines, occasion: u32) -> &'static str {
    lines.get(occasion as usize % lines.len().max(1)).copied().unwrap_or_default()
}

pub(super) fn quoted(words: &str) -> Text {
    italic(format!("“{words}”"))
}

fn speech(life: &Life) -> String {
    let voice = life.species.voice();
    let feeling = in_turn(voice.feelings[life.mood() as usize], life.talks);
    match life.want() {
        Want::Food => format!("{feeling} {}", in_turn(voice.hungry, life.talks)),
        Want::Fun => format!("{feeling} {}", in_turn(voice.bored, life.talks)),
        Want::Company => feeling.to_owned(),
    }
}

fn greeting(life: &Life) -> String {
    let occasion = life.days_of_care();
    let tricks = life.tricks();
    let lines: Lines = match life.mood() {
        _ if life.is_aloof() => &["barely looks up"],
        Mood::Happy | Mood::Content if !tricks.is_empty() && occasion.is_multiple_of(2) => {
            return format!("shows you how to {}", in_turn(tricks, occasion / 2));
        }
        Mood::Happy | Mood::Content => &[
            "is at the door before you have opened it",
            "wakes from a nap and pretends to have been up for hours",
            "has been keeping your seat warm",
            "was watching for you from the window",
            "emerges from the laundry basket",
            "drops everything, some of it breakable",
            "knew your footsteps from the end of the street",
        ],
        Mood::Restless => &["is pacing up and down", "looks at you, then at the clock", "cannot settle"],
        Mood::Grumpy | Mood::Mad => &[
            "has a list of complaints, but is glad that you came",
            "glares, and shuffles a little closer",
            "is sulking where you will be sure to notice",
        ],
    };
    in_turn(lines, occasion).to_owned()
}
