//! Hats have the middle of their brim at the origin. None is over 76 units tall, or it would leave the picture.

use crate::art::portrait::pen::Ink::Fixed;
use crate::art::portrait::pen::Part::{Ball, Dot, Inlay, Line, Pair, Patch, Solid, Streak};
use crate::art::portrait::pen::{BLUE, BROWN, Drawing, GOLD, GREEN, Ink, PURPLE, RED, SILVER, SKY, SLATE, WHITE};

const STRAW: Ink = Fixed(0xf5_d6_7a);
const FELT: Ink = Fixed(0x3e_3a_4e);
const NAVY: Ink = Fixed(0x24_3e_80);

pub const CAP: Drawing = &[
    Ball(0, -46, 5, WHITE),
    Solid("M-50 4 C-54 -60 54 -60 50 4 Q0 -4 -50 4 Z", BLUE),
    Patch("M-20 -4 C-22 -44 22 -44 20 -4 Z", WHITE),
    Solid("M-34 1 C0 -16 70 -18 90 4 C60 14 20 0 -34 1 Z", RED),
];
const SOCK_SHAPE: &str = "M-36 -6 L-30 -50 C-28 -70 -10 -74 8 -70 L58 -58 C84 -50 76 -20 52 -26 L30 -32 L36 -6 Z";
pub const SOCK: Drawing = &[
    Solid(SOCK_SHAPE, WHITE),
    Inlay("M-40 -32 H30 V-22 H-40 Z M8 -80 H22 L14 -40 H-40 V-46 H2 Z M34 -80 H44 L34 -20 H26 Z", SOCK_SHAPE, GREEN),
    Inlay("M58 -70 H90 V-10 H46 Z M-40 -50 Q-10 -48 -6 -80 H-40 Z", SOCK_SHAPE, RED),
    Line(SOCK_SHAPE),
    Solid("M-41 -13 Q0 -20 41 -13 L43 4 Q0 -3 -43 4 Z", RED),
];
pub const CROWN: Drawing = &[
    Solid("M-40 2 L-50 -46 L-22 -24 L0 -56 L22 -24 L50 -46 L40 2 Q0 -4 -40 2 Z", GOLD),
    Pair(&[Ball(50, -48, 6, GOLD), Dot(25, -11, 5, BLUE)]),
    Ball(0, -58, 6, GOLD),
    Ball(0, -17, 8, RED),
];
pub const STRAW_HAT: Drawing = &[
    Solid("M-92 0 C-84 -28 84 -28 92 0 C80 12 40 4 0 4 C-40 4 -80 12 -92 0 Z", STRAW),
    Solid("M-44 -12 C-46 -66 46 -66 44 -12 Q0 -4 -44 -12 Z", STRAW),
    Solid("M-43 -24 Q0 -16 43 -24 L44 -11 Q0 -3 -44 -11 Z", RED),
    Pair(&[Streak("M8 -42 L10 -32 M22 -38 L26 -32 M58 -9 L64 -2 M72 -7 L77 -1", BROWN, 2.2)]),
];
pub const TOP_HAT: Drawing = &[
    Solid("M-34 -4 L-40 -66 Q0 -74 40 -66 L34 -4 Z", FELT),
    Solid("M-36 -24 Q0 -20 36 -24 L34 -6 H-34 Z", RED),
    Solid("M-60 -12 Q0 -2 60 -12 Q64 5 0 5 Q-64 5 -60 -12 Z", FELT),
    Streak("M-27 -59 L-25 -34", SLATE, 5.0),
];
pub const BOBBLE_HAT: Drawing = &[
    Solid("M-50 -8 C-50 -64 50 -64 50 -8 Z", RED),
    Streak("M-34 -24 L-23 -33 L-11 -25 L0 -35 L11 -25 L23 -33 L34 -24", WHITE, 4.0),
    Ball(0, -59, 14, WHITE),
    Solid("M-52 -12 Q0 -22 52 -12 Q58 -2 54 7 Q0 -3 -54 7 Q-58 -2 -52 -12 Z", WHITE),
    Pair(&[Streak("M8 -11 V-3 M24 -10 V-2 M40 -8 V0", SILVER, 3.0)]),
];
const CONE: &str = "M-32 -2 L4 -66 L32 -2 Q0 6 -32 -2 Z";
pub const PARTY_HAT: Drawing = &[
    Solid(CONE, Fixed(0xf0_4c_a8)),
    Inlay("M-40 -2 L40 -26 V-15 L-40 9 Z M-40 -24 L40 -48 V-38 L-40 -14 Z", CONE, GOLD),
    Line(CONE),
    Ball(4, -66, 8, SKY),
];
pub const PIRATE_HAT: Drawing = &[
    Solid("M-82 -4 Q-74 -34 -48 -30 C-34 -74 34 -74 48 -30 Q74 -34 82 -4 Q60 10 0 0 Q-60 10 -82 -4 Z", FELT),
    Streak("M-72 -7 Q-54 1 0 -7 Q54 1 72 -7", GOLD, 3.5),
    Streak("M-18 -32 L18 -16 M18 -32 L-18 -16", WHITE, 4.0),
    Dot(0, -40, 12, WHITE),
    Pair(&[Dot(5, -41, 3, FELT)]),
];
pub const SAILOR_CAP: Drawing = &[
    Solid("M40 -6 L72 6 L62 12 L68 24 Z", NAVY),
    Solid("M-44 -12 C-92 -52 92 -52 44 -12 Z", WHITE),
    Solid("M-45 -15 Q0 -22 45 -15 V3 Q0 -4 -45 3 Z", NAVY),
    Streak("M0 -16 V-4 M-7 -9 Q0 1 7 -9 M-4 -14 H4", GOLD, 2.4),
    Ball(0, -46, 8, RED),
];
pub const WIZARD_HAT: Drawing = &[
    Solid("M-80 0 C-70 -22 70 -22 80 0 C60 12 30 3 0 3 C-30 3 -60 12 -80 0 Z", PURPLE),
    Solid("M-42 -10 C-26 -36 -18 -72 14 -74 Q42 -74 56 -50 Q36 -58 26 -52 Q30 -30 42 -10 Q0 -2 -42 -10 Z", PURPLE),
    Patch("M-2 -44 L2 -34 L13 -33 L5 -26 L7 -15 L-2 -21 L-11 -15 L-9 -26 L-17 -33 L-6 -34 Z", GOLD),
    Dot(10, -58, 4, GOLD),
    Dot(22, -18, 3, GOLD),
];
pub const HELMET: Drawing = &[
    Solid("M-8 -36 C-14 -68 48 -70 68 -30 Q48 -44 38 -36 Q24 -46 8 -34 Z", RED),
    Solid(
        "M0 -40 C50 -40 76 -6 76 36 L74 76 Q60 78 54 66 L57 24 Q54 4 0 4 Q-54 4 -57 24 L-54 66 \
         Q-60 78 -74 76 L-76 36 C-76 -6 -50 -40 0 -40 Z",
        SILVER,
    ),
    Solid("M-66 12 Q-54 -22 0 -26 Q54 -22 66 12 Q40 -2 0 5 Q-40 -2 -66 12 Z", Fixed(0x96_a2_b6)),
    Pair(&[Line("M8 -16 V-6 M22 -15 V-7 M36 -11 V-6"), Ball(66, 14, 6, GOLD)]),
];
