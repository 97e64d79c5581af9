use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::dice::notation::tests::{any_notation, expression};
use crate::dice::tests::seeded;

const INF: f64 = f64::INFINITY;

#[test]
fn ranges_and_means_are_the_known_ones() {
    for (typed, least, most, mean) in [
        ("6x4d6dl1", 3.0, 18.0, 15_869.0 / 1296.0),
        ("d20 adv", 1.0, 20.0, 13.825),
        ("d20-1 disadvantage", 0.0, 19.0, 6.175),
        ("3d20kh1", 1.0, 20.0, 15.4875),
        ("3d6dl1dh1", 1.0, 6.0, 3.5),
        ("2d6k1!", 1.0, INF, (161.0 + 11.0 * 4.2) / 36.0),
        ("5d6!!", 5.0, INF, 21.0),
        ("d6!1", 2.0, INF, 4.2),
        ("d6!o", 1.0, 12.0, 3.5 + 3.5 / 6.0),
        ("-d6!", -INF, -1.0, -4.2),
        ("2d6ro<=2", 2.0, 12.0, 25.0 / 3.0),
        ("2d8r<=2", 6.0, 16.0, 11.0),
        ("d8r1r3r5r7", 2.0, 8.0, 5.0),
        ("6d10>=7", 0.0, 6.0, 2.4),
        ("6d10>=7f1", -6.0, 6.0, 1.8),
        ("9d10!10>=8", 0.0, INF, 3.0),
        ("3d20<10", 0.0, 3.0, 1.35),
        ("(2d6)>=7", 0.0, 1.0, 21.0 / 36.0),
        ("4dF - 1", -5.0, 3.0, -1.0),
        ("(2d6+3)/2", 2.0, 7.0, 4.75),
        ("8d6/2", 4.0, 24.0, 13.75),
        ("-d4/2", -2.0, -1.0, -1.5),
        ("d% / 10", 0.0, 10.0, 4.6),
        ("3d8max6", 3.0, 18.0, 12.375),
        ("4d6k>4", 0.0, 24.0, 44.0 / 6.0),
        ("{d4,d4}kh1", 1.0, 4.0, 3.125),
        ("1000d1000000", 1e3, 1e9, 500_000_500.0),
    ] {
        let odds = typed.parse::<RollList>().unwrap().odds()[0];
        assert_eq!((odds.bounds, odds.is_estimate), (Bounds { least, most }, false), "{typed}");
        assert!((odds.mean - mean).abs() < 1e-5, "{typed}: {}", odds.mean);
    }
}

#[test]
fn a_mean_that_is_too_much_work_is_estimated() {
    let odds = "100d100/2".parse::<RollList>().unwrap().odds()[0];
    assert!(odds.is_estimate && (odds.mean - 2524.75).abs() < 40.0, "{odds:?}");
    assert_eq!(odds.bounds, Bounds { least: 50.0, most: 5000.0 });
}

/// The roller and the exact arithmetic share no code but the conditions, so each checks the other.
#[test]
fn rolls_follow_their_exact_distributions() {
    const ROLLS: f64 = 20_000.0;
    let chance = &mut Chance::seeded(3);
    for typed in [
        "4d6r1kh3",
        "2d6k1!",
        "2d6!!kh1",
        "3d6!>=5",
        "2d4!o",
        "2d6ro<3",
        "2d8r2r>6",
        "3d6!r1",
        "3d6r1!",
        "4dF+2",
        "3d8min3max6",
        "5d6dl1dh2",
        "4d6d<3",
        "6d10!10>=7f1",
        "(d6-4)/2",
        "d12/d4",
        "{d8!,d6!}kh1",
        "d20+d4+2>=15 dis",
    ] {
        let (expression, mut seen) = (expression(typed), HashMap::new());
        for _ in 0..ROLLS as usize {
            *seen.entry(expression.roll(chance).total().unwrap()).or_insert(0.0) += 1.0;
        }
        let exact = exact::of(&expression, &mut Allowance(usize::MAX)).unwrap();
        assert!((exact.chance() - 1.0).abs() < 1e-6, "{typed}");
        assert!(seen.keys().all(|total| exact.outcomes().any(|(value, _)| value == *total)), "{typed}");
        let cells = exact.outcomes().map(|(value, chance)| (seen.get(&value).copied().unwrap_or(0.0), chance * ROLLS));
        let cells: Vec<(f64, f64)> = cells.filter(|&(_, expected)| expected >= 10.0).collect();
        let chi_squared: f64 = cells.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
        // This is four standard deviations above what fair dice give.
        let limit = cells.len() as f64 + 4.0 * (2.0 * cells.len() as f64).sqrt();
        assert!(chi_squared < limit, "{typed}: {chi_squared} over {} totals", cells.len());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn every_total_is_within_its_range(typed in any_notation()) {
        let Ok(list) = typed.parse::<RollList>() else { return Ok(()) };
        for (roll, Odds { bounds, mean, .. }) in list.rolls.iter().zip(list.odds()) {
            prop_assert!((bounds.least - 1e-3..=bounds.most + 1e-3).contains(&mean), "{mean} is outside {bounds:?}");
            for seed in 0..5 {
                let total = roll.expression.roll(&mut Chance::seeded(seed)).total().unwrap() as f64;
                prop_assert!((bounds.least..=bounds.most).contains(&total), "{total} is outside {bounds:?}");
            }
        }
    }
}
