use proptest::prelude::*;

use super::rolling::MOST_EXPLOSIONS;
use super::*;
use crate::chance::Chance;
use crate::chat::{Language, english, spellings};
use crate::dice::tests::seeded;
use crate::key;

pub fn expression(typed: &str) -> Expression {
    typed.parse::<RollList>().unwrap_or_else(|why| panic!("{typed}: {why:?}")).rolls.remove(0).expression
}

/// Mostly rolls that can be read, with every form in them.
pub fn any_notation() -> impl Strategy<Value = String> {
    let modifier = r" ?(!|!!|!o|![2-4]|!>=4|e4|ro?[1-3]|r<=2|k[hl]?[12]|d[hl]1|k>2|mi[n]?[23]|max[34])";
    let pool = format!(r"[2-6]?d(4|6|20|%|F)({modifier}){{0,2}}(>=[3-5](f1)?)?");
    let term = format!(r"-?({pool}|{pool}|\({pool}[-+][1-9]\)|\{{{pool},({pool}|100)\}}k[hl]1)(\[\PC{{1,4}}\])?");
    let roll = format!(r"([2-4][x#] ?)?{term}( ?[-+*/x] ?({term}|[1-9])){{0,2}}(>9)?( [#!]? ?\PC{{1,12}})?");
    proptest::string::string_regex(&format!("{roll}(;{roll})?")).unwrap()
}

/// The canonical form with its labels, or the reason for refusing it.
fn read(typed: &str) -> String {
    typed.parse::<RollList>().map_or_else(english, |list| list.written(UserText::LIMIT))
}

fn check_read(cases: &[(&str, &str)]) {
    for (typed, canonical) in cases {
        assert_eq!(read(typed), *canonical, "{typed}");
        assert_eq!(read(canonical), *canonical);
    }
}

