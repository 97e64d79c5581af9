//! The computer at the royale: it knows the answer, and taps a wrong one as often as its level says.

use super::rules::Royale;
use super::screen::name;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::arithmetic::error_percent;
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, Seat, View};
use crate::say;
use crate::search::Budget;

const PLAYERS_REVIEWED: usize = 12;

impl Opponent for Royale {
    fn choose(&self, level: Level, _budget: &Budget, chance: &mut Chance) -> Option<Decision<i64>> {
        let (mut choices, errs) = (self.moves(), chance.percent(error_percent(level)));
        choices.retain(|&choice| self.round.is_right(Some(choice)) != errs);
        chance.pick(&choices).map(|&mv| Decision { mv, proven: None })
    }

    fn hint(&self, _budget: &Budget) -> Option<Hint<i64>> {
        None
    }

    fn stands_better(&self, seat: Seat, _budget: &Budget) -> bool {
        self.players.get(seat).map(|player| player.lives) > self.players.get(seat ^ 1).map(|player| player.lives)
    }

    fn remarks(plies: &[Ply<Self>], view: &View) -> Vec<Text> {
        let Some(last) = plies.last() else { return Vec::new() };
        let (players, seats) = (&last.after.players, last.after.ranking());
        let tally = |seat: Seat| {
            say!(
                "math-review-tally",
                name = name(view, seat),
                right = players[seat].right,
                asked = players[seat].rounds
            )
        };
        seats.into_iter().take(PLAYERS_REVIEWED).map(tally).collect()
    }
}
