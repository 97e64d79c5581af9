//! Othello puzzles: an ending in which any other move, at each turn, does not win.

use super::bitboard::{Bitboard, count, each};
use super::endgame::{Solver, WIDEST_MARGIN};
use super::rules::{Othello, Place};
use crate::chat::Text;
use crate::games::Level;
use crate::games::puzzle::{Goal, HasPuzzles, thousands_of_nodes};
use crate::say;
use crate::search::{Budget, Score};

const FEWEST_CHOICES: i32 = 3;

impl HasPuzzles for Othello {
    const LAST_PLY: usize = 56;

    /// The number of empty squares is odd and nobody passes, so the solver plays the last disc.
    fn puzzle_here(&self, level: Level) -> Option<(Goal, Vec<Place>)> {
        let (position, moves) = (self.bitboard(), 3 + level as usize);
        if count(position.empty()) != 2 * moves as i32 - 1 || count(position.legal()) < FEWEST_CHOICES {
            return None;
        }
        let line = Prover { solver: Solver::default(), budget: thousands_of_nodes(600) }.only_line(position)?;
        let is_greediest =
            each(position.legal()).all(|other| count(position.flips(other)) <= count(position.flips(line[0].0)));
        (!is_greediest).then_some((Goal::Win { moves }, line))
    }

    fn word_goal(goal: Goal) -> Text {
        say!("othello-goal", moves = goal.moves())
    }
}

/// Methods give `None` when the budget runs out.
struct Prover {
    solver: Solver,
    budget: Budget,
}

impl Prover {
    fn only_line(&mut self, position: Bitboard) -> Option<Vec<Place>> {
        let mut winning = Vec::new();
        for square in each(position.legal()) {
            winning.extend((self.solver.probe(position.place(square), 1, &self.budget)? >= 1).then_some(square));
        }
        let [only] = winning[..] else { return None };
        let after = position.place(only);
        if after.empty() == 0 {
            return Some(vec![Place(only)]);
        }
        let with_margin = |reply: u8| Some((self.margin(after.place(reply))?, reply));
        let replies: Vec<(Score, u8)> = each(after.legal()).map(with_margin).collect::<Option<_>>()?;
        let (closest, _) = *replies.iter().max()?;
        let mut best = replies.into_iter().filter(|&(margin, _)| margin == closest);
        best.find_map(|(_, reply)| {
            Some([vec![Place(only), Place(reply)], self.only_line(after.place(reply))?].concat())
        })
    }

    /// For the side that has just moved.
    fn margin(&mut self, position: Bitboard) -> Option<Score> {
        let mut margin = -WIDEST_MARGIN;
        loop {
            match self.solver.probe(position, margin + 1, &self.budget)? {
                bound if bound > margin => margin = bound,
                _ => return Some(margin),
            }
        }
    }
}
