//! Checkers puzzles are shots: a piece is given up, and more are won back.

use super::bitboard::{Bitboard, Move};
use super::engine::SearchNode;
use super::rules::Checkers;
use crate::chat::Text;
use crate::games::Level;
use crate::games::puzzle::tactics::{Tactics, solvers_moves};
use crate::games::puzzle::{Goal, HasPuzzles};
use crate::say;
use crate::search::Node;

const TACTICS: Tactics<SearchNode> = Tactics {
    material: |node| node.position.lead(),
    gain: 1,
    winning: 70,
    not_winning: 30,
    most_moves: 6,
    efforts: &[(6, 4), (18, 100)],
};
const FEWEST_PIECES: u32 = 10;
const FEWEST_CHOICES: usize = 4;

impl HasPuzzles for Checkers {
    const LAST_PLY: usize = 60;

    fn puzzle_here(&self, level: Level) -> Option<(Goal, Vec<Move>)> {
        let position = &self.position;
        let is_open = !position.must_capture() && position.moves().len() >= FEWEST_CHOICES;
        if !is_open
            || position.lead() != 0
            || 2 * position.ours().count_ones() < FEWEST_PIECES
            || !has_shot(position, TACTICS.most_moves)
        {
            return None;
        }
        let root = SearchNode::of(self);
        TACTICS.solve(&root, |goal, line| {
            let moves = solvers_moves(&root, line);
            let choices = moves.iter().filter(|(node, _)| node.all_moves().len() > 1).count();
            let own_level = match (moves.len(), choices) {
                (..=2, _) => Level::Easy,
                (3, _) | (_, 1) => Level::Medium,
                (4, 2) => Level::Hard,
                _ => Level::Expert,
            };
            matches!(goal, Goal::Material { .. }) && own_level == level
        })
    }

    fn word_goal(goal: Goal) -> Text {
        say!("checkers-goal", moves = goal.moves())
    }
}

/// Whether the side to move gets ahead by moves that each compel a capture. It is far quicker to ask than the engine.
fn has_shot(position: &Bitboard, moves: usize) -> bool {
    let works = |after: Bitboard| match after.must_capture() {
        true => after.moves().into_iter().all(|reply| has_shot(&after.after(reply), moves - 1)),
        false => after.lead() < 0,
    };
    moves > 0 && position.moves().into_iter().map(|mv| position.after(mv)).any(works)
}