#[test]
fn notation_is_read_in_any_case_and_spacing() {
    check_read(&[
        ("d20", "1d20"),
        (" 2 D 6 + 3 ", "2d6+3"),
        ("4d6 KH 3", "4d6kh3"),
        ("4 d 6 k l 3", "4d6kl3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("4d6 dl", "4d6dl1"),
        ("3d6 !", "3d6!"),
        ("3d6 ! kh2 + 1", "3d6!kh2+1"),
        ("3d6 ! x2", "3d6!*2"),
        ("2d6 × -d4", "2d6*-1d4"),
        ("2d6 k lx2", "2d6kl1*2"),
        ("d%", "1d100"),
        ("+d8 − d4 + -1", "1d8-1d4+-1"),
        ("(2d6 + 3) x 2", "(2d6+3)*2"),
        ("２ｄ６＋３", "2d6+3"),
        ("2W6 ÷ 2", "2d6/2"),
        ("`/r 4df // 2`", "4dF/2"),
        ("6d10 ≥ 7", "6d10>=7"),
    ]);
}

#[test]
fn modifiers_keep_their_order_in_each_dialect() {
    check_read(&[
        ("2d6k1!", "2d6kh1!"),
        ("2d6!k1", "2d6!kh1"),
        ("4d6d1", "4d6dl1"),
        ("4d6 d1", "4d6dl1"),
        ("4d6pl1", "4d6dl1"),
        ("4d6p1", "4d6d=1"),
        ("4d6k>3", "4d6k>3"),
        ("4d6rr1kh3", "4d6r1kh3"),
        ("2d6 ro < 3", "2d6ro<3"),
        ("2d6r", "2d6r1"),
        ("4dFr", "4dFr=-1"),
        ("4d6 ir2", "4d6r<=2"),
        ("3d6e6", "3d6!"),
        ("3d6!5!6", "3d6!5!6"),
        ("3d6!>=5", "3d6!>=5"),
        ("8d6mi2ma5", "8d6min2max5"),
        ("2d6 min 2 max 5", "2d6min2max5"),
        ("4d10 t8 ie10", "4d10!10>=8"),
        ("4d10! >= 8", "4d10!10>=8"),
        ("4d10 f1 t8", "4d10>=8f1"),
        ("(d8!, d6!)kh", "{1d8!, 1d6!}kh1"),
        ("d20+5 >= 15", "(1d20+5)>=15"),
    ]);
}

#[test]
fn only_a_leading_count_repeats() {
    check_read(&[
        ("6x4d6dl1", "6x4d6dl1"),
        ("2 × d8+1", "2x1d8+1"),
        ("6 4d6", "6x4d6"),
        ("3#5+d20", "3#5+1d20"),
        ("2x(d6+1)", "2x(1d6+1)"),
        ("2d6x10", "2d6*10"),
        ("6*4d6", "6*4d6"),
        ("1+2xd6", "1+2*1d6"),
        ("d6 ; 2x d8;", "1d6;2x1d8"),
        ("d20+5, 2d6", "1d20+5;2d6"),
    ]);
}

#[test]
fn advantage_goes_to_the_d20() {
    check_read(&[
        ("d20 dis", "2d20kl1"),
        ("d20adv+5", "2d20kh1+5"),
        ("ADV d20", "2d20kh1"),
        ("d4+d20-1 disadvantage", "1d4+2d20kl1-1"),
        ("d20ro1 adv stealth", "2d20ro1kh1 #stealth"),
        ("2x d8! adv; d6", "2x2d8kh1!;1d6"),
    ]);
}

#[test]
fn every_languages_words_for_advantage_work_wherever_the_english_do() {
    let places = "d20 _|d20_+5|_ d20|2x _ d20|d20+5 _ stealth|d20ro1_|d20 r _|d20! _|d20 ! _|d6, _ d20|d6 # hit; _ d20|\
        d20 stealth _|d20 _x|2d6 _|d20 _ _";
    let reading = |typed: String| typed.parse::<RollList>().map(|list| (list.written(0), list.notes));
    for (key, short) in [(key!("advantage-word-advantage"), "adv"), (key!("advantage-word-disadvantage"), "dis")] {
        for word in Language::all().flat_map(|language| spellings(key, language)) {
            for place in places.split('|') {
                assert_eq!(reading(place.replace('_', &word)), reading(place.replace('_', short)), "{word} in {place}");
            }
        }
    }
    check_read(&[
        ("d20+5 ventaja", "2d20kh1+5"),
        ("d20 desvantagem", "2d20kl1"),
        ("1W20 VORTEIL Schleichen", "2d20kh1 #Schleichen"),
        ("d20 DÉSAVANTAGE", "2d20kl1"),
        ("d20 desavantage", "2d20kl1"),
        ("d20 de\u{301}savantage", "2d20kl1"),
        ("d20 avantageux", "1d20 #avantageux"),
    ]);
}

#[test]
fn a_label_is_never_taken_for_a_modifier() {
    let labels = "knowledge check|kill|reflex|rope|dex save|damage|disarm|adventure|max damage|mind blast|fire|\
        e dano|k for kill|x-ray|DC15|vs AC 15|half-elf|level-3 spell|(stealth)|力|🔥|<:axe:123>|hit; then run|\
        plate|the troll|wisdom|ire|okay!";
    for label in labels.split('|') {
        for roll in ["2d20", "2d20+5", "2d20kh1", "2d20!", "{2d20, 1d6}"] {
            assert_eq!(read(&format!("{roll} {label}")), format!("{roll} #{}", label.replace(';', ",")));
        }
    }
    check_read(&[
        ("2d6+1 # 2 hits, +1 each", "2d6+1 #2 hits, +1 each"),
        ("2d6#kh1", "2d6 #kh1"),
        ("2d6 ! sneak attack", "2d6 #sneak attack"),
        ("2d6 !kill", "2d6 #kill"),
        ("2d6 ! k9 unit", "2d6 #k9 unit"),
        ("d20 ! adv", "1d20 #adv"),
        ("2d6! sneak attack", "2d6! #sneak attack"),
        ("3d4 [cold] + 1d6 [r1; +2]", "3d4[cold]+1d6[r1; +2]"),
        ("2d6 fire + 1d4 cold iron", "2d6[fire]+1d4[cold iron]"),
        ("d20+5 to hit; 2d6 # damage", "1d20+5 #to hit;2d6 #damage"),
        ("4d6 kh 3 strength", "4d6kh3 #strength"),
        ("d20: stealth", "1d20 #stealth"),
    ]);
}

#[test]
fn what_means_something_else_elsewhere_has_a_note() {
    for (typed, canonical, note) in [
        ("+d20", "1d20", Note::Sign),
        ("-d20", "-1d20", Note::Sign),
        ("4 d20+2", "4d20+2", Note::SpacedCount(4)),
        ("d66", "1d66", Note::D66),
        ("2x3+d6", "2*3+1d6", Note::Multiplied),
        ("4d6 r2", "4d6r2", Note::RerollOf(2)),
        ("3d6 e6", "3d6!", Note::ExplodesAgain),
        ("5d10>7", "5d10>7", Note::Strict(7)),
        ("2d6>=7", "2d6>=7", Note::EachDieCompared),
        ("2d6+1>=7", "(2d6+1)>=7", Note::TotalCompared),
        ("d20 stealth adv", "1d20", Note::AdvantageInLabel),
        ("d20 to hit 2d6 damage", "1d20", Note::DiceInLabel),
    ] {
        let list: RollList = typed.parse().unwrap();
        assert_eq!((list.written(0), list.notes), (canonical.to_owned(), vec![note]), "{typed}");
    }
    for typed in ["4d20+2", "d20 evade", "2d20 e dano", "6d10>=7", "d20 # 2d6 adv"] {
        assert_eq!(typed.parse::<RollList>().unwrap().notes, [], "{typed}");
    }
}

#[test]
fn what_is_unclear_is_not_guessed_at() {
    for (typed, reason) in [
        ("2d6 3", "found \"3\""),
        ("2d6+", "found nothing more"),
        ("2d", "the number of sides"),
        ("(d6", "a closing bracket"),
        ("d6[fire", "a closing bracket"),
        ("d20+str", "found \"str\""),
        ("9d6 d8", "\"d8\" needs a +"),
        ("4d6 km2", "no modifier \"km2\""),
        ("3d6!p", "no modifier \"!p\""),
        ("d20 != 5", "found \"!= 5\""),
        ("2d6fire", "no modifier \"fire\""),
        ("(4d6)kh3", "no modifier \"kh3\""),
        ("2d6 max 2 targets", "\"max 2\" could be a modifier"),
        ("1d8 longsword +1", "\"+1\" could belong to the roll"),
        ("d20+d4>=15", "the total or the last dice"),
        ("2d6 adv", "adv or dis goes once with one die"),
        ("d20 adv dis", "adv or dis goes once with one die"),
        ("d6*1.5", "whole"),
        ("d1.000", "whole"),
        ("(d6*1,000)", "whole"),
        ("d6*1,5", "whole"),
        ("d6r<1", "no face of a d6 is <1"),
        ("6d10>7<9", "one target"),
        ("6d10f1", "give a target"),
    ] {
        assert!(read(typed).contains(reason), "{typed}: {}", read(typed));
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
        ("2d6!kh1", &[6, 1, 4], 6),
        ("2d6kh1!", &[6, 1, 4], 10),
        ("2d6!!kl1", &[6, 5, 1], 5),
        ("d6!o", &[6, 6], 12),
        ("d6ro1", &[1, 1], 1),
        ("4d10>7f1", &[7, 8, 1, 10], 1),
        ("4dF", &[1, 1, 2, 3], -1),
        ("d4-d8-1", &[1, 5], -5),
        ("-d4+2*3", &[1], 5),
        ("(d4+2)*3", &[1], 9),
        ("d8/2*2", &[7], 6),
        ("(d4-8)/2", &[1], -4),
        ("d8/-2", &[7], -4),
        ("{d8,d6,3}dl1", &[2, 5], 8),
    ] {
        let draws: Vec<u32> = faces.iter().map(|face| face - 1).collect();
        let chance = &mut Chance::replay(&draws);
        assert_eq!(expression(typed).roll(chance).total(), Ok(total), "{typed}");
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
        ("d6!!>=1", Error::EndlessExplosion),
        ("d2!1!2", Error::EndlessExplosion),
        ("d100!>4", Error::EndlessExplosion),
        ("d6r<=6", Error::EndlessReroll),
        ("d6r<4r>3", Error::EndlessReroll),
        ("d6!r1!", Error::SecondExplosion),
        ("4dF!", Error::ExplodingFudge),
        ("0d6", Error::DiceCount),
        ("20", Error::NoDice),
        ("d6;20", Error::NoDice),
        ("1000000000d6", Error::DiceCount),
        ("99999999999999999999d6", Error::DiceCount),
        ("600d6+401d6", Error::DiceCount),
        ("600d6;401d6", Error::DiceCount),
        ("2x501d6", Error::DiceCount),
        ("0xd6", Error::Totals),
        ("31xd6", Error::Totals),
        ("30xd6;d6", Error::Totals),
        ("d6+1000001", Error::Number),
        ("d6min1000001", Error::Number),
        ("4d6kh5", Error::Selection(4)),
        ("4d6kh0", Error::Selection(4)),
        ("4d6dl4", Error::Selection(4)),
        ("4d6kh2dl2", Error::Selection(2)),
        ("{d6,d8}kh3", Error::Selection(2)),
        ("d6/0", Error::DivisionByZero),
        ("d6/(d4-1)", Error::DivisionByZero),
        (&nested(DEEPEST + 1), Error::Depth),
        (&nested(99), Error::Depth),
        (&["d6"; 23].join("+"), Error::Length),
        (&["d6"; 100_000].join("+"), Error::TypedLength),
        (&format!("d6 {}", "a".repeat(129)), Error::LabelLength),
    ] {
        assert_eq!(typed.parse::<RollList>(), Err(error), "{typed:.20}");
    }
    for typed in ["1000d1000000", "d1", "d20!>1", "d6ro<=6", "30x33d6", &nested(DEEPEST), &["d6"; 22].join("+")] {
        assert!(typed.parse::<RollList>().is_ok(), "{typed}");
    }
    let huge = expression("d6*1000000*1000000*1000000*1000000");
    assert_eq!(huge.roll(&mut Chance::seeded(0)).total(), Err(Error::Total));
}

#[test]
fn explosions_and_rerolls_end() {
    let rolled = expression("d2!").roll(&mut Chance::replay(&[1; 5000]));
    assert_eq!(rolled.pools()[0].dice.len(), 1 + MOST_EXPLOSIONS);
    let chance = &mut Chance::seeded(0);
    assert_eq!(expression("1000d1000000r<1000000").roll(chance).total(), Ok(1_000_000_000));
    assert!(chance.take_draws().len() <= 2000);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn whatever_is_read_reads_back_and_rolls(typed in prop_oneof![
        any_notation(),
        r"[0-9]?d[0-9%F]([0-9dkhlrpoetfx!%(){}<>=,;#+*/ é\[\]-]|min|adv|d6){0,10}",
        r"\PC{0,20}",
    ]) {
        if let Ok(list) = typed.parse::<RollList>() {
            let written = list.written(0);
            prop_assert_eq!(read(&written), written);
            prop_assert!(list.odds().iter().all(|odds| odds.bounds.least <= odds.bounds.most && odds.mean.is_finite()));
            prop_assert!(list.rolls.iter().all(|roll| roll.expression.roll(&mut Chance::seeded(0)).total().is_ok()));
        }
    }
}
