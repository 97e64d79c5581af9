//! The review of a game of chance: the choices that cost the most expected points.

use super::{Game, Ply, Seat, View};
use crate::chat::{Text, bold, code};
use crate::text;

const MISTAKES_SHOWN: usize = 5;
/// Less than this would be shown as 0.0.
const NEGLIGIBLE: f64 = 0.05;

/// A move, measured against the best one.
pub struct Mistake<M> {
    /// Follows a name: "in round 3 with 1 1 4 5 6".
    pub situation: Text,
    pub better: M,
    /// In expected points.
    pub cost: f64,
}

/// `judge` is given each move that a player made, and the game before it.
pub fn review<G: Game>(
    plies: &[Ply<G>],
    view: &View,
    judge: impl Fn(&G, &G::Move) -> Option<Mistake<G::Move>>,
) -> Vec<Text> {
    let judged = plies.iter().filter_map(|ply| {
        let played = ply.mv.as_ref()?;
        Some((ply.seat, played, judge(&ply.before, played).filter(|mistake| mistake.cost >= NEGLIGIBLE)?))
    });
    let mut mistakes: Vec<_> = judged.collect();
    if mistakes.is_empty() {
        return vec!["No choice gave up any expected points.".into()];
    }
    mistakes.sort_by(|(.., first), (.., second)| second.cost.total_cmp(&first.cost));
    let total = |seat: Seat| {
        let own = mistakes.iter().filter(|(by, ..)| *by == seat);
        text![view.name(seat), format!(" {:.1}", own.fold(0.0, |total, (.., mistake)| total + mistake.cost))]
    };
    let mut lines = vec!["The choices that cost the most expected points:".into()];
    lines.extend(mistakes.iter().take(MISTAKES_SHOWN).map(|(seat, played, Mistake { situation, better, cost })| {
        let (played, better) = (code(played.to_string()), code(better.to_string()));
        let cost = bold(format!("{cost:.1}"));
        text![cost, ": ", view.name(*seat), " ", situation.clone(), " chose ", played, "; ", better, " was better."]
    }));
    lines.push(text!["Expected points given up in all: ", Text::join((0..view.names.len()).map(total), ", "), "."]);
    lines
}
