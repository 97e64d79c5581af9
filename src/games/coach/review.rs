//! Grading the moves of a game that has been studied.

use serde::Serialize;

use super::study::Weighed;
use super::{Assessment, Scale, Study, Worth, accuracy};
use crate::games::{Mistake, Record, Seat, Verdict};

/// The chances in a hundred that a move must give up for each grade, as on lichess.
const GRADES: [(f32, Grade); 4] =
    [(15.0, Grade::Blunder), (10.0, Grade::Mistake), (5.0, Grade::Inaccuracy), (0.5, Grade::Good)];
/// The most that a move can cost if the game is won, or lost, with or without it.
const SLOWER_WIN: f32 = 2.0;
const QUICKER_LOSS: f32 = 9.0;

pub struct Review {
    pub scale: Scale,
    /// In order, without any that are not graded.
    pub moves: Vec<Graded>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug)]
pub struct Graded {
    /// How many moves came before it.
    pub index: usize,
    pub seat: Seat,
    pub played: Assessment<String>,
    pub best: Assessment<String>,
    /// The best next move.
    pub reply: Option<String>,
    pub grade: Grade,
    /// In chances in a hundred, on any scale.
    pub(super) cost: f32,
    pub(super) was_forced: bool,
}

impl Review {
    /// None for a game whose moves are not graded, or a study that is not finished.
    pub fn new(record: &Record, study: &Study) -> Option<Review> {
        let scale = record.opening.about().coaching.filter(|_| study.is_finished(record))?.scale;
        let (mut moves, mut reply) = (Vec::new(), study.unplayed.as_ref().map(|best| best.mv.clone()));
        for ((index, mv), weighed) in record.moves.iter().enumerate().rev().zip(&study.backwards) {
            let Some(weighed) = weighed else {
                reply = None;
                continue;
            };
            let better = weighed.other.as_ref().filter(|other| other.worth.value > weighed.played.value);
            let best = Assessment { mv: better.map_or(&mv.notation, |other| &other.mv).clone(), worth: weighed.best() };
            let cost = cost(weighed, scale);
            moves.push(Graded {
                index,
                seat: mv.seat,
                played: Assessment { mv: mv.notation.clone(), worth: weighed.played },
                reply: reply.replace(best.mv.clone()),
                best,
                grade: GRADES.iter().find(|(least, _)| cost >= *least).map_or(Grade::Best, |&(_, grade)| grade),
                cost,
                was_forced: weighed.other.is_none(),
            });
        }
        moves.reverse();
        Some(Review { scale, moves })
    }

    pub fn at(&self, index: usize) -> Option<&Graded> {
        self.moves.iter().find(|mv| mv.index == index)
    }

    pub fn of(&self, seat: Seat) -> impl Iterator<Item = &Graded> {
        self.moves.iter().filter(move |mv| mv.seat == seat)
    }

    /// From 0 to 100; none for a player who made no move.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        accuracy::of(self, seat)
    }

    /// How the game stood for `seat` at first, and after each move that tells.
    pub fn course(&self, seat: Seat) -> Vec<f32> {
        let for_seat = |mv: &Graded, worth: Worth| if mv.seat == seat { worth } else { worth.opposite() }.value;
        let mut moves = self.moves.iter().filter(|mv| mv.seat == seat || self.scale == Scale::Chances).peekable();
        let start = moves.peek().map(|first| for_seat(first, first.best.worth));
        start.into_iter().chain(moves.map(|mv| for_seat(mv, mv.played.worth))).collect()
    }

    /// The inaccuracies and worse, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = &Graded> {
        self.moves.iter().filter(|mv| mv.grade >= Grade::Inaccuracy)
    }

    pub fn costliest(&self, is_wanted: impl Fn(&Graded) -> bool) -> Option<&Graded> {
        self.mistakes().filter(|mv| is_wanted(mv)).max_by(|one, other| one.cost.total_cmp(&other.cost))
    }

    /// The last mistake that changed the outlook for a player who did not end up ahead, or else their costliest.
    pub fn turning_point(&self) -> Option<&Graded> {
        let leader = self.leader();
        let may_be = |mv: &Graded| Some(mv.seat) != leader && mv.grade >= Grade::Mistake;
        let has_turned = |mv: &&Graded| may_be(mv) && mv.played.worth.outlook() < mv.best.worth.outlook();
        self.moves.iter().rfind(has_turned).or_else(|| self.costliest(may_be))
    }

    /// Who stood clearly better at the end of a game for two.
    pub fn leader(&self) -> Option<Seat> {
        let last = self.moves.last().filter(|_| self.scale == Scale::Chances)?;
        match last.played.worth.outlook() {
            Verdict::Win => Some(last.seat),
            Verdict::Draw => None,
            Verdict::Loss => Some(1 - last.seat),
        }
    }

    /// How many of the last positions were solved.
    pub fn solved(&self) -> usize {
        self.moves.iter().rev().take_while(|mv| mv.best.worth.proven.and(mv.played.worth.proven).is_some()).count()
    }
}

impl Graded {
    /// On the review's own scale.
    pub fn loss(&self) -> f32 {
        self.best.worth.value - self.played.worth.value
    }

    pub fn mistake(&self) -> Mistake<String> {
        Mistake { played: self.played.mv.clone(), better: self.best.mv.clone(), reply: self.reply.clone() }
    }
}

fn cost(weighed: &Weighed, scale: Scale) -> f32 {
    let (best, played) = (weighed.best(), weighed.played);
    let cost = scale.as_chances(best.value - played.value);
    match (best.proven, played.proven) {
        (Some(Verdict::Win), Some(Verdict::Win)) => cost.min(SLOWER_WIN),
        (Some(Verdict::Loss), _) => cost.min(QUICKER_LOSS),
        _ => cost,
    }
}
