//! Needs, mischief, streaks and names.

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use super::{Home, NOON, ROUND};
use crate::chat::{DAY, HOUR, Language, MINUTE, Mood, Species, Stage, Text};
use crate::features::pet::adoption;
use crate::features::pet::control::Control;
use crate::features::pet::rules::name::{BadName, check as name};
use crate::features::pet::rules::*;

#[test]
fn a_daily_owner_always_finds_a_contented_pet_and_sees_it_grow_old() {
    let mut silent_days = 0;
    for seed in 0..30 {
        let mut home = Home::new(seed);
        for day in 0..90 {
            home.now = NOON + DAY * day + MINUTE * home.chance.below(4 * 60);
            home.wait(Duration::ZERO);
            assert!(home.life.mood() <= Mood::Content, "day {day}: {:?}", home.life);
            silent_days += u32::from(home.life.is_aloof());
            home.quick_visit();
            assert!(home.life.mood() <= Mood::Happy);
        }
        let life = &home.life;
        assert_eq!((life.stage(), life.streak, life.miles, life.tricks()), (Stage::Venerable, 90, 90, 9));
        assert!(life.finds.len() >= 24, "{life:?}");
    }
    assert!(silent_days < 27, "silent on {silent_days} of 2,700 days");
}

#[test]
fn a_weekly_owner_finds_a_mad_pet_and_cheers_it_up_in_one_visit() {
    for seed in 0..30 {
        let mut home = Home::new(seed);
        for _ in 0..13 {
            home.quick_visit();
            assert!(home.thorough_visit() <= 4);
            assert!(home.life.mood() <= Mood::Happy);
            home.wait(DAY * 7);
            assert_eq!((home.life.mood(), home.life.streak, home.life.is_aloof()), (Mood::Mad, 0, false));
        }
        assert_eq!((home.life.stage(), home.life.best_streak, home.life.tricks()), (Stage::Teenage, 1, 2));
    }
}

#[test]
fn a_neglectful_owner_has_a_mad_and_often_silent_pet_that_can_still_be_won_back() {
    let mut silent_pets = 0;
    for seed in 0..30 {
        let mut home = Home::new(seed);
        for _ in 0..9 {
            for care in [Care::Talk, Care::Feed, Care::Talk] {
                home.care(care);
            }
            home.wait(DAY * 10);
            assert!([Mood::Mad, Mood::Aloof].contains(&home.life.mood()));
        }
        assert_eq!((home.life.stage(), home.life.finds.len()), (Stage::Young, 0));
        silent_pets += u32::from(home.life.is_aloof());
        assert!(home.thorough_visit() <= 20);
        assert!(home.life.mood() <= Mood::Happy);
    }
    assert!((6..21).contains(&silent_pets), "{silent_pets} of 30");
}

#[test]
fn each_pet_misbehaves_at_its_own_rate_in_every_kind_of_care() {
    let rates: HashSet<u32> = (0..500).map(|seed| Home::new(seed).life.mischief).collect();
    assert_eq!(rates, (5..=30).collect());
    for seed in 0..8 {
        let mut home = Home::new(seed);
        let rate = f64::from(home.life.mischief) / 100.0;
        for care in ROUND {
            let seen = (0..2000).filter(|_| home.care(care).contains(&Event::Misbehaved)).count() as f64 / 2000.0;
            let deviation = (rate * (1.0 - rate) / 2000.0).sqrt();
            assert!((seen - rate).abs() < 4.0 * deviation, "{care:?}: {seen} against {rate}");
        }
    }
}

#[test]
fn a_misdeed_stays_until_discipline_wins_back_ground_once() {
    let mut home = Home::with_mischief(100);
    for _ in 0..3 {
        home.care(Care::Feed);
    }
    home.life.mischief = 0;
    home.wait(DAY);
    home.care(Care::Walk);
    assert!(home.card(&[]).contains("Not yet disciplined"));
    assert_eq!(home.life.independence, 30.0);
    assert_eq!(home.life.mood(), Mood::Sheepish);
    assert_eq!((home.life.discipline(), home.life.mood()), (Event::Disciplined, Mood::Content));
    assert!(!home.card(&[]).contains("Not yet disciplined"));
    assert_eq!((home.life.discipline(), home.life.independence), (Event::Wronged, 15.0));
    assert_eq!(home.life.mood(), Mood::Sulking);
}

#[test]
fn the_most_independent_pet_says_how_to_mend_things_and_they_mend() {
    for seed in 0..30 {
        let mut home = Home::new(seed);
        (home.life.mischief, home.life.independence) = (30, 100.0);
        let events = home.care(Care::Talk);
        assert!(events.contains(&Event::RefusedToTalk) && home.card(&events).contains("Discipline each misdeed"));
        assert!(home.thorough_visit() <= 15);
        home.life.mischief = 0;
        assert!(home.care(Care::Talk).contains(&Event::Talked));
    }
}

#[test]
fn each_care_takes_a_little_time_and_does_its_own_work() {
    let after = |cares: &[Care]| {
        let mut home = Home::with_mischief(0);
        (home.life.hunger, home.life.boredom) = (80.0, 80.0);
        cares.iter().for_each(|&care| drop(home.care(care)));
        (home.life.hunger, home.life.boredom, home.life.miles)
    };
    assert_eq!(after(&[Care::Talk]), (81.5, 81.25, 0));
    assert_eq!(after(&[Care::Feed]), (31.5, 81.25, 0));
    assert_eq!(after(&[Care::Walk]), (86.5, 51.25, 1));
    assert_eq!(after(&[Care::Play(None)]), (81.5, 36.25, 0));
    assert_eq!(after(&[Care::Play(None), Care::Play(None)]), (83.0, 22.5, 0));
}

