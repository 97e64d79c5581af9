//! What can be rolled and what can be kept, ignoring order.

use super::Dice;

impl Dice {
    /// Each sorted roll of `count` dice, and how many of the 6<sup>count</sup> rolls sort to it.
    pub(crate) fn combinations(count: usize) -> Vec<(Dice, u32)> {
        let plenty = Dice::unscored((1..=6).flat_map(|face| vec![face; count]).collect());
        let factorial = |number: usize| (1..=number as u32).product::<u32>();
        let with_ways = |dice: Dice| {
            let ways = (1..=6).fold(factorial(count), |ways, face| ways / factorial(dice.count(face)));
            (dice, ways)
        };
        plenty.selections_up_to(count).into_iter().filter(|dice| dice.len() == count).map(with_ways).collect()
    }

    /// Each different handful of these dice, sorted, from none to all.
    pub(crate) fn selections(&self) -> Vec<Dice> {
        self.selections_up_to(self.len())
    }

    fn selections_up_to(&self, most: usize) -> Vec<Dice> {
        let mut selections = vec![Vec::new()];
        for face in 1..=6 {
            let without_face = selections.len();
            for copies in 1..=self.count(face) {
                for index in 0..without_face {
                    if selections[index].len() + copies <= most {
                        let longer = selections[index].iter().copied().chain(std::iter::repeat_n(face, copies));
                        selections.push(longer.collect());
                    }
                }
            }
        }
        selections.into_iter().map(Dice::unscored).collect()
    }
}
