//! A roll: how it was read, every die, each total, and a button to roll again.

use super::working::{markup_length, working};
use crate::chance::Chance;
use crate::chat::{Button, Key, Language, Refusal, Screen, Text, Tile, UserText, bold, code, grouped};
use crate::dice::notation::{Expression, Roll, RollList, Rolled};
use crate::{key, say, text};

/// What a message can hold, less a margin for line breaks and small print's marks.
const MESSAGE_LENGTH: usize = 3800;
/// No translation makes a result this many times as long as it is in English.
const MOST_GROWTH: usize = 4;
/// What a control's id can hold after its prefix, in UTF-16 units.
const BUTTON_LENGTH: usize = 95;
const DICE_SHOWN: usize = 200;
const NOTES_SHOWN: usize = 3;

/// One roll of the list, with each of its repeats.
struct Outcome<'a> {
    roll: &'a Roll,
    repeats: Vec<(Expression<Rolled>, i64)>,
}

/// The button's action is notation to pass back here.
pub fn screen(notation: Option<&str>, roller: &UserText, chance: &mut Chance) -> Result<Screen<String>, Refusal> {
    let list: RollList = notation.filter(|typed| !typed.trim().is_empty()).unwrap_or("1d6").parse()?;
    let mut outcomes = Vec::new();
    for roll in &list.rolls {
        let rolled = (0..roll.times).map(|_| roll.expression.roll(chance));
        let repeats = rolled.map(|rolled| rolled.total().map(|total| (rolled, total))).collect::<Result<_, _>>()?;
        outcomes.push(Outcome { roll, repeats });
    }
    let notes = Text::join(list.notes.iter().take(NOTES_SHOWN).copied(), " ");
    let pools = outcomes.iter().flat_map(|outcome| &outcome.repeats).flat_map(|(rolled, _)| rolled.pools());
    let sizes: Vec<usize> = pools.map(|pool| pool.dice.len()).collect();
    let mut shown = if sizes.iter().sum::<usize>() <= DICE_SHOWN { DICE_SHOWN } else { DICE_SHOWN / sizes.len() };
    let lines = loop {
        let lines = lines(&outcomes, roller, shown);
        if shown == 0 || fits(&lines, &notes) {
            break lines;
        }
        shown /= 2;
    };
    let again = Button::new(say!("roll-again"), for_button(&list)).tile(Tile::new("🎲", ""));
    Ok(Screen::new("").lines(lines).small_print(notes).buttons([again]))
}

/// In every language. Only a long result is measured in each, since that loads their words.
fn fits(lines: &[Text], notes: &Text) -> bool {
    let length = |language| lines.iter().chain([notes]).map(|text| markup_length(text, language)).sum::<usize>();
    length(Language::ENGLISH) * MOST_GROWTH <= MESSAGE_LENGTH
        || Language::all().all(|language| length(language) <= MESSAGE_LENGTH)
}

/// With at most `shown` dice of each pool, or with the totals alone for 0.
fn lines(outcomes: &[Outcome], roller: &UserText, shown: usize) -> Vec<Text> {
    let dice = |rolled: &Expression<Rolled>| (shown > 0).then(|| working(rolled, shown));
    let mut lines = Vec::new();
    for outcome in outcomes {
        lines.push(outcome.heading(lines.is_empty().then_some(roller)));
        if let [(rolled, _)] = &outcome.repeats[..] {
            lines.extend(dice(rolled));
            continue;
        }
        for (rolled, total) in &outcome.repeats {
            let total = outcome.amount(*total);
            let line = match dice(rolled) {
                Some(dice) => say!("roll-repeat", dice, total),
                None => say!("roll-repeat-without-dice", total),
            };
            lines.push(text![line, naturals(rolled)]);
        }
    }
    lines
}

impl Outcome<'_> {
    /// Only the first of a list names who rolled it.
    fn heading(&self, roller: Option<&UserText>) -> Text {
        let roll = text![code(self.roll.written(0)), self.roll.label.as_ref().map(|label| text![" (", label, ")"])];
        if let [(rolled, total)] = &self.repeats[..] {
            let total = self.amount(*total);
            let line = match roller {
                Some(name) => say!("roll-first", name, roll, total),
                None => say!("roll-further", roll, total),
            };
            return text![line, naturals(rolled)];
        }
        let sum = self.repeats.iter().try_fold(0, |sum: i64, (_, total)| sum.checked_add(*total));
        match (roller, sum.map(grouped)) {
            (Some(name), Some(sum)) => say!("roll-first-repeated", name, roll, sum),
            (None, Some(sum)) => say!("roll-further-repeated", roll, sum),
            (Some(name), None) => say!("roll-first-repeated-without-sum", name, roll),
            (None, None) => say!("roll-further-repeated-without-sum", roll),
        }
    }

    fn amount(&self, total: i64) -> Text {
        let total = grouped(total);
        if self.roll.expression.counts_successes() { say!("roll-successes", count = total) } else { bold(total) }
    }
}

fn naturals(rolled: &Expression<Rolled>) -> Text {
    let naturals = rolled.naturals();
    let mark = |face: i64, words: Key| naturals.contains(&face).then(|| text![" · ", bold(words)]);
    text![mark(20, key!("roll-natural-20")), mark(1, key!("roll-natural-1"))]
}

