//! Autocomplete for `/roll`: how the text so far is read, with its range and mean.

use crate::chat::{Refusal, Suggestion, grouped};
use crate::dice::notation::{Odds, Roll, RollList};

/// The first is what `/roll` does when nothing is typed.
const EXAMPLES: [&str; 8] = ["d6", "d20", "d20 adv", "d20 dis", "2d6", "d%", "6x4d6dl1", "4dF"];
/// The longest value that Discord takes in a suggestion, in UTF-16 units.
const LONGEST_VALUE: usize = 100;

/// Picking a suggestion replaces the text, so its value is always the whole of what was typed.
pub fn suggestions(typed: &str) -> Vec<Suggestion> {
    let suggestion = |value: &str| Suggestion { label: reading(value).into(), value: value.to_owned() };
    match typed.trim() {
        "" => EXAMPLES.map(suggestion).into(),
        typed if typed.encode_utf16().count() > LONGEST_VALUE => Vec::new(),
        typed => vec![suggestion(typed)],
    }
}

fn reading(typed: &str) -> String {
    match typed.parse::<RollList>() {
        Ok(list) => Vec::from_iter(list.rolls.iter().zip(list.odds()).map(described)).join("; "),
        Err(error) => Refusal::from(error).0.english(),
    }
}

/// A client may send this text in place of the value. The `#` makes it the same roll, with a label.
fn described((roll, odds): (&Roll, Odds)) -> String {
    let end = |end: f64| match end {
        f64::INFINITY => "∞".to_owned(),
        f64::NEG_INFINITY => "-∞".to_owned(),
        _ => grouped(end as i64).english(),
    };
    let label = roll.label.as_ref().map(|label| format!("{} · ", label.shortened(20).unescaped().replace(';', ",")));
    let rolls = (roll.times > 1).then(|| format!("{} rolls of ", roll.times));
    let unit = if roll.expression.counts_successes() { " successes" } else { "" };
    let mean = if odds.is_estimate { format!("about {}", rounded(odds.mean, 1)) } else { rounded(odds.mean, 2) };
    let (least, most) = (end(odds.bounds.least), end(odds.bounds.most));
    let (label, rolls) = (label.unwrap_or_default(), rolls.unwrap_or_default());
    format!("{} # {label}{rolls}{least} to {most}{unit}, mean {mean}", roll.written(0))
}

fn rounded(number: f64, places: i32) -> String {
    let scale = 10_f64.powi(places);
    // Adding zero turns -0 into 0.
    ((number * scale).round() / scale + 0.0).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(suggestions(typed), [Suggestion { label: label.to_owned().into(), value: typed.to_owned() }]);
            let written = |text: &str| text.parse::<RollList>().ok().map(|list| list.written(0));
            assert_eq!(written(label), written(typed));
        }
    }

    #[test]
    fn nothing_typed_gives_examples_and_too_much_gives_none() {
        assert!(suggestions(" ").iter().all(|suggestion| suggestion.label.english().contains("mean")));
        assert_eq!(suggestions("")[0].value, "d6");
        assert_eq!(suggestions(&format!("d20 {}", "a".repeat(97))), []);
    }
}
