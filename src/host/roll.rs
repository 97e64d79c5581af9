//! `/roll`.

use super::desk::{Desk, Result};
use crate::chat::{ControlId, Reply, Request};
use crate::dice::roll;

pub const PREFIX: &str = "roll";

pub const HELP: &[&str] = &[
    "/roll takes the notation of tabletop games, in any case or spacing. With nothing, it rolls 1d6.",
    "d20 is one twenty-sided die, and d% one of a hundred. 2d6+3 adds up. 4d6kh3 keeps the highest three, and 2d20kl1 the lowest one; dh and dl drop instead. 3d6! rolls another die for each six. Join terms with +, - and *, and group them in brackets.",
    "One roll has at most 1,000 dice, of at most 1,000,000 sides. Add private:true to keep it to yourself.",
];

impl Desk {
    /// Rolling again makes a new message, so that nobody can roll over a result.
    pub fn roll(&mut self, request: &Request, notation: Option<&str>, private: bool) -> Result<Reply> {
        let screen = roll::screen(notation, &request.person.name, &mut self.moment.chance)?;
        let screen = screen.map(|notation| ControlId(format!("{PREFIX}:{notation}")));
        Ok(if private { Reply::Private(screen) } else { Reply::Public(screen) })
    }
}