/// Labels are cut as far as they must be. The notation alone always fits.
fn for_button(list: &RollList) -> String {
    let mut written = (2..=BUTTON_LENGTH).rev().map(|label_length| list.written(label_length));
    written.find(|it| it.encode_utf16().count() <= BUTTON_LENGTH).unwrap_or_else(|| list.written(0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::ControlId;
    use crate::console::render::Painter;
    use crate::dice::notation::tests::any_notation;
    use crate::dice::tests::seeded;
    use crate::discord::limits::breaches;

    fn shown(notation: &str, faces: &[u32]) -> String {
        let chance = &mut Chance::replay(&Vec::from_iter(faces.iter().map(|face| face - 1)));
        let screen = Painter::default().screen(&screen(Some(notation), &UserText::new("Ann"), chance).unwrap());
        screen.replace("\n[Roll again]", "")
    }

    fn check_fits(notation: &str) -> bool {
        let Ok(screen) = screen(Some(notation), &UserText::new(&"*".repeat(32)), &mut Chance::seeded(0)) else {
            return false;
        };
        let written = |text: &str| text.parse::<RollList>().unwrap().written(0);
        assert_eq!(written(screen.controls()[0].1), written(notation));
        assert_eq!(breaches(&screen.map(|again| ControlId(format!("roll:{again}")))), [""; 0], "{notation}");
        true
    }

    #[test]
    fn every_die_and_total_is_shown() {
        for (typed, faces, expected) in [
            (" ", &[4][..], "Ann rolled 1d6 for a total of 4\n[4]"),
            ("3D6! k3 + 2", &[6, 3, 1, 4], "Ann rolled 3d6!kh3+2 for a total of 15\n[6!, 4, 3, ~1~] + 2"),
            ("2d6ro1mi3/2", &[1, 5, 2], "Ann rolled 2d6ro1min3/2 for a total of 4\n[~1~, 2→3, 5] ÷ 2"),
            ("3d10>=7", &[7, 2, 9], "Ann rolled 3d10>=7 for a total of 2 successes\n[7, 2, 9]"),
            ("d10>=7f1", &[1], "Ann rolled 1d10>=7f1 for a total of -1 successes\n[1]"),
            ("d20+5>=15", &[10], "Ann rolled (1d20+5)>=15 for a total of 1 success\n([10] + 5) = 15"),
            ("{d8,d6}k1", &[2, 5], "Ann rolled {1d8, 1d6}kh1 for a total of 5\n{~[2]~, [5]}"),
            ("d8[cold]+1 bite", &[2], "Ann rolled 1d8+1 (bite) for a total of 3\n[2] cold + 1"),
            ("2x d8+1", &[2, 5], "Ann rolled 2x1d8+1, 9 in all:\n[2] + 1 for a total of 3\n[5] + 1 for a total of 6"),
            ("d8 hit; d4", &[2, 3], "Ann rolled 1d8 (hit) for a total of 2\n[2]\nand 1d4 for a total of 3\n[3]"),
        ] {
            assert_eq!(shown(typed, faces), expected);
        }
    }

    #[test]
    fn a_huge_total_is_exact() {
        let huge = "d9*1000000*1000000*1000000+1";
        assert!(shown(huge, &[9]).contains("for a total of 9,000,000,000,000,000,001\n"));
        assert!(shown(&format!("2x{huge}"), &[9, 9]).starts_with(&format!("Ann rolled 2x1{huge}:\n")));
    }

    #[test]
    fn a_natural_20_or_1_is_marked_only_on_a_d20_that_counts() {
        for (typed, faces, mark) in [
            ("d20+5", &[20][..], Some("Natural 20!")),
            ("d20 dis", &[20, 1], Some("Natural 1!")),
            ("d20!", &[20, 1], Some("Natural 20!")),
            ("d20+5", &[15], None),
            ("d20 adv", &[1, 7], None),
            ("d20ro1", &[1, 7], None),
            ("{d20,d20}kl1", &[20, 7], None),
            ("d100", &[20], None),
        ] {
            let shown = shown(typed, faces);
            assert_eq!(shown.lines().next().unwrap().split_once(" · ").map(|(_, mark)| mark), mark, "{shown}");
        }
    }

    #[test]
    fn a_long_result_is_shortened_to_fit() {
        assert!(shown("999d6+d4", &[]).contains("1 and 899 more] + [1]"));
        let (long_label, emoji) = ("*@".repeat(60), "🎲".repeat(120));
        for notation in [
            "1000d1000000kl1",
            "200d1000000kl1",
            "1000d2!kh1",
            "500d6kh1",
            "1000d20!>1r<20",
            "30x33d1000000min999999kl1",
            "30xd20*1000000*1000000*100000+d20+d20+d20+d20+d20+d20+d20+d20",
            &["90d999k"; 9].join("+"),
            &format!("30x{}", ["d2"; 21].join("+")),
            &format!("30x4d6[{long_label}] # {}", &long_label[..60]),
            &format!("d20 {emoji}"),
        ] {
            assert!(check_fits(notation), "{notation}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_roll_fits_a_message_and_its_button_repeats_it(notation in any_notation()) {
            check_fits(&notation);
        }
    }
}
