use proptest::prelude::*;

use super::*;
use crate::dice::tests::seeded;

#[test]
fn notation_is_read_in_any_case_and_spacing() {
    for (typed, canonical) in [
        ("d20", "1d20"),
        (" 2 D 6 + 3 ", "2d6+3"),
        ("4d6 KH 3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("4d6 dl", "4d6dl1"),
        ("4d6kh3!", "4d6!kh3"),
        ("d%", "1d100"),
        ("+d8 − d4 + -1", "1d8-1d4+-1"),
        ("(2d6 + 3) x 2", "(2d6+3)*2"),
    ] {
        assert_eq!(typed.parse::<Expression>().unwrap().to_string(), canonical);
    }
}

#[test]
fn totals_follow_the_dice() {
    for (typed, faces, total) in [
        ("2d6+3", &[4, 2][..], 9),
        ("4d6kh3", &[3, 1, 6, 1], 10),
        ("2d20kl1", &[17, 4], 4),
        ("4d6dl1", &[3, 2, 6, 5], 14),
        ("3d6dh1", &[3, 6, 5], 8),
        ("2d6!", &[6, 6, 2, 3], 17),
        ("2d6!kh2", &[6, 1, 4], 10),
        ("d4-d8-1", &[1, 5], -5),
        ("-d4+2*3", &[1], 5),
        ("(d4+2)*3", &[1], 9),
    ] {
        let draws: Vec<u32> = faces.iter().map(|face| face - 1).collect();
        let chance = &mut Chance::replay(&draws);
        assert_eq!(typed.parse::<Expression>().unwrap().roll(chance).total(), Ok(total), "{typed}");
        assert_eq!(chance.take_draws(), draws, "{typed}");
    }
}

#[test]
fn each_limit_has_its_refusal() {
    let nested = |depth| format!("{}d6{}", "(".repeat(depth), ")".repeat(depth));
    for (typed, error) in [
        ("d0", Error::Sides),
        ("d1000001", Error::Sides),
        ("d1!", Error::EndlessExplosion),
        ("0d6", Error::DiceCount),
        ("20", Error::NoDice),
        ("1000000000d6", Error::DiceCount),
        ("99999999999999999999d6", Error::DiceCount),
        ("600d6+401d6", Error::DiceCount),
        ("d6+1000001", Error::Number),
        ("4d6kh5", Error::Selection(4)),
        ("4d6kh0", Error::Selection(4)),
        ("4d6dl4", Error::Selection(4)),
        (&nested(DEEPEST + 1), Error::Depth),
        (&nested(100_000), Error::Depth),
        (&["d6"; 23].join("+"), Error::Length),
        (&["d6"; 100_000].join("+"), Error::Length),
    ] {
        assert_eq!(typed.parse::<Expression>(), Err(error), "{typed:.20}");
    }
    for typed in ["1000d1000000", "d1", &nested(DEEPEST), &["d6"; 22].join("+")] {
        assert!(typed.parse::<Expression>().is_ok(), "{typed}");
    }
    let huge: Expression = "d6*1000000*1000000*1000000*1000000".parse().unwrap();
    assert_eq!(huge.roll(&mut Chance::seeded(0)).total(), Err(Error::Total));
}

#[test]
fn a_missing_sign_is_not_guessed_at() {
    for (typed, found) in [("2d6 3", "\"3\""), ("9d6 d8", "\"d8\""), ("2d6+", "nothing more"), ("(d6", "nothing more")]
    {
        let error = typed.parse::<Expression>().unwrap_err().to_string();
        assert!(error.contains(&format!("found {found}.")), "{error}");
    }
}

#[test]
fn explosions_end() {
    let rolled = "d2!".parse::<Expression>().unwrap().roll(&mut Chance::replay(&[1; 500]));
    assert_eq!(rolled.pools()[0].len(), 1 + MOST_EXPLOSIONS);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_reads_back_and_rolls(
        typed in r"(-?\(?[0-9]{0,2}d[0-9%]{1,2}!?([kd][hl]?[0-9]?)?\)?[-+*]){0,3}[1-9]|[0-9dkhl!%()+* é-]{0,12}|\PC{0,20}",
    ) {
        if let Ok(expression) = typed.parse::<Expression>() {
            prop_assert_eq!(&expression.to_string().parse::<Expression>()?, &expression);
            prop_assert!(expression.roll(&mut Chance::seeded(0)).total().is_ok());
        }
    }
}
