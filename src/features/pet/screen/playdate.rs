//! An invitation to a playdate, and what comes of it.

use super::{button, with_portrait};
use crate::chat::{Character, Screen, Style, Text, Time, Tone};
use crate::features::pet::content::lines::in_turn;
use crate::features::pet::control::Action;
use crate::features::pet::rules::{Event, Friend, Milestone, Pet};
use crate::{key, say, text};

const BEST_FRIENDS_FROM: u32 = 10;

pub fn invitation(host: &Pet, guest: &Pet, until: Time) -> Screen {
    with_portrait(Screen::new(say!("pet-playdate-title")), host)
        .line(say!("pet-playdate-invitation", host = whose(host), guest = whose(guest)))
        .small_print(say!("pet-playdate-lapses", until))
        .buttons([
            button(host, key!("pet-button-accept"), Action::Accept(guest.id)).style(Style::Success),
            button(host, key!("pet-button-decline"), Action::Decline(guest.id)),
        ])
}

pub fn declined(host: &Pet, guest: &Pet) -> Screen {
    Screen::new(say!("pet-playdate-title")).line(say!(
        "pet-playdate-declined",
        first = &host.name,
        second = &guest.name
    ))
}

/// `events` are each pet's own.
pub fn scene(pets: [&Pet; 2], last_time: Option<Friend>, events: &[Vec<Event>; 2]) -> Screen {
    let [host, guest] = pets;
    let (first, second, earlier) = (&host.name, &guest.name, last_time.map_or(0, |friend| friend.playdates));
    let meeting = match last_time {
        None => say!("pet-playdate-first", first, second),
        Some(_) if earlier >= BEST_FRIENDS_FROM => {
            say!("pet-playdate-best-friends", first, second, count = earlier + 1)
        }
        Some(Friend { met_at, .. }) => say!("pet-playdate-again", first, second, last = met_at),
    };
    let first_friends =
        pets.into_iter().zip(events).filter(|(_, it)| it.contains(&Event::Reached(Milestone::FirstFriend)));
    with_portrait(Screen::new(say!("pet-playdate-title")).tone(Tone::Good), guest)
        .line(meeting)
        .gap()
        .line(story(pets, earlier))
        .lines(first_friends.map(|(pet, _)| text!["💞 ", say!("pet-playdate-first-friend", name = &pet.name)]))
}

fn story(pets: [&Pet; 2], earlier: u32) -> Text {
    // A pet that nothing has shaped yet is a baby, and babies play.
    let mut cast =
        pets.map(|pet| (pet.life.upbringing.character().unwrap_or(Character::Playful), Text::from(&pet.name)));
    cast.sort_by_key(|&(character, _)| character);
    let [(one, first), (other, second)] = &cast;
    // Each pair of pets begins at its own story.
    let offset = pets.iter().map(|pet| pet.id.0 as u32).fold(earlier, u32::wrapping_add);
    in_turn([format!("playdate-{}-{}", one.id(), other.id())], offset, &[("first", first), ("second", second)])
}

fn whose(pet: &Pet) -> Text {
    text![pet.life.species.emoji(), " ", say!("pet-playdate-whose", name = &pet.name, owner = &pet.owner.name)]
}
