//! A roll: every die, the total, and a button to roll again.

use crate::chance::Chance;
use crate::chat::{Button, Refusal, Screen, Text, Tile, UserText, bold, code, grouped, struck};
use crate::dice::notation::{Die, Expression, Operator};
use crate::text;

/// As many of the widest dice as surely fit in one message.
const DICE_SHOWN: usize = 200;

/// The button's action is notation to pass back here, at most 90 ASCII characters with no colon.
pub fn screen(notation: Option<&str>, roller: &UserText, chance: &mut Chance) -> Result<Screen<String>, Refusal> {
    let expression: Expression = notation.filter(|typed| !typed.trim().is_empty()).unwrap_or("1d6").parse()?;
    let (canonical, rolled) = (expression.to_string(), expression.roll(chance));
    let pools = rolled.pools();
    let all_fit = pools.iter().map(|dice| dice.len()).sum::<usize>() <= DICE_SHOWN;
    let shown = if all_fit { DICE_SHOWN } else { DICE_SHOWN / pools.len() };
    Ok(Screen::new("")
        .line(text![roller, " rolled ", code(&canonical), " for a total of ", bold(grouped(rolled.total()?))])
        .line(working(&rolled, shown))
        .buttons([Button::new("Roll again", canonical).tile(Tile::new("🎲", ""))]))
}

fn working(rolled: &Expression<Vec<Die>>, shown: usize) -> Text {
    match rolled {
        Expression::Number(number) => (*number).into(),
        Expression::Dice(dice) => {
            let more = (dice.len() > shown).then(|| format!(" and {} more", dice.len() - shown));
            text!["[", Text::join(dice.iter().take(shown).map(die), ", "), more, "]"]
        }
        Expression::Bracketed(inner) => text!["(", working(inner, shown), ")"],
        Expression::Negated(inner) => text!["−", working(inner, shown)],
        Expression::Operation(left, operator, right) => {
            let sign = match operator {
                Operator::Plus => " + ",
                Operator::Minus => " − ",
                Operator::Times => " × ",
            };
            text![working(left, shown), sign, working(right, shown)]
        }
    }
}

fn die(die: &Die) -> Text {
    let face = text![die.value, die.exploded.then_some("!")];
    if die.dropped { struck(face) } else { face }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::ControlId;
    use crate::console::render::Painter;
    use crate::dice::tests::loaded;
    use crate::discord::limits::breaches;
    use crate::games::conformance::longest_names;

    fn shown(notation: Option<&str>, faces: &str) -> String {
        Painter::default().screen(&screen(notation, &UserText::new("Ann"), &mut loaded(faces)).unwrap())
    }

    #[test]
    fn every_die_is_shown_and_dropped_ones_are_struck() {
        let expected = "Ann rolled 3d6!kh3+2 for a total of 15\n[6!, 3, ~1~, 4] + 2\n[Roll again]";
        assert_eq!(shown(Some("3D6! k3 + 2"), "6314"), expected);
    }

    #[test]
    fn the_default_is_one_die() {
        assert_eq!(shown(None, "4"), "Ann rolled 1d6 for a total of 4\n[4]\n[Roll again]");
        assert_eq!(shown(Some(" "), "4"), shown(None, "4"));
    }

    #[test]
    fn a_long_result_is_shortened_to_fit() {
        assert!(shown(Some("999d6+d4"), "").contains("1 and 899 more] + [1]"));
        for notation in ["1000d1000000kl1", "200d1000000kl1", "1000d2!kh1", "500d6kh1", &["90d999k"; 9].join("+")] {
            let screen = screen(Some(notation), &longest_names(1)[0], &mut Chance::seeded(0)).unwrap();
            assert_eq!(breaches(&screen.map(|again| ControlId(format!("roll:{again}")))), [""; 0]);
        }
    }
}
