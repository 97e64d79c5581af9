//! What has just happened, in words.

use super::voice::{self, only_line, quoted, remark};
use super::{find_name, find_with_emoji, scene};
use crate::chat::{Text, bold};
use crate::features::pet::content::finds::{Find, Set};
use crate::features::pet::content::lines::{in_turn, message};
use crate::features::pet::rules::{Event, Haul, Milestone, Pet, Want};
use crate::{say, text};

/// An event that the rest of the card already shows gets no lines.
pub fn lines(pet: &Pet, event: Event) -> Vec<Text> {
    let (name, life) = (&pet.name, &pet.life);
    let unless_silent = |words: Text| Text::from((!life.is_aloof()).then(|| quoted(words)));
    match event {
        Event::Adopted => vec![quoted(only_line(pet, "hello")), say!("pet-adopted", name)],
        Event::Greeted if life.with_sitter => Vec::new(),
        Event::Greeted => vec![voice::greeting(pet)],
        Event::Renamed => vec![say!("pet-renamed", name)],
        Event::Talked => vec![voice::speech(pet), feelings(pet)],
        Event::RefusedToTalk => vec![only_line(pet, "snub")],
        Event::Ate { was_full: true } => vec![text!["🍽️ ", say!("pet-full", name)]],
        Event::Ate { was_full: false } => vec![act("🍽️", say!("pet-ate", name), remark(pet, "meal", life.meals))],
        Event::Walked { met_scene: true } | Event::Misbehaved => Vec::new(),
        Event::Walked { met_scene: false } => vec![act("🐾", say!("pet-walked"), remark(pet, "walk", life.miles))],
        Event::Decided(plot, decision) => scene::outcome(pet, plot, decision),
        Event::Found(find, haul) => vec![found(pet, find, haul)],
        Event::WonInScene(find, haul) => vec![kept(find, haul)],
        Event::Played { is_first_today, toy } => vec![game(pet, toy), practice(pet, is_first_today).into()],
        Event::Dressed => vec![match life.worn() {
            Some(garment) => text![&garment.emoji, " ", say!("pet-dressed", name)],
            None => say!("pet-undressed", name),
        }],
        Event::Disciplined => {
            let apology = in_turn([format!("{}-apology", life.species.id())], life.misdeeds, &[]);
            vec![unless_silent(apology), say!("pet-disciplined", name)]
        }
        Event::Wronged => vec![unless_silent(only_line(pet, "protest")), say!("pet-wronged", name)],
        Event::Reached(reached) => vec![milestone(pet, reached)],
        Event::Noticed(deed) => vec![voice::deed(pet, deed.kind)],
        Event::HadVisitors(visits) => vec![text!["💌 ", say!("pet-had-visitors", name, visits)]],
        Event::WasGiven(gift) => vec![text!["🎁 ", say!("pet-was-given", gift = find_with_emoji(gift))]],
        Event::WentToSitter => vec![life.is_chatty().then(|| quoted(only_line(pet, "packing"))).into()],
        Event::CameHome => vec![text!["🧳 ", say!("pet-came-home", name)]],
    }
}

/// It is worded to suit both the moment and the journal.
pub fn milestone(pet: &Pet, milestone: Milestone) -> Text {
    let species = pet.life.species;
    let (emoji, words) = match milestone {
        Milestone::Adopted => ("🏠", say!("pet-milestone-adopted")),
        Milestone::Grew(stage) => ("🎉", say!("pet-milestone-grew", stage = stage.name(), species = species.name())),
        Milestone::Became(character) => (character.emoji(), say!("pet-milestone-became", character = character.name())),
        Milestone::Learned(number) => ("🎓", say!("pet-milestone-learned", trick = voice::trick(pet, number))),
        Milestone::Opened(place) => (&*place.emoji, say!("pet-milestone-opened", place = scene::place_name(place))),
        Milestone::Completed(set) => {
            (&*set.prize.emoji, say!("pet-milestone-completed", set = set_name(set), prize = find_name(&set.prize)))
        }
        Milestone::Streak(days) => ("🔥", say!("pet-milestone-streak", days)),
        Milestone::FirstFriend => ("💞", say!("pet-milestone-friend")),
    };
    text![emoji, " ", words]
}

pub fn set_name(set: &Set) -> Text {
    message(&format!("find-set-{}", set.id), &[])
}

fn act(emoji: &str, what: Text, remark: Option<Text>) -> Text {
    Text::join([emoji.into(), what].into_iter().chain(remark), " ")
}

fn game(pet: &Pet, toy: Option<&Find>) -> Text {
    match toy {
        Some(toy) => act(&toy.emoji, in_turn([toy.games()], pet.life.games, &[("name", &Text::from(&pet.name))]), None),
        None => act("🧸", say!("pet-played"), remark(pet, "play", pet.life.games)),
    }
}

fn practice(pet: &Pet, is_first_today: bool) -> Option<Text> {
    match is_first_today {
        true => pet.life.days_to_next_trick().map(|days| say!("pet-next-trick", days)),
        false => (pet.life.want() == Want::Fun).then(|| say!("pet-played-again")),
    }
}

fn found(pet: &Pet, find: &Find, haul: Haul) -> Text {
    if haul != Haul::New {
        return kept(find, haul);
    }
    let description = message(&format!("find-{}-found", find.id), &[]);
    let verdict = if find.rare { bold(say!("pet-found-rare")) } else { say!("pet-found-new") };
    act(&find.emoji, say!("pet-found", name = &pet.name, find = description), Some(verdict))
}

fn kept(find: &Find, haul: Haul) -> Text {
    match haul {
        Haul::New => say!("pet-kept-new", find = find_with_emoji(find)),
        Haul::Spare => say!("pet-kept-spare", find = find_with_emoji(find)),
        Haul::Left => Text::default(),
    }
}

fn feelings(Pet { name, life, .. }: &Pet) -> Text {
    match life.want() {
        Want::Food => say!("pet-wants-food", name),
        Want::Fun => say!("pet-wants-fun", name),
        Want::Company => say!("pet-wants-company", name),
    }
}
