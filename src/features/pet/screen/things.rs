//! Choosing among a pet's finds: to wear, to play with or to give away.

use super::card::heading;
use super::{button, control, find_name, find_with_emoji, news, with_portrait};
use crate::chat::{Choice, ControlId, Refusal, Row, Screen, Tile, Tone, capitalised};
use crate::features::pet::content::finds::Find;
use crate::features::pet::control::{OwnerAction, VisitorAction};
use crate::features::pet::rules::{Care, Event, Pet};
use crate::{key, say};

/// As many as a menu holds. The rest move up as these are given.
const GIFTS_OFFERED: usize = 25;

pub fn own(pet: &Pet) -> Screen {
    let (name, life) = (&pet.name, &pet.life);
    let bare = life.worn().map(|_| Choice::new(say!("pet-wear-nothing"), control(pet, OwnerAction::Wear(None))));
    let garments = life.garments().map(|garment| choice(garment, control(pet, OwnerAction::Wear(Some(garment)))));
    let toys = life.toys().map(|toy| choice(toy, control(pet, OwnerAction::Tend(Care::Play(Some(toy))))));
    let has_any = life.garments().chain(life.toys()).next().is_some();
    heading(pet)
        .gap()
        .line(if has_any { say!("pet-things", name) } else { say!("pet-things-none", name) })
        .line(life.spares().next().map(|_| say!("pet-things-spares")))
        .row(Row::select(say!("pet-wear"), bare.into_iter().chain(garments)))
        .row(Row::select(say!("pet-play-with"), toys))
        .buttons([button(pet, key!("common-back"), OwnerAction::Back)])
}

pub fn gifts(from: &Pet, to: &Pet) -> Result<Screen, Refusal> {
    let (giver, name) = (&from.name, &to.name);
    let gifts = from.life.gifts_for(&to.life).map(|gift| choice(gift, control(to, VisitorAction::Give(gift))));
    let gifts = Vec::from_iter(gifts.take(GIFTS_OFFERED));
    if gifts.is_empty() {
        return Err(Refusal::new(say!("pet-gifts-none", giver, name)));
    }
    Ok(Screen::new(say!("pet-gift-title"))
        .line(say!("pet-gifts", giver, name))
        .row(Row::select(say!("pet-give"), gifts)))
}

pub fn given(from: &Pet, to: &Pet, gift: &Find, events: &[Event]) -> Screen {
    with_portrait(Screen::new(say!("pet-gift-title")).tone(Tone::Good), to)
        .line(say!("pet-gift-given", giver = &from.name, name = &to.name, gift = find_with_emoji(gift)))
        .lines(events.iter().flat_map(|&event| news::lines(to, event)))
}

fn choice(find: &'static Find, control: ControlId) -> Choice<ControlId> {
    Choice::new(capitalised(find_name(find)), control).tile(Tile::new(&find.emoji, ""))
}
