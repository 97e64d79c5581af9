//! The data and the words, held to each other.

use std::collections::BTreeSet;

use super::Home;
use crate::chat::{Character, Garment, Language, Mood, Species, Text, folded, signatures};
use crate::discord::limits::breaches;
use crate::features::pet::content::finds::{self, COLLECTION, Collection};
use crate::features::pet::content::lines::keys;
use crate::features::pet::content::scenes::{self, Decision, SCENES, Scenes};
use crate::features::pet::content::weather::{Season, Weather};
use crate::features::pet::control::JournalPage;
use crate::features::pet::rules::{Care, Friend, PetId};
use crate::features::pet::screen::{card, journal, scene, things};

#[test]
fn the_data_can_be_read_and_names_only_what_exists() {
    toml::from_str::<Scenes>(scenes::SOURCE).unwrap();
    toml::from_str::<Collection>(finds::SOURCE).unwrap();
    assert_eq!(BTreeSet::from_iter(SCENES.plots.iter().map(|plot| &plot.id)).len(), SCENES.plots.len());
    assert!(SCENES.plots.len() >= 120 && SCENES.places.is_sorted_by_key(|place| place.miles));
    for plot in &SCENES.plots {
        let mut finds = Decision::BOTH.into_iter().filter_map(|decision| plot.outcome(decision).find.as_ref());
        assert!(SCENES.place(&plot.place).is_some() && finds.all(|id| COLLECTION.find(id).is_some()), "{plot:?}");
        assert!(plot.follows.iter().all(|cause| SCENES.plot(&cause.plot).is_some()), "{plot:?}");
        assert!(plot.month.is_none_or(|month| (1..=12).contains(&month)), "{plot:?}");
    }
    assert!(COLLECTION.finds().filter_map(|find| find.place.as_ref()).all(|id| SCENES.place(id).is_some()));
    let all = Vec::from_iter(COLLECTION.finds().chain(COLLECTION.sets.iter().map(|set| &set.prize)));
    assert!(Garment::ALL.iter().all(|&garment| all.iter().filter(|find| find.garment == Some(garment)).count() == 1));
}

#[test]
fn the_files_of_lines_hold_exactly_what_can_be_said() {
    let each = |first: &str, words: &str| Vec::from_iter(words.split(' ').map(|word| format!("{first}-{word}")));
    let (mut single, mut lists) = (Vec::new(), Vec::new());
    for species in Species::ALL.map(Species::id) {
        single.extend(each(species, "hello protest packing snub new-home"));
        single.extend((1..=12).map(|number| format!("{species}-trick-{number}")));
        lists.extend(each(species, "happy content restless grumpy mad hungry bored meal walk play win loss"));
        lists.extend(each(species, "apology goodbye misdeed"));
    }
    for (index, one) in Character::ALL.map(Character::id).into_iter().enumerate() {
        lists.extend(each(&format!("character-{one}"), "talk meal play walk goodbye greeting misdeed daily trophy"));
        lists.extend(Character::ALL[index..].iter().map(|other| format!("playdate-{one}-{}", other.id())));
    }
    lists.extend(["glad", "sheepish", "restless", "cross", "sulking", "aloof"].map(|it| format!("mood-{it}-greeting")));
    lists.extend(each("mood", "sheepish-talk sulking-talk"));
    lists.extend(COLLECTION.finds().filter(|find| find.is_toy()).map(|toy| toy.games()));
    for set in &COLLECTION.sets {
        single.extend([format!("find-set-{}", set.id), format!("find-{}", set.prize.id)]);
        single
            .extend(set.finds.iter().flat_map(|find| [format!("find-{}", find.id), format!("find-{}-found", find.id)]));
    }
    single.extend(SCENES.places.iter().map(|place| format!("scene-place-{}", place.id)));
    for plot in SCENES.plots.iter().map(|plot| format!("scene-{}", plot.id)) {
        single.extend(each(&plot, "a b a-then b-then").into_iter().chain([plot]));
    }
    single
        .extend((0..3650).map(|day| format!("scene-sky-{:?}-{:?}", Season::on(day), Weather::on(day)).to_lowercase()));

    assert_eq!(Vec::from_iter(lists.iter().filter(|list| keys(list).is_empty())), [""; 0]);
    let wanted = BTreeSet::from_iter(single.iter().map(String::as_str).chain(lists.iter().flat_map(|list| keys(list))));
    let files = BTreeSet::from_iter(wanted.iter().map(|key| key.split('-').next()));
    let written = BTreeSet::from_iter(signatures().map(|it| it.0).filter(|key| files.contains(&key.split('-').next())));
    assert_eq!(Vec::from_iter(wanted.symmetric_difference(&written)), [&""; 0]);

    for (key, values) in signatures().filter(|(key, _)| written.contains(key)) {
        let given: &[&str] = match Vec::from_iter(key.split('-'))[..] {
            ["playdate", ..] => &["first", "second"],
            [_, "win" | "loss", _] => &["game"],
            ["find", ..] | ["scene", "place" | "sky", ..] | ["scene", _, "a" | "b"] | ["mood", _, "talk", _] => &[],
            _ => &["name"],
        };
        assert!(values.iter().all(|value| given.contains(value)), "{key} is not given {values:?}");
    }
}

