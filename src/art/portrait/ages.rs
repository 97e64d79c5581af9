//! How a pet changes as it gets older.

use super::pen::Ink::{Fixed, Marking};
use super::pen::Part::{Cord, Line, Pair, Solid, Streak, Tint};
use super::pen::{BLACK, BROWN, Drawing, GOLD, Palette, SKY, WHITE};
use super::props;
use crate::chat::Stage;

pub struct Age {
    /// How far the body is stretched across and up.
    pub body: (f32, f32),
    pub head: f32,
    pub eyes: f32,
    /// The scale of ears.
    pub ears: f32,
    /// Drawn about each eye.
    pub cheek: Drawing,
    /// Drawn where a hat would sit, and under any hat.
    pub hair: Drawing,
    /// It lies on the floor, unless the pet's character has a prop.
    pub toy: Drawing,
    pub old: Option<Old>,
}

pub struct Old {
    /// How far the colours have faded towards grey, from 0 to 1.
    pub greying: f32,
    /// How far the beard is stretched down.
    pub beard: f32,
    pub stick: Drawing,
    pub cloak: Drawing,
}

/// It is drawn about the mouth.
pub const BEARD: Drawing = &[Solid(
    "M0 -9 C-14 -18 -34 -12 -42 0 Q-48 8 -58 6 Q-56 20 -42 22 C-44 36 -34 46 -22 48 L-19 43 \
     C-16 56 -6 62 6 68 Q6 60 17 45 L21 49 C34 44 44 36 42 22 Q56 20 58 6 Q48 8 42 0 C34 -12 14 -18 0 -9 Z",
    Fixed(0xe8_e8_ef),
)];

const WRINKLES: Drawing = &[Streak("M21 2 L28 0 M20 9 L27 12", BLACK, 2.2)];
const CURL: Drawing = &[Line("M0 -2 C-14 -22 -2 -38 9 -31 C16 -25 8 -18 3 -23")];
const FRINGE: Drawing = &[
    Solid(
        "M46 2 C50 -18 34 -30 16 -29 L22 -39 L0 -32 L-4 -41 L-14 -30 C-46 -26 -62 0 -62 30 Q-48 24 -40 14 \
         L-40 26 Q-20 20 -10 8 L-10 19 Q14 12 26 -4 Q34 4 46 2 Z",
        Marking,
    ),
    Tint("M-40 -4 Q-26 -22 2 -22 Q-22 -14 -40 -4 Z", WHITE, 0.5),
];
const CANE: Drawing = &[Cord("M-96 -2 V-104 C-96 -130 -126 -130 -126 -106", BROWN, 8.0)];
const STAFF: Drawing = &[
    Cord("M-84 -2 L-108 -160", GOLD, 7.0),
    Solid("M-114 -196 L-94 -177 L-107 -152 L-127 -171 Z", SKY),
    Streak("M-114 -184 L-119 -173", WHITE, 3.0),
];
const CLOAK: Drawing = &[
    Solid("M-40 -114 C-76 -96 -94 -50 -104 -6 H104 C94 -50 76 -96 40 -114 Z", Fixed(0xa8_1f_48)),
    Pair(&[Cord("M40 -114 C76 -96 94 -50 104 -8", GOLD, 7.0)]),
];

pub fn age(stage: Stage) -> &'static Age {
    match stage {
        Stage::Baby => &BABY,
        Stage::Young => &YOUNG,
        Stage::Teenage => &TEENAGE,
        Stage::Grown => &GROWN,
        Stage::Venerable => &VENERABLE,
        Stage::Legendary => &LEGENDARY,
    }
}

const BABY: Age = Age { body: (0.6, 0.58), head: 0.94, eyes: 1.22, ears: 0.7, hair: CURL, toy: props::BOTTLE, ..GROWN };
const YOUNG: Age = Age {
    body: (0.84, 0.82),
    head: 1.05,
    eyes: 1.12,
    ears: 0.9,
    cheek: &[Streak("M10 24 h0.1 M18 21 h0.1 M17 28 h0.1", BROWN, 3.4)],
    toy: props::BLOCKS,
    ..GROWN
};
const TEENAGE: Age = Age { body: (0.8, 1.42), head: 0.98, ears: 1.12, hair: FRINGE, toy: props::SKATEBOARD, ..GROWN };
const GROWN: Age =
    Age { body: (1.24, 1.13), head: 1.16, eyes: 1.0, ears: 1.0, cheek: &[], hair: &[], toy: &[], old: None };
const VENERABLE: Age = Age {
    body: (1.2, 1.02),
    eyes: 0.88,
    cheek: WRINKLES,
    old: Some(Old { greying: 0.25, beard: 0.95, stick: CANE, cloak: &[] }),
    ..GROWN
};
const LEGENDARY: Age = Age {
    eyes: 0.9,
    cheek: WRINKLES,
    old: Some(Old { greying: 0.0, beard: 1.35, stick: STAFF, cloak: CLOAK }),
    ..GROWN
};

pub fn greyed(Palette(colours): Palette, greying: f32) -> Palette {
    const GREY: f32 = 215.0;
    let fade = |channel: u8| (f32::from(channel) * (1.0 - greying) + GREY * greying) as u8;
    Palette(colours.map(|rgb| u32::from_be_bytes(rgb.to_be_bytes().map(fade))))
}
