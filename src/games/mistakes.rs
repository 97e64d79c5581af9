//! The review of a game of chance: the choices that cost the most expected points.

use super::{Game, Ply, Seat, View};
use crate::chat::{Text, code, decimal};
use crate::{say, text};

const MISTAKES_SHOWN: usize = 5;
/// Less than this would be shown as 0.0.
const NEGLIGIBLE: f64 = 0.05;

/// A move, measured against the best one.
pub struct Mistake<M> {
    pub better: M,
    /// In expected points.
    pub cost: f64,
}

/// `judge` is given each move that a player made, and the game before it. `describe` is given that
/// game, the player's name and the move, and makes a clause: "Ann in round 3 with 1 1 4 5 6 chose bank".
pub fn review<G: Game>(
    plies: &[Ply<G>],
    view: &View,
    judge: impl Fn(&G, &G::Move) -> Option<Mistake<G::Move>>,
    describe: impl Fn(&G, Text, Text) -> Text,
) -> Vec<Text> {
    let judged = plies.iter().filter_map(|ply| {
        let played = ply.mv.as_ref()?;
        Some((ply, played, judge(&ply.before, played).filter(|mistake| mistake.cost >= NEGLIGIBLE)?))
    });
    let mut mistakes: Vec<_> = judged.collect();
    if mistakes.is_empty() {
        return vec![say!("mistakes-none")];
    }
    mistakes.sort_by(|(.., first), (.., second)| second.cost.total_cmp(&first.cost));
    let total = |seat: Seat| {
        let own = mistakes.iter().filter(|(ply, ..)| ply.seat == seat);
        text![view.name(seat), " ", decimal(own.fold(0.0, |total, (.., mistake)| total + mistake.cost), 1)]
    };
    let mut lines = vec![say!("mistakes-heading")];
    lines.extend(mistakes.iter().take(MISTAKES_SHOWN).map(|(ply, played, Mistake { better, cost })| {
        let [played, better] = [*played, better].map(|mv| code(G::ABOUT.words.shown(&ply.before.notation(mv))));
        let choice = describe(&ply.before, view.name(ply.seat), played);
        say!("mistakes-line", cost = decimal(*cost, 1), choice, better)
    }));
    lines.push(say!("mistakes-totals", totals = Text::join((0..view.names.len()).map(total), ", ")));
    lines
}
