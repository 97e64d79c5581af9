//! Connect 4 puzzles: a forced win in which any other move, at each turn, does not win at all.

use std::ops::RangeInclusive;

use connect_four_ai::Position;

use super::evaluation::passed;
use super::rules::{Column, Connect4};
use super::solver::{Solver, quickest_win};
use crate::chat::Text;
use crate::games::Level;
use crate::games::puzzle::{Goal, HasPuzzles, thousands_of_nodes};
use crate::say;
use crate::search::{Budget, Node, Score};

/// Earlier positions take too long to solve, and come up again and again.
const FEWEST_DISCS: usize = 13;
const FEWEST_CHOICES: u32 = 5;

impl HasPuzzles for Connect4 {
    const LAST_PLY: usize = 27;

    fn puzzle_here(&self, level: Level) -> Option<(Goal, Vec<Column>)> {
        let position = self.position().filter(|position| position.get_moves() >= FEWEST_DISCS)?;
        if position.can_win_next() || position.possible_non_losing_moves().count_ones() < FEWEST_CHOICES {
            return None;
        }
        let mut prover = Prover { solver: Solver::default(), budget: thousands_of_nodes(600) };
        let lengths = lengths(level);
        let moves = (2..=*lengths.end()).find(|&moves| prover.wins_within(&position, moves) != Some(false))?;
        let line = lengths.contains(&moves).then(|| prover.only_line(&position, moves))??;
        Some((Goal::Win { moves }, line))
    }

    fn word_goal(goal: Goal) -> Text {
        say!("connect4-goal", moves = goal.moves())
    }
}

fn lengths(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 2..=3,
        Level::Medium => 4..=4,
        Level::Hard => 5..=5,
        Level::Expert => 6..=7,
    }
}

/// Methods give `None` when the budget runs out.
struct Prover {
    solver: Solver,
    budget: Budget,
}

impl Prover {
    /// For a position that is won in exactly this many moves.
    fn only_line(&mut self, position: &Position, moves: usize) -> Option<Vec<Column>> {
        if moves == 1 {
            return Some(vec![position.all_moves().into_iter().find(|mv| position.is_winning_move(mv.0.into()))?]);
        }
        let [only] = self.reaching(position, 1)?[..] else { return None };
        let after = Node::play(position, only);
        let mut replies = after.all_moves();
        // Where every reply loses at once, a person would still block.
        replies.sort_by_key(|&reply| (!passed(&after).is_winning_move(reply.0.into()), -after.priority(reply)));
        replies.into_iter().find_map(|reply| {
            let next = Node::play(&after, reply);
            let is_longest = moves == 2 || !self.wins_within(&next, moves - 2)?;
            Some([vec![only, reply], is_longest.then(|| self.only_line(&next, moves - 1))??].concat())
        })
    }

    fn wins_within(&mut self, position: &Position, moves: usize) -> Option<bool> {
        let target = (quickest_win(position) + 1 - moves as Score).max(1);
        Some(!self.reaching(position, target)?.is_empty())
    }

    fn reaching(&mut self, position: &Position, target: Score) -> Option<Vec<Column>> {
        let mut found = Vec::new();
        for mv in position.all_moves() {
            found.extend((self.solver.probe(position, mv.0.into(), target, &self.budget)? >= target).then_some(mv));
        }
        Some(found)
    }
}
