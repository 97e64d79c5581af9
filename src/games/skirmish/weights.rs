//! The evaluation's weights. `docs/weights.md` says how to fit them.
//!
//! They come from a logistic regression on games of self-play.

use serde::{Deserialize, Serialize};

/// Each is a pair: the weight at the start of the battle, and at its end.
#[derive(Debug, Serialize, Deserialize)]
pub struct Weights {
    pub points: (f32, f32),
    pub flags_held: (f32, f32),
    /// For each hit point of the miniatures that stand on flags.
    pub holders_hit_points: (f32, f32),
    /// For each held flag that no enemy can attack this round.
    pub flags_held_safely: (f32, f32),
    /// For each free flag that a miniature can reach this round.
    pub flags_in_reach: (f32, f32),
    /// For having the turn while a free flag is in reach.
    pub flag_in_reach_on_turn: (f32, f32),
    /// For each miniature within one step of a flag.
    pub beside_flags: (f32, f32),
    /// For each miniature within two steps of a flag.
    pub near_flags: (f32, f32),
    pub in_woods: (f32, f32),
    pub hit_points: (f32, f32),
    /// This and the next four are for having that miniature still on the field.
    pub guard: (f32, f32),
    pub captain: (f32, f32),
    pub rider: (f32, f32),
    pub archer: (f32, f32),
    pub mage: (f32, f32),
    /// For each wound to expect from the miniatures that have yet to act this round.
    pub wounds_now: (f32, f32),
    /// The same from those that have acted.
    pub wounds_later: (f32, f32),
    /// Multiplies the best probability of felling an enemy with one attack this round.
    pub fell: (f32, f32),
    /// The same again for the side that has the turn.
    pub fell_on_turn: (f32, f32),
    /// For each miniature that has yet to act this round.
    pub ready: (f32, f32),
}

pub const WEIGHTS: Weights = Weights {
    points: (0.32, 1.11),
    flags_held: (-0.49, 0.75),
    holders_hit_points: (0.34, 0.01),
    flags_held_safely: (0.59, -0.24),
    flags_in_reach: (0.54, 0.25),
    flag_in_reach_on_turn: (0.04, 0.11),
    beside_flags: (-0.31, 0.1),
    near_flags: (0.43, 0.27),
    in_woods: (0.41, -0.21),
    hit_points: (0.78, 0.13),
    guard: (0.18, 0.46),
    captain: (2.52, 0.14),
    rider: (1.31, 0.29),
    archer: (2.0, 0.31),
    mage: (2.22, 0.52),
    wounds_now: (0.3, 0.3),
    wounds_later: (0.06, -0.06),
    fell: (0.97, 1.01),
    fell_on_turn: (0.49, 0.31),
    ready: (1.17, -0.11),
};
