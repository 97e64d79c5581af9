//! Which lists of lines a pet draws on: its species', its character's and its mood's.

use crate::chat::{Character, Mood, Text, italic};
use crate::features::pet::content::lines::{in_turn, message};
use crate::features::pet::rules::{DeedKind, Pet, Want};
use crate::say;

/// A contented pet shows off a trick on one day in this many.
const DAYS_BETWEEN_TRICKS: u32 = 3;
/// Otherwise a daily owner would hear the same few every week.
const TALKS_BETWEEN_MILD_WISHES: u32 = 3;

pub fn quoted(words: Text) -> Text {
    italic(say!("pet-quoted", words))
}

/// What it says on an occasion such as `meal`. A cross or silent pet says nothing, since these lines are all cheerful.
pub fn remark(pet: &Pet, occasion: &str, times: u32) -> Option<Text> {
    pet.life.is_chatty().then(|| quoted(own_line(pet, occasion, pet.life.upbringing.character(), times)))
}

/// A line of which its species has only one.
pub fn only_line(pet: &Pet, occasion: &str) -> Text {
    message(&format!("{}-{occasion}", pet.life.species.id()), &[("name", &Text::from(&pet.name))])
}

pub fn misdeed(pet: &Pet) -> Text {
    own_line(pet, "misdeed", pet.life.misbehaved_as, pet.life.misdeeds)
}

/// Counted from 1.
pub fn trick(pet: &Pet, number: u32) -> Text {
    only_line(pet, &format!("trick-{number}"))
}

/// Its mood, and then its want.
pub fn speech(pet: &Pet) -> Text {
    let life = &pet.life;
    let of_species = |list: &str| format!("{}-{list}", life.species.id());
    let of_character = life.upbringing.character().map(|character| format!("character-{}-talk", character.id()));
    let feelings = match life.mood() {
        Mood::Proud | Mood::Happy => [Some(of_species("happy")), of_character],
        Mood::Content => [Some(of_species("content")), of_character],
        Mood::Sheepish => [Some("mood-sheepish-talk".to_owned()), None],
        Mood::Restless => [Some(of_species("restless")), None],
        Mood::Grumpy => [Some(of_species("grumpy")), None],
        Mood::Mad => [Some(of_species("mad")), None],
        Mood::Sulking | Mood::Aloof => [Some("mood-sulking-talk".to_owned()), None],
    };
    let wish = match life.want() {
        Want::Food => Some(of_species("hungry")),
        Want::Fun => Some(of_species("bored")),
        Want::Company => None,
    };
    let every = if life.mood() < Mood::Restless { TALKS_BETWEEN_MILD_WISHES } else { 1 };
    let wish = wish.filter(|_| life.talks.is_multiple_of(every)).map(|list| in_turn([list], life.talks / every, &[]));
    quoted(Text::join([in_turn(feelings.into_iter().flatten(), life.talks, &[])].into_iter().chain(wish), " "))
}

pub fn greeting(pet: &Pet) -> Text {
    let (life, name, day) = (&pet.life, Text::from(&pet.name), pet.life.days_of_care());
    let (turn, can_show_off) = (day / DAYS_BETWEEN_TRICKS, life.mood() <= Mood::Content && life.tricks() > 0);
    if can_show_off && day.is_multiple_of(DAYS_BETWEEN_TRICKS) {
        return say!("pet-shows-trick", name, trick = trick(pet, turn % life.tricks() + 1));
    }
    in_turn(greetings(pet), day - if can_show_off { turn } else { 0 }, &[("name", &name)])
}

pub fn deed(pet: &Pet, kind: DeedKind) -> Text {
    let (life, times) = (&pet.life, pet.life.times_noticed(kind));
    let character = life.upbringing.character().unwrap_or(Character::Gentle).id();
    let (list, game) = match kind {
        DeedKind::Trophy => (format!("character-{character}-trophy"), None),
        DeedKind::Daily => (format!("character-{character}-daily"), None),
        DeedKind::Won(game) => (format!("{}-win", life.species.id()), Some(game)),
        DeedKind::Lost(game) => (format!("{}-loss", life.species.id()), Some(game)),
    };
    quoted(in_turn([list], times, &[("game", &game.into())]))
}

fn greetings(pet: &Pet) -> Vec<String> {
    let of_character = pet.life.upbringing.character().map(|it| format!("character-{}-greeting", it.id()));
    let (mood, of_character) = match pet.life.mood() {
        Mood::Proud | Mood::Happy | Mood::Content => ("glad", of_character),
        Mood::Sheepish => ("sheepish", None),
        Mood::Restless => ("restless", None),
        Mood::Grumpy | Mood::Mad => ("cross", None),
        Mood::Sulking => ("sulking", None),
        Mood::Aloof => ("aloof", None),
    };
    [format!("mood-{mood}-greeting")].into_iter().chain(of_character).collect()
}

fn own_line(pet: &Pet, occasion: &str, character: Option<Character>, times: u32) -> Text {
    let of_character = character.map(|character| format!("character-{}-{occasion}", character.id()));
    let lists = [format!("{}-{occasion}", pet.life.species.id())].into_iter().chain(of_character);
    in_turn(lists, times, &[("name", &Text::from(&pet.name))])
}
