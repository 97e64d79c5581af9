//! The points still to come from every card under the best solitaire play: 8 MiB, made on first use.

use std::sync::LazyLock;

use super::card::{Progress, UPPER_GOAL};
use super::category::Category;
use super::rerolls::Handfuls;
use super::{DICE, ROLLS};
use crate::dice::Dice;

const FULL: u16 = (1 << Category::ALL.len()) - 1;
const SUMS: usize = UPPER_GOAL as usize + 1;
/// How many cards are solved side by side.
const BATCH: usize = 8;

/// A row for each set of filled boxes, with and without a Yahtzee; in it, an entry for each upper sum.
static TO_COME: LazyLock<Vec<[f64; SUMS]>> = LazyLock::new(solve);

/// The mean score of a game played alone as well as it can be.
pub fn best_mean_score() -> f64 {
    to_come(Progress::default())
}

pub fn to_come(card: Progress) -> f64 {
    TO_COME[row(card)][card.upper as usize]
}

fn row(card: Progress) -> usize {
    usize::from(card.filled) << 1 | usize::from(card.has_yahtzee)
}

/// Filling a box raises `filled`, so counting it down finds every later card solved already.
fn solve() -> Vec<[f64; SUMS]> {
    let mut table = vec![[0.0; SUMS]; 2 << Category::ALL.len()];
    let sums_in_play: Vec<Vec<u32>> = (0..1 << 6).map(sums_in_play).collect();
    for (filled, has_yahtzee) in (0..FULL).rev().flat_map(|filled| [(filled, false), (filled, true)]) {
        let card = Progress { filled, upper: 0, has_yahtzee };
        if has_yahtzee && card.is_open(Category::Yahtzee) {
            continue;
        }
        let mut solved = Vec::new();
        for sums in sums_in_play[usize::from(filled) % (1 << 6)].chunks(BATCH) {
            let cards = std::array::from_fn(|n| Progress { upper: sums[n % sums.len()], ..card });
            solved.extend(sums.iter().zip(turn(&table, cards)));
        }
        // A bonus that is out of reach adds nothing more, just like one that has been paid.
        table[row(card)].fill(solved[0].1);
        for (&sum, value) in solved {
            table[row(card)][sum as usize] = value;
        }
    }
    table
}

fn turn(table: &[[f64; SUMS]], cards: [Progress; BATCH]) -> [f64; BATCH] {
    let mut handfuls = Handfuls::scored(cards[0], |category, points, extra| {
        cards.map(|card| {
            let (next, bonus) = card.after(category, points);
            (points + bonus + extra) as f64 + table[row(next)][next.upper as usize]
        })
    });
    handfuls.rewind(ROLLS);
    handfuls.holding(&Dice::default())
}

/// The goal, then each lower sum that these upper boxes can hold and the open ones can still lift to it.
fn sums_in_play(filled: u16) -> Vec<u32> {
    let card = Progress { filled, ..Progress::default() };
    let mut sums = vec![0];
    for face in Category::ALL.into_iter().filter(|&category| !card.is_open(category)).filter_map(Category::face) {
        sums = sums.iter().flat_map(|sum| (0..=DICE as u32).map(move |count| sum + count * u32::from(face))).collect();
    }
    let is_in_play = |sum: &u32| sums.contains(sum) && sum + DICE as u32 * card.open_faces() >= UPPER_GOAL;
    [UPPER_GOAL].into_iter().chain((0..UPPER_GOAL).filter(is_in_play)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_is_the_published_optimum() {
        assert_eq!(format!("{:.7}", best_mean_score()), "254.5877287");
    }
}
