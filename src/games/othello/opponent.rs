//! The computer at Othello: a search in the middle game, and the solver at the end.

use super::bitboard::{Bitboard, CORNERS, count, each};
use super::endgame::{Solver, WIDEST_MARGIN};
use super::evaluation::DISC;
use super::faults::fault;
use super::rules::{Othello, Place};
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::coach::{self, Assessment};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Seat, View};
use crate::search::{Budget, DRAW, Found, Node, Proof, Score, Skill, search_among};
use crate::{say, text};

const CLEAR_LEAD: Score = 10 * DISC;
/// With more empty squares than this, the best move is unclear enough to vary it.
const OPENING_EMPTIES: i32 = 54;
/// The most empty squares that the solver can finish in a millisecond.
const SOLVED_IN_A_MILLISECOND: i32 = 13;

impl Opponent for Othello {
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<Place>> {
        let position = self.bitboard();
        let skill = match level {
            Level::Easy => return greedy_move(position, chance).map(|mv| Decision { mv, proven: None }),
            Level::Medium => Skill { depth: 2, noise: 1500 },
            Level::Hard => Skill { depth: 4, noise: 150 },
            Level::Expert if count(position.empty()) > OPENING_EMPTIES => Skill { depth: 8, noise: 100 },
            Level::Expert => {
                // An only move needs no choosing, but a short search may still prove the result.
                let budget = budget.share(if count(position.legal()) == 1 { 0.02 } else { 1.0 });
                return think(position, self.moves(), Proof::is_exact, &budget, chance).map(Decision::from);
            }
        };
        estimate(position, &self.moves(), skill, budget, chance).map(Decision::from)
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Place>> {
        let position = self.bitboard();
        let found = think(position, self.moves(), Proof::is_exact, budget, &mut Chance::seeded(0))?;
        Some(Hint { mv: found.mv, reason: text![describe_move(position, found.mv), " ", outlook(&found)] })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        let found = think(self.bitboard(), self.moves(), Proof::is_decided, budget, &mut Chance::seeded(0));
        coach::favours(self, seat, CLEAR_LEAD, found)
    }

    fn assess(&self, among: &[Place], budget: &Budget) -> Option<Assessment<Place>> {
        let position = self.bitboard();
        let found = think(position, among.to_vec(), Proof::is_decided, budget, &mut Chance::seeded(0))?;
        // The more squares are empty, the more of a lead can still be lost.
        let lead_for_odds = DISC as f32 * (3.0 + count(position.empty()) as f32 / 5.0);
        Some(Assessment::of(found, lead_for_odds))
    }

    fn explain(&self, mistake: &Mistake<Place>, view: &View, _budget: &Budget) -> Option<Explanation> {
        let position = self.bitboard();
        let fault = fault(position, mistake, view.name(self.turn.other().seat()));
        Some(Explanation { fault, merit: Some(describe_move(position, mistake.better)) })
    }
}

/// Plays as a beginner does: it takes many discs or a corner, and ignores the reply.
fn greedy_move(position: Bitboard, chance: &mut Chance) -> Option<Place> {
    let appeal =
        |&square: &u8| count(position.flips(square)) + 3 * count(1 << square & CORNERS) + chance.below(4) as i32;
    each(position.legal()).max_by_key(appeal).map(Place)
}

fn estimate(
    position: Bitboard,
    moves: &[Place],
    skill: Skill,
    budget: &Budget,
    chance: &mut Chance,
) -> Option<Found<Place>> {
    let found = search_among(&position, moves.iter().copied().map(Some).collect(), &[], skill, budget, chance)?;
    found.mv.map(|place| found.map(|_| place))
}

/// Solves until the proof `is_enough`, if the end is near enough to try; otherwise estimates.
fn think(
    position: Bitboard,
    mut moves: Vec<Place>,
    is_enough: fn(&Proof<Place>) -> bool,
    budget: &Budget,
    chance: &mut Chance,
) -> Option<Found<Place>> {
    // Each further empty square at least doubles the length of a proof.
    let within_reach = SOLVED_IN_A_MILLISECOND + budget.left().as_millis().max(1).ilog2() as i32;
    let spare = within_reach - count(position.empty());
    if spare < 0 {
        return estimate(position, &moves, Skill::BEST, budget, chance);
    }
    // The guess is the first move to try, and deserves more care where the proof may not finish.
    let (depth, share) = if spare < 3 { (Skill::BEST.depth, 0.15) } else { (count(position.empty()) as u8 / 2, 0.05) };
    let guess = estimate(position, &moves, Skill { depth: depth.max(2), noise: 0 }, &budget.share(share), chance)?;
    let mut solver = Solver::default();
    moves.sort_by_cached_key(|&place| (place != guess.mv, position.place(place.0).evaluate()));
    let mut proof = Proof::new(moves, -WIDEST_MARGIN..=WIDEST_MARGIN, DRAW);
    proof.narrow_until(is_enough, |place, target| solver.probe(position.place(place.0), target, budget));
    Some(proof.improve(guess))
}

fn describe_move(position: Bitboard, Place(square): Place) -> Text {
    let after = position.place(square);
    let (replies, secured) = (after.legal(), count(after.pass().stable()) - count(position.stable()));
    let others = || each(position.legal()).filter(|&other| other != square).map(|other| position.place(other).legal());
    match count(replies) {
        _ if after.is_over() => say!("othello-hint-ends-game"),
        _ if others().next().is_none() => say!("othello-hint-only-move"),
        _ if 1 << square & CORNERS != 0 => say!("othello-hint-corner"),
        0 => say!("othello-hint-no-reply"),
        _ if replies & CORNERS == 0 && position.pass().legal() & CORNERS != 0 => say!("othello-hint-denies-corner"),
        _ if secured > 1 => say!("othello-hint-secures", secured),
        few if others().all(|other| count(other) > few) => say!("othello-hint-fewest-replies", replies = few),
        _ if replies & CORNERS == 0 && others().any(|other| other & CORNERS != 0) => {
            say!("othello-hint-gives-no-corner")
        }
        _ if count(position.flips(square)) <= 2 => say!("othello-hint-flips-few"),
        _ => say!("othello-hint-quiet"),
    }
}

fn outlook(found: &Found<Place>) -> Text {
    match (found.is_proven, found.score, found.score / DISC) {
        (true, 1.., _) => say!("othello-outlook-win"),
        (true, DRAW, _) => say!("coach-proven-draw"),
        (true, ..) => say!("othello-outlook-loss"),
        (false, _, -2..=2) => say!("coach-looks-even"),
        (false, _, 30..) => say!("othello-outlook-far-ahead"),
        (false, _, ..=-30) => say!("othello-outlook-far-behind"),
        (false, _, lead @ 1..) => say!("othello-outlook-ahead", discs = lead),
        (false, _, lead) => say!("othello-outlook-behind", discs = -lead),
    }
}
