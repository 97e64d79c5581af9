//! A pet's journal: its milestones, tricks, friends and collection.

use super::news::{milestone, set_name};
use super::{button, scene, voice};
use crate::chat::{Key, Screen, Text, Time, all_of, bold, capitalised};
use crate::features::pet::content::finds::{COLLECTION, Find, Set};
use crate::features::pet::content::scenes::SCENES;
use crate::features::pet::control::{Action, JournalPage};
use crate::features::pet::rules::{Friend, Life, Milestone, Pet};
use crate::{key, say, text};

pub const FRIENDS_SHOWN: usize = 10;
const FRIENDS_NAME_LENGTH: usize = 20;
const NOT_FOUND: &str = "▫️";

pub fn page(pet: &Pet, page: JournalPage, friends: &[(Pet, Friend)]) -> Screen {
    let screen = Screen::new(text![say!("pet-journal-title"), " · ", label(page)])
        .line(text![pet.life.species.emoji(), " ", say!("pet-whose", name = &pet.name, owner = &pet.owner.name)])
        .gap();
    let screen = match page {
        JournalPage::Milestones => milestones(screen, pet),
        JournalPage::Tricks => tricks(screen, pet),
        JournalPage::Friends if friends.is_empty() => screen.line(say!("pet-journal-no-friends")),
        JournalPage::Friends => screen.lines(friends.iter().map(friend)),
        JournalPage::Collection => collection(screen, &pet.life),
    };
    screen.keypad(2, JournalPage::ALL.map(|to| button(pet, label(to), Action::TurnTo(to)).enabled(to != page)))
}

fn label(page: JournalPage) -> Key {
    match page {
        JournalPage::Milestones => key!("pet-journal-milestones"),
        JournalPage::Tricks => key!("pet-journal-tricks"),
        JournalPage::Friends => key!("pet-journal-friends"),
        JournalPage::Collection => key!("pet-journal-collection"),
    }
}

fn milestones(screen: Screen, pet: &Pet) -> Screen {
    let life = &pet.life;
    let history = life.history().into_iter().rev().filter(|(reached, _)| !matches!(reached, Milestone::Learned(_)));
    let next = life.next_place().map(|place| match place.miles.checked_sub(life.miles) {
        Some(miles @ 2..) => say!("pet-journal-next-place", miles),
        _ => say!("pet-journal-next-place-soon"),
    });
    screen
        .lines(history.map(|(reached, at)| dated(milestone(pet, reached), at)))
        .gap()
        .line(say!("pet-journal-places", places = all_of(life.places().map(scene::place_name))))
        .line(next)
        .small_print(say!("pet-journal-scenes", met = life.scenes_met(), total = SCENES.plots.len()))
}

fn tricks(screen: Screen, pet: &Pet) -> Screen {
    let learned = pet.life.history().into_iter().filter_map(|(reached, at)| match reached {
        Milestone::Learned(number) => Some(dated(text!["🎓 ", capitalised(voice::trick(pet, number))], at)),
        _ => None,
    });
    screen.lines(learned).line(pet.life.days_to_next_trick().map(|days| say!("pet-next-trick", days)))
}

fn friend((pet, Friend { playdates, met_at, .. }): &(Pet, Friend)) -> Text {
    let name = pet.name.shortened(FRIENDS_NAME_LENGTH);
    text![pet.life.species.emoji(), " ", say!("pet-journal-friend", name, playdates = *playdates, last = *met_at)]
}

fn collection(screen: Screen, life: &Life) -> Screen {
    let shown = |find: &'static Find| if life.has(find) { find.emoji.as_str() } else { NOT_FOUND };
    let row = |set: &'static Set| {
        let is_complete = life.complete_sets().any(|complete| complete == set);
        let name = if is_complete { text![bold(set_name(set)), " ", &set.prize.emoji] } else { set_name(set) };
        text![String::from_iter(set.finds.iter().map(shown)), " ", name]
    };
    let (count, total) = (COLLECTION.finds().filter(|find| life.has(find)).count(), COLLECTION.finds().count());
    let spares = String::from_iter(life.spares().map(shown));
    screen
        .lines(COLLECTION.sets.iter().map(row))
        .line((!spares.is_empty()).then(|| say!("pet-journal-spares", spares)))
        .small_print(say!("pet-journal-finds", count, total))
}

fn dated(line: Text, at: Option<Time>) -> Text {
    text![line, at.map(|at| text![" · ", at])]
}
