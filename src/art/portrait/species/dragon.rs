//! The dragon has horns, bat wings and an arrow-tipped tail.

use super::{Anatomy, BELLY, EGGSHELL, Ears, Forelimbs, HAUNCH, PEAR};
use crate::art::portrait::pen::Ink::{Belly, Coat, Marking, Trim};
use crate::art::portrait::pen::Part::{Inlay, Line, Pair, Patch, Solid, Streak, Tint};
use crate::art::portrait::pen::{BLACK, Drawing, Palette, WHITE};
use crate::chat::Character;

const WING: Drawing = &[
    Solid("M30 -84 Q66 -100 100 -160 Q146 -132 150 -78 Q130 -94 116 -70 Q98 -86 84 -60 Q64 -72 40 -54 Z", Marking),
    Line("M100 -158 Q118 -116 116 -72 M100 -158 Q96 -104 84 -62"),
];
const HORN: Drawing = &[Solid("M24 -50 C32 -72 46 -88 66 -96 C58 -76 58 -58 54 -36 Z", Trim)];
const SNOUT: &str = "M-44 18 Q-36 12 -27 13 C-26 2 -10 2 -8 11 H8 C10 2 26 2 27 13 Q36 12 44 18 \
                     C58 44 30 60 0 60 C-30 60 -58 44 -44 18 Z";

pub const DRAGON: Anatomy = Anatomy {
    palette,
    back: &[
        Pair(WING),
        Solid("M44 -6 C84 4 118 -4 130 -34 L122 -38 C104 -20 76 -26 48 -48 Z", Coat),
        Solid("M110 -38 L138 -60 L144 -24 L127 -32 Z", Marking),
        Pair(&[HAUNCH]),
    ],
    torso: PEAR,
    front: &[
        BELLY,
        Tint("M-24 -76 H24 V-73 H-24 Z M-30 -56 H30 V-53 H-30 Z M-30 -36 H30 V-33 H-30 Z", BLACK, 0.25),
        Pair(&[
            Solid("M32 0 C24 -28 76 -30 78 0 Z", Coat),
            Patch("M42 -2 L47 -13 L52 -2 L57 -13 L62 -2 L67 -13 L72 -2 Z", WHITE),
        ]),
    ],
    forelimbs: Forelimbs::Arms(17.0),
    baby_has_limbs: true,
    baby_front: EGGSHELL,
    skull: "M0 -60 C40 -60 64 -40 66 -6 C70 30 46 54 0 54 C-46 54 -70 30 -66 -6 C-64 -40 -40 -60 0 -60 Z",
    crest: &[Solid("M-14 -54 L0 -82 L14 -54 Z", Marking), Pair(HORN)],
    ears: Some(Ears {
        root: (58.0, -6.0),
        whole: &[Solid("M-4 -20 L38 -30 L26 -12 L40 -2 L24 4 L28 18 L-4 18 Z", Marking)],
        notched: &[Solid("M-4 -20 L42 -36 L16 -10 L28 -6 L14 2 L34 22 L-4 18 Z", Marking)],
        floppy: false,
    }),
    muzzle: &[Solid(SNOUT, Coat), Inlay("M-60 32 Q0 22 60 32 V70 H-60 Z", SNOUT, Belly), Line(SNOUT)],
    nose: &[Pair(&[Streak("M15 16 L18 14", BLACK, 5.0)])],
    eye: (31.0, -14.0),
    mouth_y: 37.0,
    mouth_scale: (1.2, 0.9),
    crown: (-51.0, 0.95),
    helmet: (-47.0, 1.0),
};

fn palette(character: Option<Character>) -> Palette {
    Palette(match character {
        None => [0x35_b8_b0, 0xfd_ee_b0, 0xf2_79_3c, 0xff_f1_d2],
        Some(Character::Cosy) => [0xf2_9a_5a, 0xff_f0_cc, 0xc9_55_3c, 0xff_f1_d2],
        Some(Character::Bold) => [0xd9_48_3b, 0xff_d9_8a, 0x8c_26_35, 0xff_f1_d2],
        Some(Character::Playful) => [0x58_b4_ff, 0xff_f6_b8, 0xff_5f_a8, 0xff_d8_3d],
        Some(Character::Gentle) => [0xdd_d0_fa, 0xff_f8_fb, 0xf7_b8_d8, 0xff_ff_ff],
        Some(Character::Wild) => [0x76_68_9c, 0xb3_a8_c8, 0xa3_30_3f, 0xd8_d0_c0],
    })
}