#[test]
fn five_hundred_clicks_make_no_more_progress_than_one_visit() {
    let mut home = Home::new(1);
    (0..125).for_each(|_| home.quick_visit());
    let life = &home.life;
    assert_eq!((life.days_of_care(), life.streak, life.scenes_met(), life.days_to_next_trick()), (1, 1, 1, Some(4)));
    assert_eq!((life.care_points, life.finds.len(), life.places().count()), (5, 1, 2));
}

#[test]
fn a_streak_allows_48_hours_and_waits_for_the_sitter() {
    let mut home = Home::new(1);
    home.quick_visit();
    home.wait(HOUR * 48);
    home.quick_visit();
    home.wait(HOUR * 47);
    home.life.leave_with_sitter();
    let left = (home.life.hunger, home.life.boredom);
    home.wait(DAY * 21);
    assert_eq!((home.life.hunger, home.life.boredom), left);
    assert!(home.care(Care::Feed).contains(&Event::CameHome));
    assert_eq!(home.life.streak, 3);
    home.wait(HOUR * 48 + MINUTE);
    home.quick_visit();
    assert_eq!((home.life.streak, home.life.best_streak, home.life.days_of_care()), (1, 3, 4));
}

#[test]
fn a_clock_that_steps_backwards_is_as_one_that_stands_still() {
    let (mut steady, mut stepped) = (Home::new(1), Home::new(1));
    for offset in [DAY * 3, Duration::ZERO, DAY, Duration::ZERO] {
        stepped.now = NOON - offset;
        stepped.life.catch_up(stepped.now);
        stepped.quick_visit();
        steady.quick_visit();
    }
    assert_eq!(stepped.life, steady.life);
}

#[test]
fn the_sitter_keeps_a_streak_for_a_holiday_and_not_for_ever() {
    let mut home = Home::new(1);
    let streaks = [0, 20, 20, 20].map(|days| {
        home.life.leave_with_sitter();
        home.wait(DAY * days);
        home.quick_visit();
        home.life.streak
    });
    assert_eq!(streaks, [1, 2, 1, 1]);

    for _ in 0..42 {
        home.wait(DAY);
        home.quick_visit();
    }
    home.life.leave_with_sitter();
    assert_eq!(home.life.streak_deadline(), Some(home.now + DAY * 23));
    home.wait(DAY * 400);
    assert_eq!((home.life.streak, home.life.want()), (0, Want::Company), "it has wanted for nothing");
}

#[test]
fn a_pet_stored_by_the_first_release_keeps_everything_and_its_stay_with_the_sitter() {
    let stored = r#"{"species":"frog","mischief":9,"hunger":12.5,"boredom":3.0,"hurt":0.0,"independence":10.0,
        "in_disgrace":true,"with_sitter":true,"as_of":1767268800000,"alone_for":{"secs":60,"nanos":0},"streak":2,
        "best_streak":4,"days":{"count":96,"latest":20454},"searches":{"count":1,"latest":20450},
        "practices":{"count":41,"latest":null},"finds":["acorn"],"talks":1,"meals":2,"miles":300,"games":0,"misdeeds":5}"#;
    let mut home = Home { life: serde_json::from_str(stored).unwrap(), ..Home::new(1) };
    let written = serde_json::to_value(&home.life).unwrap();
    for (field, value) in serde_json::from_str::<serde_json::Map<_, _>>(stored).unwrap() {
        assert_eq!(written[&field], value);
    }
    home.wait(DAY * 400);
    let events = home.care(Care::Walk);
    assert_eq!((home.life.streak, home.life.stage(), home.life.tricks()), (3, Stage::Venerable, 8));
    let reached = events.iter().filter(|event| matches!(event, Event::Reached(_))).count();
    assert!(reached == 1 && home.card(&events).contains("A new place to walk: the canal"), "{events:?}");
}

#[test]
fn names_are_1_to_32_visible_characters_in_any_script() {
    for typed in ["R", "ポチ", "ريكس", &"कि".repeat(32), &"👍🏽".repeat(32)] {
        assert_eq!(name(typed).unwrap().unescaped(), typed);
    }
    for typed in ["<:a:123>", "Rex <a:party_parrot:1234567890123456789>", "<<:dog:1234567890123456789>>"] {
        assert_eq!(name(typed), Err(BadName::CustomEmoji));
    }
    assert!(name("<:3 Rex :>").is_ok());
    assert_eq!(name(&"x".repeat(33)), Err(BadName::TooLong(33)));
    assert_eq!(name(" \u{200b}\u{202e}\u{3164}"), Err(BadName::Invisible));
}

#[test]
fn every_species_is_typed_as_the_form_names_it_or_in_english() {
    for language in Language::all() {
        for species in Species::ALL {
            for typed in [Text::from(species.name()).unstyled(language), species.id().to_uppercase()] {
                assert_eq!(adoption::species(&typed, language), Ok(Some(species)), "{typed}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_control_that_parses_reads_back_the_same(text in "(-?[0-9]{1,21}|.{0,4}):?(talk|bye|wear|give|play|decide:1|accept|journal|.{0,4})(:(cap|a|2|tricks|.?))?") {
        if let Some(control) = Control::parse(&text) {
            prop_assert_eq!(control.id().0.strip_prefix("pet:").and_then(Control::parse), Some(control));
        }
    }
}
