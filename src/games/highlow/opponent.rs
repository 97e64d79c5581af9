//! The sure way to win, worked out from the clues alone.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::rules::HighLow;
use crate::chance::Chance;
use crate::chat::Text;
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, Seat, Verdict, View};
use crate::say;
use crate::search::Budget;

const HIGHEST: usize = 100;

/// `NEEDED[low][high]`: the least fuel that surely finds a secret in that range. One unit is
/// enough for the last guess, which may cost more than is left.
static NEEDED: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
    let mut needed = vec![vec![0; HIGHEST + 2]; HIGHEST + 2];
    for low in (1..=HIGHEST).rev() {
        for high in low..=HIGHEST {
            let costs = (low..=high).map(|guess| cost(&needed, low, high, guess));
            needed[low][high] = costs.min().unwrap_or(0);
        }
    }
    needed
});

fn cost(needed: &[Vec<u32>], low: usize, high: usize, guess: usize) -> u32 {
    if low == high { 1 } else { guess as u32 + needed[low][guess - 1].max(needed[guess + 1][high]) }
}

/// The guess nearest the middle among those that surely win on `fuel`, and whether any does.
fn best_guess(possible: RangeInclusive<u32>, fuel: u32) -> Option<(u32, bool)> {
    let (low, high) = (*possible.start(), *possible.end());
    let shortfall = |guess: u32| cost(&NEEDED, low as usize, high as usize, guess as usize).saturating_sub(fuel);
    let guess = possible.min_by_key(|&guess| (shortfall(guess), (2 * guess).abs_diff(low + high)))?;
    Some((guess, shortfall(guess) == 0))
}

impl Opponent for HighLow {
    fn choose(&self, _level: Level, _budget: &Budget, _chance: &mut Chance) -> Option<Decision<u32>> {
        self.status().turn()?;
        let (mv, is_sure) = best_guess(self.possible(), self.fuel())?;
        Some(Decision { mv, proven: is_sure.then_some(Verdict::Win) })
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<u32>> {
        let Decision { mv, proven } = self.choose(Level::Expert, budget, &mut Chance::replay(&[]))?;
        let reason = match proven {
            Some(_) => say!("highlow-hint-sure"),
            None => say!("highlow-hint-unsure"),
        };
        Some(Hint { mv, reason })
    }

    fn stands_better(&self, _seat: Seat, _budget: &Budget) -> bool {
        false
    }

    fn remarks(plies: &[Ply<Self>], _view: &View) -> Vec<Text> {
        let mistake = plies.iter().zip(1_u32..).find_map(|(ply, number)| {
            let (guess, (low, high)) = (ply.mv?, ply.before.possible().into_inner());
            let fuel = ply.before.fuel();
            let needed = if (low..=high).contains(&guess) {
                cost(&NEEDED, low as usize, high as usize, guess as usize)
            } else {
                guess + NEEDED[low as usize][high as usize]
            };
            let (better, _) = best_guess(low..=high, fuel).filter(|&(_, is_sure)| is_sure && needed > fuel)?;
            Some(say!("highlow-review-mistake", number, guess, better))
        });
        let way = plies.last().and_then(|ply| Some(sure_way(&ply.after, ply.after.revealed()?)));
        vec![
            mistake.unwrap_or_else(|| say!("highlow-review-no-mistake")),
            say!("highlow-review-sure-way", guesses = way.map(|guesses| Text::join(guesses, ", "))),
        ]
    }
}

fn sure_way(game: &HighLow, secret: u32) -> Vec<u32> {
    let (mut low, mut high, mut fuel) = (1, game.setting().highest(), game.setting().fuel());
    let mut guesses = Vec::new();
    while let Some((guess, _)) = best_guess(low..=high, fuel) {
        guesses.push(guess);
        fuel = fuel.saturating_sub(guess);
        match guess.cmp(&secret) {
            Ordering::Less => low = guess + 1,
            Ordering::Equal => break,
            Ordering::Greater => high = guess - 1,
        }
    }
    guesses
}

#[cfg(test)]
mod tests {
    use super::super::rules::Mode;
    use super::*;
    use crate::games::{Options, Status};

    #[test]
    fn tight_and_hundred_give_the_least_fuel_that_always_wins() {
        for (mode, opening) in [(Mode::Tight, 7), (Mode::Hundred, 85)] {
            assert_eq!(best_guess(1..=mode.highest(), mode.fuel()), Some((opening, true)));
            assert!(!best_guess(1..=mode.highest(), mode.fuel() - 1).unwrap().1);
        }
    }

    #[test]
    fn following_the_hints_finds_every_secret() {
        for (mode, highest) in [("classic", 10), ("tight", 10), ("hundred", 100)] {
            for draw in 0..highest {
                let chance = &mut Chance::replay(&[draw]);
                let mut game = HighLow::start(&Options::of("mode", mode), 1, chance).unwrap();
                while let Some(hint) = game.hint(&Budget::counted(Default::default())) {
                    game = game.play(&hint.mv, chance).unwrap();
                }
                assert!(matches!(game.status(), Status::Over(ending) if ending.winner() == Some(0)));
            }
        }
    }
}
