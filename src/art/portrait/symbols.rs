//! The signs that float about a pet's head to spell out its mood. The origin is the centre of the head.

use super::pen::Ink::Fixed;
use super::pen::Part::{At, Ball, Cord, Dot, Line, Pair, Solid, Streak};
use super::pen::{BLACK, Drawing, GOLD, SKY, SLATE, WHITE};

pub const PROUD: Drawing =
    &[At(156.0, -72.0, 1.3, SPARKLE), At(206.0, -14.0, 0.8, SPARKLE), At(-204.0, -84.0, 1.0, SPARKLE)];
pub const HAPPY: Drawing = &[At(160.0, -70.0, 1.3, HEART), At(214.0, -20.0, 0.8, HEART), At(-204.0, -84.0, 1.0, HEART)];
pub const CONTENT: Drawing = &[At(168.0, -64.0, 1.1, NOTES)];
pub const SHEEPISH: Drawing = &[At(140.0, -70.0, 1.4, DROP), At(180.0, -48.0, 0.85, DROP)];
pub const RESTLESS: Drawing = &[At(208.0, -66.0, 1.1, ALARM_CLOCK), Pair(JITTERS)];
pub const GRUMPY: Drawing = &[At(164.0, -74.0, 1.2, SCRIBBLE)];
pub const MAD: Drawing = &[Pair(STEAM), At(112.0, -104.0, 1.0, VEIN)];
pub const SULKING: Drawing = &[At(166.0, -88.0, 1.25, RAIN_CLOUD)];
pub const ALOOF: Drawing = &[At(180.0, -74.0, 1.1, SILENCE), At(-210.0, -84.0, 1.0, SNOWFLAKE)];

const SPARKLE: Drawing = &[Solid("M0 -28 Q4 -4 24 0 Q4 4 0 28 Q-4 4 -24 0 Q-4 -4 0 -28 Z", Fixed(0xff_ee_70))];
const HEART: Drawing = &[Solid("M0 22 C-40 -4 -16 -32 0 -11 C16 -32 40 -4 0 22 Z", Fixed(0xff_4f_78))];
const NOTES: Drawing =
    &[Streak("M-10 18 V-18 L22 -26 V10 M-10 -11 L22 -19", BLACK, 5.0), Dot(-17, 19, 9, BLACK), Dot(15, 11, 9, BLACK)];
const DROP: Drawing =
    &[Solid("M-4 -24 C22 0 18 20 2 20 C-14 20 -16 2 -4 -24 Z", SKY), Streak("M-4 4 Q-4 11 1 12", WHITE, 3.0)];
const ALARM_CLOCK: Drawing = &[
    Pair(&[Ball(18, -23, 10, GOLD), Line("M14 20 L21 31 M36 -24 L44 -30 M38 -8 H48")]),
    Ball(0, 0, 26, WHITE),
    Line("M0 -15 V0 L11 7"),
];
const JITTERS: Drawing = &[Streak("M120 -64 Q134 -46 135 -26 M137 -66 Q147 -52 148 -38", WHITE, 6.0)];
const SCRIBBLE: Drawing = &[Streak(
    "M-38 12 C-50 -22 6 -38 10 -8 C12 22 -34 26 -26 -2 C-16 -36 38 -30 30 2 C22 32 -16 18 -6 -6 \
     C4 -28 50 -14 40 12 C34 26 10 26 -14 12 C-34 -2 -6 -20 20 -4",
    BLACK,
    4.0,
)];
const STEAM: Drawing = &[Solid(
    "M116 -26 Q134 -38 138 -52 C124 -70 146 -88 160 -78 C168 -102 202 -94 198 -72 C220 -64 210 -34 190 -40 \
     C184 -22 160 -24 154 -36 Q138 -26 116 -26 Z",
    WHITE,
)];
const VEIN: Drawing = &[Cord("M-20 -7 Q-7 -7 -7 -20 M7 -20 Q7 -7 20 -7 M20 7 Q7 7 7 20 M-7 20 Q-7 7 -20 7", GOLD, 4.0)];
const RAIN_CLOUD: Drawing = &[
    Streak("M-24 30 l-4 12 M0 30 l-4 12 M24 30 l-4 12 M-16 54 l-4 12 M8 54 l-4 12", Fixed(0xc8_ee_ff), 5.0),
    Solid("M-32 18 C-56 18 -54 -12 -32 -10 C-30 -36 6 -40 14 -18 C30 -26 42 -14 40 -4 C54 2 50 18 34 18 Z", SLATE),
];
const SILENCE: Drawing = &[
    Solid("M-22 -22 H22 C52 -22 52 22 22 22 H-12 L-36 36 L-30 20 C-50 12 -48 -22 -22 -22 Z", WHITE),
    Streak("M-19 0 h0.1 M0 0 h0.1 M19 0 h0.1", BLACK, 9.0),
];
const SNOWFLAKE: Drawing = &[Cord("M0 -26 V26 M-23 -13 L23 13 M-23 13 L23 -13", WHITE, 5.0)];
