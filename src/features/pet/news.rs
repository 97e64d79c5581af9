//! What has just happened, in words.

use std::time::Duration;

use super::mood::{Mood, Want};
use super::rules::{Event, Life, Pet};
use super::species::Lines;
use crate::chat::{DAY, Key, Text, bold, italic};
use crate::{key, say, text};

const GLAD_GREETINGS: Lines<1> = &[
    key!("pet-greets-door", name),
    key!("pet-greets-nap", name),
    key!("pet-greets-seat", name),
    key!("pet-greets-window", name),
    key!("pet-greets-laundry", name),
    key!("pet-greets-dropping", name),
    key!("pet-greets-footsteps", name),
];
const RESTLESS_GREETINGS: Lines<1> =
    &[key!("pet-greets-pacing", name), key!("pet-greets-clock", name), key!("pet-greets-unsettled", name)];
const CROSS_GREETINGS: Lines<1> =
    &[key!("pet-greets-complaints", name), key!("pet-greets-glaring", name), key!("pet-greets-sulking", name)];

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
            quoted(in_turn(lines, life.talks).map(|line| line.with([game.title.into()])))
        });
        match self {
            Event::Adopted => vec![quoted(voice.hello), say!("pet-adopted", name)],
            Event::Greeted if life.with_sitter => vec![remark.into()],
            Event::Greeted => vec![greeting(pet), remark.into()],
            Event::Renamed => vec![say!("pet-renamed", name)],
            Event::Talked => vec![quoted(speech(life)), remark.into(), feelings(pet)],
            Event::RefusedToTalk => vec![pet.subject_of(voice.snub)],
            Event::Ate => vec![text!["🍽️ ", say!("pet-ate", name), " ", quoted(in_turn(voice.meals, life.meals))]],
            Event::Walked => vec![text!["🐾 ", say!("pet-walked"), " ", quoted(in_turn(voice.walks, life.miles))]],
            Event::Found { find, is_new } => {
                let verdict = match (is_new, find.is_rare) {
                    (true, true) => bold(say!("pet-found-rare")),
                    (true, false) => say!("pet-found-new"),
                    (false, _) => say!("pet-found-again"),
                };
                vec![text![find.emoji, " ", say!("pet-found", name, find = find.description), " ", verdict]]
            }
            Event::Played { is_first_today } => {
                let aside = match is_first_today {
                    true => life.practices_to_go().map(|days| say!("pet-next-trick", days)),
                    false => Some(say!("pet-played-again")),
                };
                vec![text!["🧸 ", say!("pet-played"), " ", quoted(in_turn(voice.games, life.games))], aside.into()]
            }
            Event::Learned(trick) => vec![text!["🎓 ", say!("pet-learned", name, trick)]],
            Event::Misbehaved => Vec::new(),
            Event::Disciplined => vec![quoted(in_turn(voice.apologies, life.misdeeds)), say!("pet-disciplined", name)],
            Event::Wronged => vec![quoted(voice.protest), say!("pet-wronged", name)],
            Event::Grew(stage) => {
                vec![text!["🎉 ", say!("pet-grew", name, stage = stage.name(), species = voice.name)]]
            }
            Event::WentToSitter => vec![quoted(voice.packing)],
            Event::CameHome => vec![text!["🧳 ", say!("pet-came-home", name)]],
        }
    }
}

impl Pet {
    /// The line, with this pet's name in it.
    pub(super) fn subject_of(&self, line: Key<1>) -> Text {
        line.with([Text::from(&self.name)])
    }
}

/// Lines come round in order rather than by chance, so that none repeats before all have been heard.
pub(super) fn in_turn<const N: usize>(lines: Lines<N>, occasion: u32) -> Option<Key<N>> {
    lines.get(occasion as usize % lines.len().max(1)).copied()
}

pub(super) fn quoted(words: impl Into<Text>) -> Text {
    italic(say!("pet-quoted", words = words.into()))
}

fn speech(life: &Life) -> Text {
    let voice = life.species.voice();
    let wishes = match life.want() {
        Want::Food => voice.hungry,
        Want::Fun => voice.bored,
        Want::Company => &[],
    };
    let lines = [voice.feelings[life.mood() as usize], wishes];
    Text::join(lines.into_iter().filter_map(|lines| in_turn(lines, life.talks)), " ")
}

fn feelings(Pet { name, life, .. }: &Pet) -> Text {
    let mood = life.mood().name();
    match life.want() {
        Want::Food => say!("pet-wants-food", name, mood),
        Want::Fun => say!("pet-wants-fun", name, mood),
        Want::Company => say!("pet-wants-company", name, mood),
    }
}

fn greeting(pet: &Pet) -> Text {
    let (name, life) = (&pet.name, &pet.life);
    let (occasion, tricks) = (life.days_of_care(), life.tricks());
    let lines = match life.mood() {
        _ if life.is_aloof() => return say!("pet-greets-aloof", name),
        Mood::Happy | Mood::Content if !tricks.is_empty() && occasion.is_multiple_of(2) => {
            return say!("pet-shows-trick", name, trick = in_turn(tricks, occasion / 2));
        }
        Mood::Happy | Mood::Content => GLAD_GREETINGS,
        Mood::Restless => RESTLESS_GREETINGS,
        Mood::Grumpy | Mood::Mad => CROSS_GREETINGS,
    };
    in_turn(lines, occasion).map(|line| pet.subject_of(line)).into()
}
