//! Autocomplete for `/roll`: how the text so far is read, with its range and mean.

use crate::chat::{Language, Refusal, Suggestion, Text, UserText, decimal, grouped};
use crate::dice::notation::{Odds, Roll, RollList};
use crate::{say, text};

/// The first is what `/roll` does when nothing is typed.
const EXAMPLES: [&str; 8] = ["d6", "d20", "d20 adv", "d20 dis", "2d6", "d%", "6x4d6dl1", "4dF"];
/// The longest label or value that Discord takes in a suggestion, in UTF-16 units.
const LONGEST: usize = 100;

/// Picking a suggestion replaces the text, so its value is always the whole of what was typed.
pub fn suggestions(typed: &str, language: Language) -> Vec<Suggestion> {
    let suggestion = |value: &str| Suggestion { label: reading(value, language), value: value.to_owned() };
    match typed.trim() {
        "" => EXAMPLES.map(suggestion).into(),
        typed if fits(typed) => vec![suggestion(typed)],
        _ => Vec::new(),
    }
}

fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= LONGEST
}

fn reading(typed: &str, language: Language) -> Text {
    match typed.parse::<RollList>() {
        Ok(list) => {
            let remarks = list.rolls.iter().zip(list.odds()).map(|(roll, odds)| remark(roll, odds).unstyled(language));
            with_remarks(&list, &Vec::from_iter(remarks)).into()
        }
        Err(error) => Refusal::from(error).0,
    }
}

/// A client may send this text in place of the value, so it is the same rolls with the remarks as their labels.
/// Remarks are cut as far as they must be, and hold no semicolon, which would end a label. The notation alone always fits.
fn with_remarks(list: &RollList, remarks: &[String]) -> String {
    let remarks = Vec::from_iter(remarks.iter().map(|remark| UserText::new(&remark.replace(';', ","))));
    let written = |length: usize| {
        let labelled = |(roll, remark): (&Roll, &UserText)| {
            format!("{} # {}", roll.written(0), remark.shortened(length).unescaped())
        };
        Vec::from_iter(list.rolls.iter().zip(&remarks).map(labelled)).join("; ")
    };
    (2..=LONGEST).rev().map(written).find(|it| fits(it)).unwrap_or_else(|| list.written(0))
}

fn remark(roll: &Roll, odds: Odds) -> Text {
    let end = |end: f64| match end {
        f64::INFINITY => "∞".into(),
        f64::NEG_INFINITY => "-∞".into(),
        _ => grouped(end as i64),
    };
    let (least, most) = (end(odds.bounds.least), end(odds.bounds.most));
    let mean = if odds.is_estimate {
        say!("roll-mean-estimated", number = rounded(odds.mean, 1))
    } else {
        say!("roll-mean", number = rounded(odds.mean, 2))
    };
    let odds = match (roll.times, roll.expression.counts_successes()) {
        (1, false) => say!("roll-odds", least, most, mean),
        (1, true) => say!("roll-odds-successes", least, most, mean),
        (times, false) => say!("roll-odds-repeated", times, least, most, mean),
        (times, true) => say!("roll-odds-repeated-successes", times, least, most, mean),
    };
    text![roll.label.as_ref().map(|label| text![&label.shortened(20), " · "]), odds]
}

/// To at most that many places, with no zeros at the end.
fn rounded(number: f64, places: i32) -> Text {
    let scale = 10_f64.powi(places);
    // Adding zero turns -0 into 0.
    let number = (number * scale).round() / scale + 0.0;
    decimal(number, number.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len() as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notation(typed: &str) -> String {
        typed.parse::<RollList>().unwrap().written(0)
    }

    #[test]
    fn the_reading_the_range_and_the_mean_are_shown() {
        for (typed, label) in [
            ("d20+5 stealth", "1d20+5 # stealth · 6 to 25, mean 15.5"),
            ("6x4d6dl1", "6x4d6dl1 # 6 rolls of 3 to 18, mean 12.24"),
            ("6d10>=7", "6d10>=7 # 0 to 6 successes, mean 2.4"),
            ("d20 adv; 3d6!", "2d20kh1 # 1 to 20, mean 13.83; 3d6! # 3 to ∞, mean 12.6"),
            ("4dF", "4dF # -4 to 4, mean 0"),
            ("2d6!kh1", "2d6!kh1 # 1 to 6, mean about 4.5"),
            ("d0", "A die has from 1 to 1,000,000 sides."),
        ] {
            let [suggestion] = &suggestions(typed, Language::ENGLISH)[..] else { panic!("{typed}") };
            assert_eq!((suggestion.label.english().as_str(), suggestion.value.as_str()), (label, typed));
        }
    }

    #[test]
    fn the_label_is_the_same_roll_in_every_language() {
        let many = ["d6"; 22].join(";");
        let others = ["999d1000000; d6", "d20 a; b", "3#5-d20!", "3x6d10>=7f1; 2d6!kh1; 100d100 fire; 4dF; d8", &many];
        for language in Language::all() {
            for typed in EXAMPLES.into_iter().chain(others) {
                let label = reading(typed, language).unstyled(language);
                assert!(fits(&label), "{label}");
                assert_eq!(notation(&label), notation(typed), "{label}");
            }
        }
    }

    #[test]
    fn no_remark_changes_the_roll() {
        let list: RollList = "d20; 2d6".parse().unwrap();
        for remark in ["1 à 20 ; 10,5", "adv; d4", "+1.000", &"🎲".repeat(200)] {
            assert_eq!(notation(&with_remarks(&list, &[remark.to_owned(), remark.to_owned()])), "1d20;2d6");
        }
    }

    #[test]
    fn nothing_typed_gives_examples_and_too_much_gives_none() {
        let examples = suggestions(" ", Language::ENGLISH);
        assert!(examples.iter().all(|suggestion| suggestion.label.english().contains("mean")));
        assert_eq!(examples[0].value, "d6");
        assert_eq!(suggestions(&format!("d20 {}", "a".repeat(97)), Language::ENGLISH), []);
    }
}
