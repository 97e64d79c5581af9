//! The computer at Connect 4: it looks one move ahead.

use super::rules::{Column, Connect4};
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, View};
use crate::search::Budget;

impl Opponent for Connect4 {
    fn choose(&self, _level: Level, _budget: &Budget, chance: &mut Chance) -> Option<Decision<Column>> {
        let moves = self.moves();
        let wins =
            |mv: &&Column| self.play(mv, &mut Chance::replay(&[])).is_ok_and(|game| !game.winning_line().is_empty());
        let mv = *moves.iter().find(wins).or_else(|| chance.pick(&moves))?;
        Some(Decision { mv, proven: None })
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Column>> {
        let mv = self.choose(Level::Expert, budget, &mut Chance::seeded(0))?.mv;
        Some(Hint { mv, reason: "It is a legal move.".to_owned() })
    }

    fn review(plies: &[Ply<Self>], _view: &View, _budget: &Budget) -> Vec<Text> {
        vec![format!("The game took {} moves.", plies.len()).into()]
    }
}
