//! Garments other than hats. The origin is where a hat would sit, the centre of an eye, or just under the chin.

use crate::art::portrait::pen::Ink::Fixed;
use crate::art::portrait::pen::Part::{At, Ball, Cord, Dot, Line, Pair, Patch, Solid, Streak, Tint};
use crate::art::portrait::pen::{BLACK, BLUE, BROWN, Drawing, GOLD, GREEN, ORANGE, PINK, RED, SKY, WHITE};

const PETALS: &str =
    "M-7 -8 C-16 -34 16 -34 7 -8 C28 -26 38 4 11 2 C38 14 14 36 3 11 C4 38 -28 28 -8 8 C-34 18 -38 -16 -7 -8 Z";
pub const DAISY: Drawing = &[At(34.0, -14.0, 1.05, &[Solid(PETALS, WHITE), Ball(0, 0, 9, GOLD)])];
pub const LEAF: Drawing = &[
    Solid("M-24 -8 C-26 -48 20 -52 54 -44 C44 -12 14 8 -24 -8 Z", Fixed(0x8c_d4_3c)),
    Streak("M-38 0 Q-4 -28 38 -38 M-6 -20 L-4 -34 M4 -25 L18 -18", BLACK, 3.2),
];
pub const FEATHER: Drawing = &[
    Solid(
        "M24 -6 C6 -36 30 -68 68 -74 C70 -60 66 -50 60 -42 L48 -40 L55 -32 C48 -18 38 -10 24 -6 Z",
        Fixed(0xe0_5c_d8),
    ),
    Streak("M20 6 Q30 -32 54 -58", BLACK, 3.2),
];
pub const BOW: Drawing = &[At(
    24.0,
    -12.0,
    1.0,
    &[
        Pair(&[
            Solid("M0 0 C14 -22 36 -28 36 0 C36 26 14 20 0 0 Z", Fixed(0xff_4f_98)),
            Dot(25, -6, 4, WHITE),
            Dot(22, 8, 3, WHITE),
        ]),
        Ball(0, 0, 8, Fixed(0xff_4f_98)),
    ],
)];
const BLOSSOM: &str =
    "M-5 -7 C-10 -22 10 -22 5 -7 C20 -14 24 5 9 4 C20 16 2 24 0 9 C-2 24 -20 16 -9 4 C-24 5 -20 -14 -5 -7 Z";
pub const GARLAND: Drawing = &[
    Cord("M-58 8 Q0 -22 58 8", GREEN, 7.0),
    Pair(&[
        Solid("M52 4 Q66 -12 80 -2 Q70 16 52 4 Z", GREEN),
        At(50.0, 0.0, 0.8, &[Solid(BLOSSOM, SKY), Dot(0, 0, 5, WHITE)]),
        At(26.0, -7.0, 0.85, &[Solid(BLOSSOM, GOLD), Dot(0, 0, 5, ORANGE)]),
    ]),
    At(0.0, -10.0, 1.0, &[Solid(BLOSSOM, PINK), Dot(0, 0, 5, WHITE)]),
];
pub const GOGGLES: Drawing = &[
    Cord("M-54 6 Q0 -16 54 6", BROWN, 9.0),
    Pair(&[Ball(22, -9, 20, GOLD), Ball(22, -9, 13, SKY)]),
    Streak("M-27 -9 L-22 -14 M17 -9 L22 -14", WHITE, 3.0),
];

const ROUND_LENS: &str = "M-23 0 A23 23 0 0 1 23 0 A23 23 0 0 1 -23 0 Z";
pub const GLASSES: Drawing = &[Streak(ROUND_LENS, BLACK, 6.5), Streak(ROUND_LENS, RED, 2.8), Line("M24 -4 L33 -7")];
const DARK_LENS: &str = "M-23 -14 H25 C28 32 -26 32 -23 -14 Z";
/// The lenses are see-through, so that the eyes still show the mood.
pub const SUNGLASSES: Drawing = &[
    Tint(DARK_LENS, Fixed(0x22_18_58), 0.54),
    Streak(DARK_LENS, BLACK, 5.0),
    Streak("M-23 -14 H31", BLACK, 5.5),
    Streak("M11 14 L18 4", WHITE, 2.6),
];

const COLLAR: &str = "M-40 -10 Q0 16 40 -10";
pub const BELL: Drawing = &[
    Cord(COLLAR, RED, 9.0),
    Ball(0, 36, 5, BROWN),
    Solid("M-18 34 Q-12 28 -12 20 C-12 2 12 2 12 20 Q12 28 18 34 Z", GOLD),
    Streak("M-5 16 V24", WHITE, 3.0),
];
pub const GEM: Drawing = &[
    Cord("M-38 -12 Q-24 10 0 14 Q24 10 38 -12", GOLD, 3.0),
    Solid("M-11 12 H11 L20 23 L0 45 L-20 23 Z", Fixed(0x2e_d0_f0)),
    Streak("M-15 23 H15 M-6 23 L0 38 L6 23", WHITE, 2.0),
];
pub const MEDAL: Drawing = &[
    Cord("M-34 -12 L0 16 L34 -12", BLUE, 9.0),
    Ball(0, 29, 17, GOLD),
    Patch("M0 18 L3 25 L11 26 L5 31 L7 39 L0 35 L-7 39 L-5 31 L-11 26 L-3 25 Z", Fixed(0xc9_7a_14)),
];
pub const SCARF: Drawing = &[
    Solid("M12 6 L34 2 L44 50 L20 54 Z", RED),
    Streak("M20 28 L36 25 M22 41 L39 38", WHITE, 5.0),
    Cord("M-40 -8 Q0 18 40 -8", RED, 19.0),
    Streak("M-27 -6 L-32 5 M-8 -2 L-9 11 M12 -2 L14 10 M30 -8 L35 3", WHITE, 5.0),
];
pub const NECKERCHIEF: Drawing = &[
    Solid("M40 -6 L62 -10 L56 2 L64 16 L44 10 Z", BLUE),
    Solid("M-46 -14 Q0 6 46 -14 Q40 20 0 42 Q-40 20 -46 -14 Z", BLUE),
    Streak("M0 28 h0.1 M-14 16 h0.1 M14 16 h0.1 M-29 7 h0.1 M29 7 h0.1", WHITE, 6.0),
];
