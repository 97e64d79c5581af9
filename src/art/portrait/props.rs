//! Things that lie on the floor beside a pet. Each stands on its origin.

use super::pen::Ink::Fixed;
use super::pen::Part::{Ball, Cord, Dot, Inlay, Line, Pair, Patch, Solid, Streak};
use super::pen::{BLACK, BLUE, BROWN, CREAM, Drawing, GOLD, GREEN, PINK, PURPLE, RED, SKY, WHITE};

pub const BOTTLE: Drawing = &[
    Solid("M-11 -64 Q-11 -74 -5 -76 C-9 -94 9 -94 5 -76 Q11 -74 11 -64 Z", Fixed(0xf7_bd_92)),
    Solid("M-14 -58 H14 Q20 -56 20 -46 V-8 Q20 0 12 0 H-12 Q-20 0 -20 -8 V-46 Q-20 -56 -14 -58 Z", WHITE),
    Solid("M-17 -67 H17 V-55 H-17 Z", SKY),
    Streak("M-18 -40 H-6 M-18 -28 H-6 M-18 -16 H-6", BLACK, 2.6),
];
pub const BLOCKS: Drawing = &[
    Solid("M-42 0 V-38 H-4 V0 Z", RED),
    Solid("M2 0 V-38 H40 V0 Z", BLUE),
    Solid("M-22 -38 V-76 H16 V-38 Z", GOLD),
    Dot(-23, -19, 9, WHITE),
    Patch("M11 -10 L21 -29 L31 -10 Z M-3 -68 L8 -57 L-3 -46 L-14 -57 Z", WHITE),
];
pub const SKATEBOARD: Drawing =
    &[Pair(&[Ball(32, -10, 10, GOLD)]), Cord("M-62 -36 Q-54 -25 -42 -25 H42 Q54 -25 62 -36", PURPLE, 8.0)];
pub const MUG: Drawing = &[
    Streak("M-9 -56 q-8 -9 0 -17 t0 -17 M9 -56 q-8 -9 0 -17 t0 -17", WHITE, 5.0),
    Cord("M-22 -36 C-46 -38 -46 -12 -22 -13", BLUE, 5.0),
    Solid("M-24 -46 H24 V-12 Q24 0 12 0 H-12 Q-24 0 -24 -12 Z", BLUE),
    Patch("M0 -11 C-22 -26 -8 -39 0 -29 C8 -39 22 -26 0 -11 Z", WHITE),
];
pub const RUCKSACK: Drawing = &[
    Cord("M-30 -2 L-44 -128", BROWN, 3.0),
    Solid("M-44 -130 L4 -120 L-40 -98 Z", RED),
    Cord("M-10 -70 C-10 -88 10 -88 10 -70", BROWN, 3.0),
    Pair(&[Solid("M26 -38 H36 Q42 -38 42 -30 V-14 Q42 -6 34 -6 H26 Z", BROWN)]),
    Solid("M-31 -46 C-31 -82 31 -82 31 -46 V-10 Q31 0 21 0 H-21 Q-31 0 -31 -10 Z", Fixed(0xd0_a0_58)),
    Solid("M-31 -46 C-31 -82 31 -82 31 -46 Q31 -32 0 -32 Q-31 -32 -31 -46 Z", Fixed(0x6d_8f_45)),
    Pair(&[Cord("M13 -44 V-20", GOLD, 3.0)]),
];
const BALL: &str = "M-36 -36 A36 36 0 0 1 36 -36 A36 36 0 0 1 -36 -36 Z";
pub const BALLS: Drawing = &[
    Solid(BALL, WHITE),
    Inlay("M8 -52 Q-30 -50 -44 -24 V-80 H0 Z", BALL, RED),
    Inlay("M8 -52 Q-16 -26 -14 4 H18 Q24 -28 8 -52 Z", BALL, BLUE),
    Inlay("M8 -52 Q30 -44 40 -22 V-80 Z", BALL, GOLD),
    Line(BALL),
    Ball(-28, -100, 12, GREEN),
    Ball(8, -122, 12, PINK),
];
pub const BUTTERFLY_AND_TULIP: Drawing = &[
    Cord("M0 -2 V-44", GREEN, 4.0),
    Pair(&[Solid("M0 -2 Q4 -28 28 -30 Q26 -4 0 -2 Z", GREEN)]),
    Solid("M-18 -72 L-8 -62 L0 -75 L8 -62 L18 -72 C24 -30 -24 -30 -18 -72 Z", PINK),
    Pair(&[
        Solid("M0 -114 C32 -118 28 -84 8 -94 Z", Fixed(0xd9_b8_ff)),
        Solid("M0 -116 C12 -154 50 -140 26 -114 Q14 -108 0 -116 Z", SKY),
        Dot(21, -127, 4, WHITE),
    ]),
    Streak("M0 -126 V-102", BLACK, 7.0),
];
pub const THORNS_AND_BONE: Drawing = &[
    Solid(
        "M-44 -4 L-58 -52 L-32 -34 L-30 -84 L-10 -44 L6 -98 L14 -44 L40 -72 L32 -30 L50 -40 L38 -4 Z",
        Fixed(0x3f_6b_3c),
    ),
    Solid(
        "M-22 -16 H18 C24 -32 44 -20 32 -10 C44 2 24 12 18 -3 H-22 C-28 12 -48 2 -36 -10 C-48 -20 -28 -32 -22 -16 Z",
        CREAM,
    ),
];
