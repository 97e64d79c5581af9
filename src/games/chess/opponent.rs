//! The computer at chess: its four levels, its hints and its reviews.

use cozy_chess::Board;

use super::engine::evaluate;
use super::faults;
use super::moves::Move;
use super::position::{after, legal_moves, mate_in_one};
use super::reasons::reason;
use super::rules::Chess;
use crate::chance::Chance;
use crate::games::coach::{self, Assessment};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Seat, View};
use crate::search::{Budget, Found, Score, Skill, search, search_among};

const EASY: Skill = Skill { depth: 1, noise: 110 };
const MEDIUM: Skill = Skill { depth: 2, noise: 60 };
const HARD: Skill = Skill { depth: 5, noise: 15 };
/// Enough to vary the expert's openings, and too little to spoil them.
const EXPERT_OPENING: Skill = Skill { noise: 14, ..Skill::BEST };
const OPENING_MOVES: u16 = 5;
/// How often, in a hundred moves, the easy level forgets that there will be a reply.
const CARELESS_PERCENT: u32 = 30;
/// What counts as winning, in hundredths of a pawn.
const CLEAR_LEAD: Score = 200;
/// The lead that multiplies the odds of winning by e. It is 272 for lichess, whose engine gives larger figures.
const LEAD_FOR_ODDS: f32 = 160.0;

impl Opponent for Chess {
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<Move>> {
        self.status().turn()?;
        // A FEN without counters is at move 1 too, so the pieces are counted as well.
        let is_opening = self.position.fullmove_number() <= OPENING_MOVES && self.position.occupied().len() >= 30;
        let skill = match level {
            Level::Easy if chance.percent(CARELESS_PERCENT) => {
                return Some(Decision { mv: careless_move(&self.position, chance)?, proven: None });
            }
            Level::Easy => EASY,
            // Its usual search would chase a bare king for fifty moves.
            Level::Medium if self.position.colors(!self.position.side_to_move()).len() == 1 => HARD,
            Level::Medium => MEDIUM,
            Level::Hard => HARD,
            Level::Expert if is_opening => EXPERT_OPENING,
            Level::Expert => Skill::BEST,
        };
        self.search(skill, budget, chance).map(Decision::from)
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Move>> {
        let found = self.analyse(budget)?;
        Some(Hint { mv: found.mv, reason: reason(self, &found)? })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        coach::favours(self, seat, CLEAR_LEAD, self.analyse(budget))
    }

    fn assess(&self, among: &[Move], budget: &Budget) -> Option<Assessment<Move>> {
        Some(Assessment::of(self.best_among(among, Skill::BEST, budget)?, LEAD_FOR_ODDS))
    }

    fn explain(&self, mistake: &Mistake<Move>, _view: &View, budget: &Budget) -> Option<Explanation> {
        faults::explain(self, mistake, budget)
    }
}

impl Chess {
    pub(super) fn best_among(&self, among: &[Move], skill: Skill, budget: &Budget) -> Option<Found<Move>> {
        let moves = among.iter().filter_map(|mv| mv.on(&self.position)).collect();
        let earlier: Vec<u64> = self.earlier_keys().collect();
        let found = search_among(&self.position, moves, &earlier, skill, budget, &mut Chance::seeded(0))?;
        Some(found.map(|mv| Move::of(&self.position, mv)))
    }

    fn analyse(&self, budget: &Budget) -> Option<Found<Move>> {
        self.status().turn()?;
        self.search(Skill::BEST, budget, &mut Chance::seeded(0))
    }

    fn search(&self, skill: Skill, budget: &Budget, chance: &mut Chance) -> Option<Found<Move>> {
        let earlier: Vec<u64> = self.earlier_keys().collect();
        Some(search(&self.position, &earlier, skill, budget, chance)?.map(|mv| Move::of(&self.position, mv)))
    }
}

/// The move that looks best the moment that it is made, such as taking a defended pawn with the queen.
fn careless_move(position: &Board, chance: &mut Chance) -> Option<Move> {
    let appeal = |&mv: &_| chance.below(EASY.noise.into()) as Score - evaluate(&after(position, mv));
    let mv = mate_in_one(position).or_else(|| legal_moves(position).into_iter().max_by_key(appeal))?;
    Some(Move::of(position, mv))
}
