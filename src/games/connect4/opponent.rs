//! The computer at Connect 4: a search of a few plies, or for the expert, the solver.

use std::cmp::Reverse;

use connect_four_ai::Position;

use super::evaluation::{THREAT, passed, threats};
use super::faults::fault;
use super::rules::{Column, Connect4, Disc};
use super::solver::{Solver, in_the_book, quickest_win};
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::coach::{self, Assessment};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Seat, View};
use crate::search::{Budget, DRAW, Found, Node, Proof, Score, Skill, search, search_among};
use crate::{say, text};

/// Estimates say little here, so only a wide one counts.
const CLEAR_LEAD: Score = 4 * THREAT;
/// The part of a result's worth that people can count on when it is further off than the first guess sees.
const DISTANT_RESULT: f32 = 0.24;
/// The lead that multiplies the odds of winning by e. It is wide, so that an estimate counts for less than any result.
const LEAD_FOR_ODDS: f32 = 30.0 * THREAT as f32;
/// The search that gives the solver its first move to try, and stands in if it runs out of time.
const FIRST_GUESS: Skill = Skill { depth: 10, noise: 0 };
/// The share of the budget that goes on the quickest win or the longest defence, once the result is known.
const REFINING_SHARE: f64 = 0.005;
/// The share of the budget for the first guess, and for a forced move, where only the result is in doubt.
const QUICK_SHARE: f64 = 0.03;

impl Opponent for Connect4 {
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<Column>> {
        let position = self.position()?;
        let skill = match level {
            // At one ply it sees its own win but not the other side's.
            Level::Easy => Skill { depth: if chance.percent(30) { 1 } else { 2 }, noise: 90 },
            Level::Medium => Skill { depth: 4, noise: 40 },
            Level::Hard => Skill { depth: 8, noise: 10 },
            Level::Expert => {
                let has_choice = position.possible_non_losing_moves().count_ones() > 1;
                let budget = budget.share(if has_choice { 1.0 } else { QUICK_SHARE });
                return Some(think(&position, position.all_moves(), &budget, chance)?.0.into());
            }
        };
        search(&position, &[], skill, budget, chance).map(Decision::from)
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Column>> {
        let position = self.position()?;
        let (found, moves_to_win) = think(&position, position.all_moves(), budget, &mut Chance::seeded(0))?;
        let purpose = describe_move(&position, found.mv);
        let reason = match (found.is_proven, found.score, moves_to_win) {
            (.., Some(1)) | (false, ..) => purpose,
            (.., Some(moves)) => text![purpose, " ", say!("connect4-outlook-win", moves)],
            (_, DRAW, _) => text![purpose, " ", say!("coach-proven-draw")],
            _ => text![purpose, " ", say!("connect4-outlook-loss")],
        };
        Some(Hint { mv: found.mv, reason })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        let think = |position: Position| think(&position, position.all_moves(), budget, &mut Chance::seeded(0));
        coach::favours(self, seat, CLEAR_LEAD, self.position().and_then(think).map(|(found, _)| found))
    }

    fn assess(&self, among: &[Column], budget: &Budget) -> Option<Assessment<Column>> {
        let (found, _) = think(&self.position()?, among.to_vec(), budget, &mut Chance::seeded(0))?;
        let mut assessment = Assessment::of(found, LEAD_FOR_ODDS);
        // The solver's results have no distance.
        if found.moves_to_end() == Some(0) {
            assessment.worth.value = 50.0 + (assessment.worth.value - 50.0) * DISTANT_RESULT;
        }
        Some(assessment)
    }

    fn explain(&self, mistake: &Mistake<Column>, view: &View, budget: &Budget) -> Option<Explanation> {
        let (position, rival) = (self.position()?, view.name(1 - self.status().turn()?));
        let merit = Some(describe_move(&position, mistake.better));
        Some(Explanation { fault: fault(&position, mistake, rival, budget), merit })
    }
}

impl Connect4 {
    /// None when the game is over.
    pub(super) fn position(&self) -> Option<Position> {
        let mover = Disc::of(self.status().turn()?);
        let symbol = |square| self.grid.get(square).map_or('.', |disc| if disc == mover { 'x' } else { 'o' });
        Position::from_board_string(&self.grid.squares().map(symbol).collect::<String>()).ok()
    }
}

/// The best of these moves, and for a proven win the most moves that it takes.
fn think(
    position: &Position,
    mut moves: Vec<Column>,
    budget: &Budget,
    chance: &mut Chance,
) -> Option<(Found<Column>, Option<Score>)> {
    let guess = search_among(position, moves.clone(), &[], FIRST_GUESS, &budget.share(QUICK_SHARE), chance)?;
    if guess.is_proven {
        return Some((guess, guess.moves_to_end().filter(|_| guess.score > DRAW)));
    }
    let mut solver = Solver::default();
    chance.shuffle(&mut moves);
    moves.sort_by_key(|&mv| (mv != guess.mv, Node::play(position, mv).evaluate(), Reverse(position.priority(mv))));

    let (most, known) = (quickest_win(position), in_the_book(position));
    let mut proof = Proof::new(moves, -most..=known.unwrap_or(most), known.map_or(DRAW, Score::signum));
    proof.narrow_until(Proof::is_decided, |Column(column), target| {
        solver.probe(position, column.into(), target, budget)
    });
    let refining = budget.share(REFINING_SHARE);
    proof.narrow_until(Proof::is_exact, |Column(column), target| {
        solver.probe(position, column.into(), target, &refining)
    });
    Some((proof.improve(guess), (proof.floor() > DRAW).then(|| most - proof.floor() + 1)))
}

fn describe_move(position: &Position, mv: Column) -> Text {
    let (after, column) = (Node::play(position, mv), usize::from(mv.0));
    match position.possible_non_losing_moves().count_ones() {
        _ if position.is_winning_move(column) => say!("connect4-hint-wins"),
        _ if passed(position).is_winning_move(column) => say!("connect4-hint-blocks"),
        _ if after.possible() == 0 => say!("connect4-hint-last-square"),
        0 => say!("connect4-hint-all-lose"),
        _ if after.possible_non_losing_moves() == 0 => say!("connect4-hint-unstoppable"),
        1 if position.possible().count_ones() == 1 => say!("connect4-hint-only-column"),
        1 => say!("connect4-hint-others-lose"),
        _ if passed(&after).can_win_next() => say!("connect4-hint-threatens"),
        _ if threats(&passed(&after)) > threats(position) => say!("connect4-hint-lines-up-three"),
        _ if passed(position).score_move(after.mask ^ position.mask) > after.score_move(0) => {
            say!("connect4-hint-stops-three")
        }
        _ if column == Position::CENTRE => say!("connect4-hint-centre"),
        _ => say!("connect4-hint-quiet"),
    }
}
