use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// All 6 to the power of `count` rolls.
pub(crate) fn every_roll(count: u32) -> impl Iterator<Item = Dice> {
    let values = move |number: u32| (0..count).map(move |place| (number / 6u32.pow(place) % 6) as u8 + 1);
    (0..6u32.pow(count)).map(move |number| Dice::new(values(number)).unwrap())
}

pub(crate) fn dice(digits: &str) -> Dice {
    Dice::new(digits.bytes().map(|digit| digit - b'0')).unwrap()
}

/// Draws that roll these faces.
pub(crate) fn loaded(digits: &str) -> Chance {
    Chance::replay(&dice(digits).iter().map(|face| u32::from(face) - 1).collect::<Vec<_>>())
}

fn any_dice() -> impl Strategy<Value = Dice> {
    (prop::collection::vec(1..=6u8, 0..10), any::<Option<u32>>()).prop_map(|(values, score)| Dice { values, score })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn text_reads_back_with_any_spacing(dice in any_dice(), space in "[ \t]{0,3}") {
        prop_assert_eq!(&dice.to_string().replace(' ', &space).parse::<Dice>()?, &dice);
        prop_assert_eq!(serde_json::from_str::<Dice>(&serde_json::to_string(&dice)?)?, dice);
    }

    #[test]
    fn adding_keeps_order_and_drops_the_score(first in any_dice(), second in any_dice()) {
        let both = first.add(&second);
        prop_assert!(both.contains(&first) && both.contains(&second));
        prop_assert_eq!(both.remove(&first), Dice::new(&second)?);
        prop_assert_eq!(both, Dice::new([first.values, second.values].concat())?);
    }

    #[test]
    fn one_die_goes_for_each_die_named(dice in any_dice(), named in any_dice()) {
        let left = dice.remove(&named);
        for face in 1..=6 {
            prop_assert_eq!(left.count(face), dice.count(face).saturating_sub(named.count(face)));
        }
        prop_assert_eq!(left.score(), None);
        prop_assert_eq!(dice.contains(&named), left.len() + named.len() == dice.len());
    }

    #[test]
    fn a_score_is_set_once(mut dice in any_dice(), score: u32) {
        let earlier = dice.score();
        prop_assert_eq!(dice.set_score(score).err(), earlier.map(Error::AlreadyScored));
        prop_assert_eq!(dice.score(), earlier.or(Some(score)));
    }

    #[test]
    fn only_faces_make_dice(value: u8) {
        prop_assert_eq!(Dice::new([1, value]).is_ok(), (1..=6).contains(&value));
    }

    #[test]
    fn any_text_is_read_or_refused(text in r"\[?[0-7, é]{0,6}\]?[ =]{0,2}-?[0-9x]{0,12}|\PC{0,30}") {
        match text.parse::<Dice>() {
            Ok(dice) => prop_assert!(dice.iter().all(is_face)),
            Err(error) => prop_assert!(error.to_string().chars().count() < 120),
        }
    }
}

#[test]
fn zero_is_a_score_and_minus_one_is_none() {
    for (typed, written) in [("[]", "[]"), ("[ ] = 0", "[] = 0"), ("[2,3]=0", "[2, 3] = 0"), ("[5] = -1", "[5]")] {
        assert_eq!(typed.parse::<Dice>().unwrap().to_string(), written);
    }
}

#[test]
fn parsing_names_what_is_wrong() {
    for (typed, error) in [
        ("1, 2]", Error::MissingBracket('[')),
        ("[1, 2", Error::MissingBracket(']')),
        ("[1, 0]", Error::NotAFace("0".into())),
        ("[1, two]", Error::NotAFace("two".into())),
        ("[1,, 2]", Error::MissingValue),
        ("[1 2]", Error::MissingComma("1 2".into())),
        ("[1] 100", Error::Trailing("100".into())),
        ("[1] =", Error::NotAScore("".into())),
        ("[1] = -2", Error::NotAScore("-2".into())),
        ("[1] = 4294967296", Error::NotAScore("4294967296".into())),
    ] {
        assert_eq!(typed.parse::<Dice>(), Err(error), "{typed}");
    }
}

#[test]
fn the_dice_of_a_move_are_typed_in_several_ways() {
    for typed in ["115", "1 1 5", "[1, 1, 5]", " 5,1 1"] {
        assert_eq!(Dice::typed(typed), Ok(dice("115")), "{typed}");
    }
    assert_eq!(Dice::typed("1 all"), Err(Error::NotAFace("all".into())));
}

#[test]
fn combinations_count_every_roll_once() {
    for (combination, ways) in Dice::combinations(4) {
        assert_eq!(every_roll(4).filter(|roll| roll.sorted() == combination).count(), ways as usize);
    }
    assert_eq!(Dice::combinations(5).len(), 252);
    assert_eq!(dice("515").selections(), ["", "1", "5", "15", "55", "155"].map(dice));
}

/// Counting pairs shows a die that depends on the one before, as well as a loaded one.
#[test]
fn rolls_are_fair() {
    const EXPECTED: f64 = 2000.0;
    let (chance, mut seen) = (&mut Chance::seeded(1), [0.0; 36]);
    for _ in 0..36 * EXPECTED as usize {
        let pair = Dice::roll(2, chance).iter().fold(0, |index, value| index * 6 + usize::from(value - 1));
        seen[pair] += 1.0;
    }
    let chi_squared: f64 = seen.iter().map(|count| (count - EXPECTED).powi(2) / EXPECTED).sum();
    // Fair dice pass 999 times in 1,000, with 35 degrees of freedom.
    assert!(chi_squared < 66.62, "{chi_squared}");
}
