//! The five miniatures of a squad, and the odds of their attacks.

use serde::{Deserialize, Serialize};

use crate::chat::Text;
use crate::dice::Dice;
use crate::say;

const MOST_DICE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Guard,
    Captain,
    Rider,
    Archer,
    Mage,
}

pub struct Profile {
    pub hit_points: u8,
    pub movement: u8,
    pub range: u8,
    pub dice: u8,
}

/// One roll of the dice at one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub dice: u8,
    /// The lowest face that hits.
    pub needs: u8,
    /// The target's hit points. Wounds beyond them do not count.
    pub hit_points: u8,
}

impl Kind {
    pub const ALL: [Kind; 5] = [Kind::Guard, Kind::Captain, Kind::Rider, Kind::Archer, Kind::Mage];

    pub const fn profile(self) -> Profile {
        match self {
            Kind::Guard => Profile { hit_points: 6, movement: 2, range: 1, dice: 2 },
            Kind::Captain => Profile { hit_points: 4, movement: 2, range: 1, dice: 4 },
            Kind::Rider => Profile { hit_points: 4, movement: 3, range: 1, dice: 3 },
            Kind::Archer => Profile { hit_points: 3, movement: 2, range: 3, dice: 2 },
            Kind::Mage => Profile { hit_points: 2, movement: 2, range: 2, dice: 3 },
        }
    }

    pub fn attack(self, hit_points: u8, is_in_woods: bool) -> Attack {
        Attack { dice: self.profile().dice, needs: if is_in_woods && self != Kind::Mage { 5 } else { 4 }, hit_points }
    }
}

impl Attack {
    pub fn wounds(self, rolled: &Dice) -> u8 {
        (rolled.iter().filter(|&face| face >= self.needs).count() as u8).min(self.hit_points)
    }

    /// Each number of wounds that can come, with its chance.
    pub fn outcomes(self) -> impl Iterator<Item = (u8, f32)> {
        let hit = f32::from(7 - self.needs) / 6.0;
        let most = usize::from(self.dice.min(self.hit_points));
        let mut chances = [0.0; MOST_DICE + 1];
        chances[0] = 1.0;
        for _ in 0..self.dice {
            for wounds in (0..most).rev() {
                chances[wounds + 1] += chances[wounds] * hit;
                chances[wounds] *= 1.0 - hit;
            }
        }
        (0..).zip(chances).take(most + 1)
    }

    pub fn chance_of_at_least(self, least: u8) -> f32 {
        self.outcomes().filter(|&(wounds, _)| wounds >= least).fold(0.0, |all, (_, chance)| all + chance)
    }

    pub fn chance_to_fell(self) -> f32 {
        if self.dice < self.hit_points { 0.0 } else { self.chance_of_at_least(self.hit_points) }
    }

    pub fn mean_wounds(self) -> f32 {
        self.outcomes().map(|(wounds, chance)| f32::from(wounds) * chance).sum()
    }

    /// Such as "88% to wound, 13% to fell".
    pub fn odds(self) -> Text {
        let [wound, fell] = [self.chance_of_at_least(1), self.chance_to_fell()].map(percent);
        match self.hit_points {
            1 => say!("skirmish-odds-to-fell", fell),
            many if many > self.dice => say!("skirmish-odds-to-wound", wound),
            _ => say!("skirmish-odds-to-wound-and-fell", wound, fell),
        }
    }
}

impl From<Kind> for Text {
    fn from(kind: Kind) -> Text {
        match kind {
            Kind::Guard => say!("skirmish-guard"),
            Kind::Captain => say!("skirmish-captain"),
            Kind::Rider => say!("skirmish-rider"),
            Kind::Archer => say!("skirmish-archer"),
            Kind::Mage => say!("skirmish-mage"),
        }
    }
}

pub fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}