#[test]
fn a_scenes_buttons_fit_a_phone_and_differ_from_the_rest_in_every_language() {
    let own = card::open(&Home::new(1).pet(), &[]);
    for (language, plot) in Language::all().flat_map(|language| SCENES.plots.iter().map(move |plot| (language, plot))) {
        let choices = Decision::BOTH.map(|decision| scene::label(plot, decision));
        let worded = |label: &Text| folded(&label.unstyled(language));
        let labels = Vec::from_iter(choices.iter().chain(own.all_buttons().map(|button| &button.label)).map(worded));
        assert_eq!(BTreeSet::from_iter(&labels).len(), labels.len(), "{labels:?}");
        assert!(labels.iter().all(|label| label.chars().count() <= 30), "{labels:?}");
    }
}

#[test]
fn a_pet_that_has_done_everything_fits_discord_and_a_bounded_row() {
    let mut home = Home::new(2);
    for day in 0..3 * 365 {
        home.quick_visit();
        home.life.decide(home.now.day(), Decision::BOTH[day % 2]);
        home.life.meet(PetId(i64::MAX - day as i64));
        home.wait(crate::chat::DAY);
    }
    home.life.finds.extend(COLLECTION.finds().map(|find| find.id.clone()));
    home.life.wear(COLLECTION.find("crown"));
    let events = home.care(Care::Walk);
    let stored = serde_json::to_string(&home.life).unwrap().len();
    assert!(stored < 16 * 1024 && home.life.friends.len() == 50, "{stored} bytes");

    let pet = home.pet();
    let friends =
        vec![(pet.clone(), Friend { pet: pet.id, playdates: 1000, met_at: home.now }); journal::FRIENDS_SHOWN];
    let pages = JournalPage::ALL.map(|page| journal::page(&pet, page, &friends));
    for screen in pages.into_iter().chain([things::own(&pet), card::open(&pet, &events)]) {
        assert_eq!(breaches(&screen), [""; 0]);
    }
    assert_eq!(pet.life.portrait().wearing, Some(Garment::Crown));
}

#[test]
fn mood_meters_and_words_agree_whatever_is_pressed() {
    let mut seen = BTreeSet::new();
    for seed in 0..20 {
        let mut home = Home::new(seed);
        for _ in 0..150 {
            let hours = *home.chance.pick(&[0, 0, 0, 0, 0, 20, 70]).unwrap();
            home.wait(crate::chat::HOUR * hours);
            let events = match home.chance.below(20) as usize {
                0 => vec![home.life.discipline()],
                1 => vec![super::Event::Greeted],
                other => home.care(super::ROUND[other % 4]),
            };
            let (life, card) = (&home.life, home.card(&events));
            let (mood, worst) = (life.mood(), life.hunger.max(life.boredom));
            let speaks = card.lines().any(|line| line.starts_with(['“', '🍽', '🧸']) && line.ends_with('”'));
            assert_eq!(mood == Mood::Aloof, card.contains("refuses to talk"), "{card}");
            assert!(mood != Mood::Aloof || !speaks, "{card}");
            assert!(
                mood > Mood::Happy || worst < 25.0 && !card.contains('💥') && !card.contains("wants food"),
                "{card}"
            );
            assert!(
                !(Mood::Restless..=Mood::Mad).contains(&mood) || worst >= 50.0 && !card.contains("only your company")
            );
            assert!(!card.contains("Rex is full") || life.hunger == 0.0, "{card}");
            seen.insert(mood);
        }
    }
    assert_eq!(Vec::from_iter(seen), Mood::ALL);
}
