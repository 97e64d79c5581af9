//! How a pet shows each mood.

use super::arms::{self, Pose};
use super::face::{self, Eye};
use super::pen::Ink::Fixed;
use super::pen::Part::{Solid, Streak, Tint};
use super::pen::{Drawing, SKY, WHITE};
use super::symbols;
use crate::chat::Mood;

pub struct Expression {
    pub eye: Eye,
    pub brow: &'static str,
    pub mouth: Drawing,
    /// Drawn about each eye.
    pub cheek: Drawing,
    /// How far the face moves across and down the head, which makes the head seem to turn.
    pub turn: (f32, f32),
    /// Degrees clockwise.
    pub head_tilt: f32,
    /// Degrees.
    pub ear_droop: f32,
    /// The body's height is multiplied by it.
    pub stature: f32,
    pub arms: Pose,
    /// Drawn about the head.
    pub symbols: Drawing,
}

const ROSY: Drawing = &[Tint("M4 25 A11 7 0 0 1 26 25 A11 7 0 0 1 4 25 Z", Fixed(0xff_8c_a0), 0.85)];
const FLUSHED: Drawing = &[
    Tint("M-2 26 A15 9 0 0 1 28 26 A15 9 0 0 1 -2 26 Z", Fixed(0xff_4d_66), 0.85),
    Streak("M7 23 L5 29 M14 23 L12 29 M21 23 L19 29", WHITE, 1.8),
];
const TEAR: Drawing = &[Solid("M14 14 C28 32 20 38 14 38 C8 38 2 32 14 14 Z", SKY)];

pub fn expression(mood: Mood) -> &'static Expression {
    match mood {
        Mood::Proud => &PROUD,
        Mood::Happy => &HAPPY,
        Mood::Content => &CONTENT,
        Mood::Sheepish => &SHEEPISH,
        Mood::Restless => &RESTLESS,
        Mood::Grumpy => &GRUMPY,
        Mood::Mad => &MAD,
        Mood::Sulking => &SULKING,
        Mood::Aloof => &ALOOF,
    }
}

const PROUD: Expression = Expression {
    eye: Eye::Shut(face::SERENE),
    brow: face::RAISED_BROW,
    mouth: face::GRIN,
    cheek: ROSY,
    turn: (3.0, -7.0),
    head_tilt: -7.0,
    ear_droop: -10.0,
    stature: 1.06,
    arms: arms::ON_HIPS,
    symbols: symbols::PROUD,
};

const HAPPY: Expression = Expression {
    eye: Eye::Shut(face::BEAMING),
    brow: face::EASY_BROW,
    mouth: face::LAUGH,
    cheek: ROSY,
    turn: (0.0, -2.0),
    head_tilt: 6.0,
    ear_droop: -18.0,
    stature: 1.02,
    arms: arms::WAVING,
    symbols: symbols::HAPPY,
};

const CONTENT: Expression = Expression {
    eye: Eye::Open { white: face::ROUND, pupil_radius: 13, gaze: (0, 1) },
    brow: face::EASY_BROW,
    mouth: face::SMILE,
    cheek: ROSY,
    turn: (0.0, 0.0),
    head_tilt: -2.0,
    ear_droop: 0.0,
    stature: 1.0,
    arms: arms::RESTING,
    symbols: symbols::CONTENT,
};

const SHEEPISH: Expression = Expression {
    eye: Eye::Open { white: face::ROUND, pupil_radius: 9, gaze: (6, -5) },
    brow: face::WORRIED_BROW,
    mouth: face::WOBBLY_SMILE,
    cheek: FLUSHED,
    turn: (-5.0, 3.0),
    head_tilt: -10.0,
    ear_droop: 26.0,
    stature: 0.95,
    arms: arms::CLASPED,
    symbols: symbols::SHEEPISH,
};

const RESTLESS: Expression = Expression {
    eye: Eye::Open { white: face::ROUND, pupil_radius: 6, gaze: (-7, 0) },
    brow: face::WORRIED_BROW,
    mouth: face::GRIMACE,
    cheek: &[],
    turn: (-6.0, 0.0),
    head_tilt: 5.0,
    ear_droop: -22.0,
    stature: 1.03,
    arms: arms::FISTS,
    symbols: symbols::RESTLESS,
};

const GRUMPY: Expression = Expression {
    eye: Eye::Open { white: face::SCOWLING, pupil_radius: 8, gaze: (0, 5) },
    brow: face::LOW_BROW,
    mouth: face::FROWN,
    cheek: &[],
    turn: (0.0, 3.0),
    head_tilt: 0.0,
    ear_droop: 16.0,
    stature: 0.96,
    arms: arms::FOLDED,
    symbols: symbols::GRUMPY,
};

const MAD: Expression = Expression {
    eye: Eye::Open { white: face::GLARING, pupil_radius: 6, gaze: (0, 5) },
    brow: face::FURIOUS_BROW,
    mouth: face::SHOUT,
    cheek: FLUSHED,
    turn: (0.0, 2.0),
    head_tilt: 0.0,
    ear_droop: 30.0,
    stature: 1.0,
    arms: arms::FISTS,
    symbols: symbols::MAD,
};

const SULKING: Expression = Expression {
    eye: Eye::Open { white: face::SAD, pupil_radius: 11, gaze: (-2, 5) },
    brow: face::WORRIED_BROW,
    mouth: face::POUT,
    cheek: TEAR,
    turn: (-8.0, 4.0),
    head_tilt: -9.0,
    ear_droop: 48.0,
    stature: 0.88,
    arms: arms::DANGLING,
    symbols: symbols::SULKING,
};

const ALOOF: Expression = Expression {
    eye: Eye::Open { white: face::HALF_SHUT, pupil_radius: 8, gaze: (-8, 3) },
    brow: face::RAISED_BROW,
    mouth: face::PURSED,
    cheek: &[],
    turn: (11.0, -6.0),
    head_tilt: -11.0,
    ear_droop: 4.0,
    stature: 1.04,
    arms: arms::FOLDED,
    symbols: symbols::ALOOF,
};
