//! What kept dice are worth.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

pub const DICE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    Standard,
    Doubling,
}

impl Scoring {
    pub(super) const ALL: [Scoring; 2] = [Scoring::Standard, Scoring::Doubling];

    /// The points for up to six dice kept from one roll, if there are any and every one scores.
    pub(super) fn points(self, kept: &Dice) -> Option<u32> {
        let counts = [1, 2, 3, 4, 5, 6].map(|face| kept.count(face));
        let groups_of = |size: usize| counts.iter().filter(|&&count| count == size).count();
        if self == Scoring::Standard && kept.len() == DICE {
            if groups_of(3) == 2 {
                return Some(2500);
            }
            if groups_of(1) == 6 || groups_of(2) == 3 || (groups_of(4), groups_of(2)) == (1, 1) {
                return Some(1500);
            }
        }
        let by_face = (1..).zip(counts).map(|(face, count)| self.of_a_kind(face, count as u32));
        by_face.sum::<Option<u32>>().filter(|&points| points > 0)
    }

    /// Every valid keep from a roll, with its score, highest first. None is a farkle.
    pub(super) fn keeps(self, rolled: &Dice) -> Vec<Dice> {
        let scored = |dice: &Dice| Some(dice.with_score(self.points(dice)?));
        let mut keeps: Vec<Dice> = rolled.selections().iter().filter_map(scored).collect();
        keeps.sort_by_key(|keep| (Reverse(keep.score()), keep.len()));
        keeps
    }

    /// The least that a player's first banked turn may be.
    pub(super) fn least_first_bank(self) -> u32 {
        if self == Scoring::Standard { 500 } else { 0 }
    }

    fn of_a_kind(self, face: u32, count: u32) -> Option<u32> {
        match (self, face, count) {
            (_, _, 0) => Some(0),
            (_, 1, 1 | 2) => Some(100 * count),
            (_, 5, 1 | 2) => Some(50 * count),
            (_, _, 1 | 2) => None,
            (Scoring::Standard, 1, 3) => Some(300),
            (Scoring::Standard, _, 3) => Some(100 * face),
            (Scoring::Standard, _, _) => Some(1000 * (count - 3)),
            (Scoring::Doubling, 1, _) => Some(1000 << (count - 3)),
            (Scoring::Doubling, _, _) => Some((100 * face) << (count - 3)),
        }
    }
}

/// How many dice are rolled once `kept` have been set aside in a turn: all six again when none are left.
pub fn dice_left(kept: usize) -> usize {
    DICE - kept % DICE
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::dice::tests::every_roll;

    /// The printed table of scores: each pattern of dice, and its points.
    fn score_sheet(scoring: Scoring) -> Vec<(Dice, u32)> {
        let mut sheet = vec![(vec![1], 100), (vec![5], 50)];
        for face in 1..=6 {
            let triple = 100 * u32::from(face);
            let kinds = match (scoring, face) {
                (Scoring::Standard, 1) => [300, 1000, 2000, 3000],
                (Scoring::Standard, _) => [triple, 1000, 2000, 3000],
                (Scoring::Doubling, 1) => [1000, 2000, 4000, 8000],
                (Scoring::Doubling, _) => [triple, 2 * triple, 4 * triple, 8 * triple],
            };
            sheet.extend((3..).zip(kinds).map(|(count, points)| (vec![face; count], points)));
        }
        if scoring == Scoring::Standard {
            sheet.push((vec![1, 2, 3, 4, 5, 6], 1500));
            // Repeated faces make three pairs into four and a pair.
            sheet.extend(every_roll(3).map(|faces| (faces.add(&faces).iter().collect(), 1500)));
            sheet.extend(every_roll(2).map(|faces| (faces.add(&faces).add(&faces).iter().collect(), 2500)));
        }
        sheet.into_iter().map(|(values, points)| (Dice::new(values).unwrap(), points)).collect()
    }

    /// Every way of taking patterns out of `dice`, one after another, at its best score.
    fn plain_keeps(sheet: &[(Dice, u32)], dice: &Dice) -> HashMap<Dice, u32> {
        let mut keeps = HashMap::from([(Dice::default(), 0)]);
        for (pattern, points) in sheet.iter().filter(|(pattern, _)| dice.contains(pattern)) {
            for (rest, more) in plain_keeps(sheet, &dice.remove(pattern)) {
                let best = keeps.entry(pattern.add(&rest).sorted()).or_default();
                *best = (points + more).max(*best);
            }
        }
        keeps
    }

    #[test]
    fn every_roll_agrees_with_the_score_sheet() {
        for (scoring, farkles_of_six) in [(Scoring::Standard, 1080), (Scoring::Doubling, 1440)] {
            let (sheet, mut known) = (score_sheet(scoring), HashMap::new());
            let mut is_farkle = |roll: &Dice| {
                let expected: &HashSet<Dice> = known.entry(roll.sorted()).or_insert_with(|| {
                    let keeps = plain_keeps(&sheet, roll).into_iter().filter(|(dice, _)| !dice.is_empty());
                    keeps.map(|(dice, points)| dice.with_score(points)).collect()
                });
                let keeps = scoring.keeps(roll);
                assert!(keeps.len() == expected.len() && keeps.iter().all(|keep| expected.contains(keep)), "{roll}");
                keeps.is_empty()
            };
            let farkles = [1, 2, 3, 4, 5, 6].map(|count| every_roll(count).filter(&mut is_farkle).count());
            assert_eq!(farkles, [4, 16, 60, 204, 600, farkles_of_six]);
        }
    }
}
