//! The computer at checkers: its levels, and its reasons as a coach.

use super::bitboard::{Bitboard, Move};
use super::engine::{best_among, best_move};
use super::faults::fault;
use super::rules::Checkers;
use super::square::{Square, each, neighbours};
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::coach::{self, Assessment};
use crate::games::{Decision, Explanation, Hint, Level, Mistake, Opponent, Seat, View};
use crate::search::{Budget, DRAW, Found, Score, Skill};
use crate::{say, text};

/// Most of a man, which is usually enough to win.
const CLEAR_LEAD: Score = 90;
/// The lead that multiplies the odds of winning by e, so that a man is worth about five to one.
const LEAD_FOR_ODDS: f32 = 65.0;
/// With more pieces than this on the board, even the expert varies its play.
const OPENING_PIECES: u32 = 22;

impl Opponent for Checkers {
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<Move>> {
        let is_opening = (self.position.ours() | self.position.theirs()).count_ones() > OPENING_PIECES;
        let skill = match level {
            Level::Easy => Skill { depth: 1, noise: 250 },
            Level::Medium => Skill { depth: 2, noise: 50 },
            Level::Hard => Skill { depth: 5, noise: 12 },
            Level::Expert => Skill { noise: if is_opening { 8 } else { 0 }, ..Skill::BEST },
        };
        best_move(self, skill, budget, chance).map(Decision::from)
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Move>> {
        let found = analyse(self, budget)?;
        let reason = forced_result(&self.position, &found)
            .or_else(|| tactic(&self.position, found.mv))
            .unwrap_or_else(|| text![purpose(&self.position, found.mv), " ", outlook(found.score)]);
        Some(Hint { mv: found.mv, reason })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        coach::favours(self, seat, CLEAR_LEAD, analyse(self, budget))
    }

    fn assess(&self, among: &[Move], budget: &Budget) -> Option<Assessment<Move>> {
        Some(Assessment::of(best_among(self, among, Skill::BEST, budget)?, LEAD_FOR_ODDS))
    }

    fn explain(&self, mistake: &Mistake<Move>, view: &View, budget: &Budget) -> Option<Explanation> {
        let merit = tactic(&self.position, mistake.better).unwrap_or_else(|| purpose(&self.position, mistake.better));
        Some(Explanation { fault: fault(self, mistake, view, budget)?, merit: Some(merit) })
    }
}

fn analyse(game: &Checkers, budget: &Budget) -> Option<Found<Move>> {
    best_move(game, Skill::BEST, budget, &mut Chance::seeded(0))
}

fn forced_result(position: &Bitboard, found: &Found<Move>) -> Option<Text> {
    Some(match found.moves_to_end().filter(|_| found.is_proven) {
        _ if !position.after(found.mv).can_move() => say!("checkers-hint-wins"),
        Some(moves) if found.score > DRAW => say!("checkers-hint-forces-win", moves),
        _ if position.moves().len() == 1 => say!("coach-only-legal-move"),
        Some(_) => say!("checkers-hint-holds-out"),
        None if found.is_proven && found.score == DRAW => say!("coach-proven-draw"),
        None => return None,
    })
}

fn tactic(position: &Bitboard, mv: Move) -> Option<Text> {
    let after = position.after(mv);

    let (taken, gain) = (mv.captured().count_ones() as i32, gain(position, mv));
    Some(match (taken, after.must_capture(), gain) {
        (0, true, 1..) => say!("checkers-hint-shot", gain),
        (0, true, 0) if position.ours().count_ones() > position.theirs().count_ones() => {
            say!("checkers-hint-trade-ahead")
        }
        (0, true, 0) => say!("checkers-hint-trade"),
        (0, true, _) => say!("checkers-hint-loses-material"),
        (1.., ..) if position.crowns(mv) => say!("checkers-hint-takes-and-crowns", taken),
        (1.., false, _) => say!("checkers-hint-takes-safely", taken),
        (1.., true, _) => say!("checkers-hint-best-capture", taken),
        _ if position.crowns(mv) => say!("checkers-hint-crowns"),
        _ => match (threatened(&position.passed()), threatened(&after.passed())) {
            (Some(ours), _) => say!("checkers-hint-meets-threat", square = ours.to_string()),
            (_, Some(theirs)) => say!("checkers-hint-threatens", square = theirs.to_string()),
            _ => return None,
        },
    })
}

/// How many more pieces the mover takes than loses, once the captures that follow are over.
fn gain(position: &Bitboard, mv: Move) -> i32 {
    let after = position.after(mv);
    let replies = if after.must_capture() { after.moves() } else { Vec::new() };
    mv.captured().count_ones() as i32 - replies.into_iter().map(|reply| gain(&after, reply)).max().unwrap_or(0)
}

/// A piece that the side to move can take at a profit.
fn threatened(position: &Bitboard) -> Option<Square> {
    position.moves().into_iter().filter(|&mv| gain(position, mv) > 0).find_map(|mv| each(mv.captured()).next())
}

fn purpose(position: &Bitboard, mv: Move) -> Text {
    let (from, to) = (mv.from(), mv.to());
    let is_central = |square: Square| (2..6).contains(&square.file()) && (2..6).contains(&square.rank());
    let distance = |square: Square| {
        let apart = |enemy: Square| square.file().abs_diff(enemy.file()).max(square.rank().abs_diff(enemy.rank()));
        each(position.theirs()).map(apart).min()
    };
    let rows_to_go = [7 - to.rank(), to.rank()][position.turn];
    let has_neighbour = neighbours(to.bit()) & position.ours() & !from.bit() != 0;
    match from.is_in(position.kings) {
        true if distance(to) < distance(from) => say!("checkers-hint-king-closes-in"),
        false if rows_to_go <= 2 => say!("checkers-hint-heads-for-crown"),
        _ if is_central(to) => say!("checkers-hint-centre"),
        false if has_neighbour => say!("checkers-hint-together"),
        false if matches!(to.file(), 0 | 7) => say!("checkers-hint-edge"),
        _ => say!("checkers-hint-safe"),
    }
}

fn outlook(score: Score) -> Text {
    match score / (CLEAR_LEAD / 2) {
        ..0 => say!("checkers-outlook-behind"),
        0 => say!("coach-looks-even"),
        _ => say!("checkers-outlook-ahead"),
    }
}
