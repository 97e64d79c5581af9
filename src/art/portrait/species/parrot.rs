//! The parrot has a crest, a hooked beak, banded wings and long tail feathers.

use super::{Anatomy, EGGSHELL, Forelimbs};
use crate::art::portrait::pen::Ink::{Belly, Coat, Fixed, Marking, Trim};
use crate::art::portrait::pen::Part::{Cord, Inlay, Line, Pair, Patch, Solid, Streak};
use crate::art::portrait::pen::{CREAM, Drawing, ORANGE, Palette, WHITE};
use crate::chat::Character;

const WING: &str = "M-4 -8 C22 -12 32 24 26 58 L20 88 L10 72 L2 82 L-4 62 L-12 66 C-20 40 -22 2 -4 -8 Z";
const TOES: Drawing = &[Cord("M22 -16 V-6 M9 -2 L22 -7 L36 -2 M22 -7 V0", ORANGE, 6.0)];

pub const PARROT: Anatomy = Anatomy {
    palette,
    back: &[
        Solid("M26 -52 C70 -52 112 -62 142 -84 C136 -48 84 -22 26 -24 Z", Trim),
        Solid("M26 -30 C66 -22 104 -16 140 -14 C112 6 60 2 20 -14 Z", Coat),
        Solid("M26 -44 C76 -36 122 -38 162 -50 C140 -16 76 -10 24 -20 Z", Marking),
    ],
    torso: "M0 -122 C36 -122 52 -92 52 -62 C52 -28 28 -12 0 -12 C-28 -12 -52 -28 -52 -62 C-52 -92 -36 -122 0 -122 Z",
    front: &[
        Patch("M0 -104 C38 -104 40 -24 0 -22 C-40 -24 -38 -104 0 -104 Z", Belly),
        Streak("M-16 -66 q8 9 16 0 q8 9 16 0 M-8 -48 q8 9 16 0", Coat, 3.0),
        Pair(TOES),
    ],
    forelimbs: Forelimbs::Wings(&[
        Solid(WING, Marking),
        Inlay("M-30 -20 H40 V42 Q6 56 -30 40 Z", WING, Trim),
        Inlay("M-30 -20 H40 V22 Q6 36 -30 20 Z", WING, Coat),
        Line(WING),
    ]),
    baby_has_limbs: true,
    baby_front: EGGSHELL,
    skull: "M0 -60 C42 -60 65 -32 65 2 C65 38 38 58 0 58 C-38 58 -65 38 -65 2 C-65 -32 -42 -60 0 -60 Z",
    crest: &[
        Solid("M4 -52 C14 -76 36 -82 54 -76 C44 -68 36 -58 30 -46 Z", Marking),
        Solid("M-8 -52 C-8 -84 12 -102 34 -102 C24 -88 20 -72 18 -52 Z", Trim),
        Solid("M-22 -50 C-32 -72 -24 -94 -10 -104 C-8 -86 2 -72 2 -54 Z", Coat),
    ],
    ears: None,
    muzzle: &[Pair(&[Patch("M0 0 C4 -42 54 -42 55 -6 C56 24 40 50 0 52 Z", CREAM)])],
    nose: &[
        Solid("M-17 8 C-16 -10 12 -12 20 2 C26 14 18 30 4 38 C6 24 -8 24 -17 8 Z", Fixed(0xff_b0_2e)),
        Streak("M6 1 Q13 4 14 11", WHITE, 3.0),
    ],
    eye: (31.0, -11.0),
    mouth_y: 34.0,
    mouth_scale: (1.25, 0.85),
    crown: (-47.0, 0.95),
    helmet: (-44.0, 0.98),
};

fn palette(character: Option<Character>) -> Palette {
    Palette(match character {
        None => [0xe8_41_3c, 0xff_9a_6b, 0x2f_74_e0, 0xff_cb_2e],
        Some(Character::Cosy) => [0xff_b9_38, 0xff_e9_a0, 0x4a_a8_4c, 0xf2_70_2c],
        Some(Character::Bold) => [0x2f_86_e0, 0xff_cb_2e, 0x1f_4e_9c, 0x3d_bb_78],
        Some(Character::Playful) => [0x5f_d1_3f, 0xff_f0_6b, 0xa0_4a_e0, 0xff_5f_a8],
        Some(Character::Gentle) => [0xfd_e4_ea, 0xff_ff_ff, 0xf5_a8_c0, 0xff_f0_a8],
        Some(Character::Wild) => [0x56_5a_78, 0x8d_92_ad, 0x34_36_4c, 0xd1_40_3c],
    })
}
