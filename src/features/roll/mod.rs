//! `/roll`: dice in the notation of tabletop games. It stores nothing.

mod handlers;
mod screen;

use crate::host::{About, Feature, Topic};
use crate::store::PersonalData;

/// The command, the server's switch and the first word of its control.
const NAME: &str = "roll";

const HELP: &[&str] = &[
    "/roll takes the notation of tabletop games, in any case or spacing. With nothing, it rolls 1d6.",
    "d20 is one twenty-sided die, and d% one of a hundred. 2d6+3 adds up. 4d6kh3 keeps the highest three, and 2d20kl1 the lowest one; dh and dl drop instead. 3d6! rolls another die for each six. Join terms with +, - and *, and group them in brackets.",
    "One roll has at most 1,000 dice, of at most 1,000,000 sides. Add private:true to keep it to yourself.",
];

pub struct Roll;

impl Feature for Roll {
    fn about(&self) -> About {
        About { saves_names: false, topics: vec![Topic::new(NAME, "Rolling dice", HELP)], ..About::new(NAME) }
    }

    fn personal_data(&self) -> &'static [PersonalData] {
        &[]
    }
}
