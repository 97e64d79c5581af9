//! The frog has eyes on top of a wide head, a wide mouth and folded legs.

use super::{Anatomy, Forelimbs};
use crate::art::portrait::pen::Ink::{Belly, Coat};
use crate::art::portrait::pen::Part::{Dot, Line, Pair, Patch, Solid};
use crate::art::portrait::pen::{BLACK, Drawing, Palette};
use crate::chat::Character;

const LEG: Drawing =
    &[Solid("M36 -40 C54 -84 100 -92 98 -54 C96 -32 80 -16 64 -8 H36 Z", Coat), Line("M76 -52 Q70 -30 54 -18")];
const FOOT: Drawing =
    &[Solid("M40 0 C36 -18 62 -20 92 -24 C104 -22 98 -14 90 -13 C114 -16 114 -2 96 -4 C100 4 80 2 40 0 Z", Coat)];

pub const FROG: Anatomy = Anatomy {
    palette,
    back: &[Pair(LEG)],
    torso: "M0 -122 C40 -122 56 -86 57 -54 C58 -18 38 -4 0 -4 C-38 -4 -58 -18 -57 -54 C-56 -86 -40 -122 0 -122 Z",
    front: &[Patch("M0 -104 C50 -104 56 -12 0 -12 C-56 -12 -50 -104 0 -104 Z", Belly), Pair(FOOT)],
    forelimbs: Forelimbs::Arms(12.0),
    baby_has_limbs: false,
    baby_front: &[
        Solid(
            "M20 -90 C80 -110 120 -70 160 -100 C180 -116 200 -150 236 -140 C232 -60 190 4 110 2 C80 2 50 -4 20 -10 Z",
            Belly,
        ),
        Solid(
            "M0 -126 C50 -126 60 -80 84 -66 C130 -40 170 -70 212 -116 C190 -40 120 -8 60 -16 \
             C20 10 -72 10 -72 -60 C-72 -100 -40 -126 0 -126 Z",
            Coat,
        ),
        Patch("M-44 -50 A38 36 0 0 1 32 -50 A38 36 0 0 1 -44 -50 Z", Belly),
    ],
    skull: "M-13 -52 H13 C26 -74 68 -70 70 -32 L69 -18 C98 16 80 56 0 56 C-80 56 -98 16 -69 -18 L-70 -32 \
            C-68 -70 -26 -74 -13 -52 Z",
    crest: &[],
    ears: None,
    muzzle: &[Patch("M-60 30 Q0 18 60 30 Q44 52 0 52 Q-44 52 -60 30 Z", Belly)],
    nose: &[Pair(&[Dot(7, 5, 2, BLACK)])],
    eye: (40.0, -26.0),
    mouth_y: 22.0,
    mouth_scale: (2.1, 1.15),
    crown: (-52.0, 0.92),
    helmet: (-54.0, 1.12),
};

fn palette(character: Option<Character>) -> Palette {
    Palette(match character {
        None => [0x72_c8_46, 0xe9_f7_b0, 0x3f_94_40, 0x2f_7a_38],
        Some(Character::Cosy) => [0xc2_c4_4e, 0xfb_f3_c0, 0x8f_8f_30, 0xa8_70_2c],
        Some(Character::Bold) => [0x2f_a3_5c, 0xf5_e5_8c, 0x1b_66_40, 0xf2_79_2c],
        Some(Character::Playful) => [0x36_b5_f2, 0xff_f3_a0, 0x24_40_9c, 0xff_7a_2e],
        Some(Character::Gentle) => [0xc9_f0_d4, 0xfc_ff_f0, 0x8f_d1_b0, 0xf7_b8_d0],
        Some(Character::Wild) => [0x6f_7a_48, 0xb9_b6_88, 0x44_4d_2e, 0x57_40_2c],
    })
}
