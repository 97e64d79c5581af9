//! The dog has floppy ears, a big nose and a short, wagging tail.

use super::{Anatomy, BELLY, Ears, Forelimbs, HAUNCH, NAPPY, PAW, PEAR};
use crate::art::portrait::pen::Ink::{Belly, Marking};
use crate::art::portrait::pen::Part::{Line, Pair, Patch, Solid, Streak};
use crate::art::portrait::pen::{BLACK, Palette, WHITE};
use crate::chat::Character;

pub const DOG: Anatomy = Anatomy {
    palette,
    back: &[Solid("M48 -18 C96 -16 118 -52 104 -92 C92 -66 76 -52 46 -48 Z", Marking), Pair(&[HAUNCH])],
    torso: PEAR,
    front: &[BELLY, Pair(PAW)],
    forelimbs: Forelimbs::Arms(18.0),
    baby_has_limbs: true,
    baby_front: NAPPY,
    skull: "M0 -60 C42 -60 62 -38 66 -6 C76 36 44 58 0 58 C-44 58 -76 36 -66 -6 C-62 -38 -42 -60 0 -60 Z",
    crest: &[],
    ears: Some(Ears {
        root: (48.0, -44.0),
        whole: &[Solid("M-8 -8 C18 -22 48 2 54 42 C58 74 26 80 17 54 C11 34 10 14 -8 -8 Z", Marking)],
        notched: &[Solid(
            "M-8 -8 C14 -20 38 -4 48 20 L32 32 L53 36 L56 62 L44 58 L38 74 L17 54 C11 34 10 14 -8 -8 Z",
            Marking,
        )],
        floppy: true,
    }),
    muzzle: &[Patch("M0 -44 C9 -44 6 -10 14 2 C50 14 44 54 0 54 C-44 54 -50 14 -14 2 C-6 -10 -9 -44 0 -44 Z", Belly)],
    nose: &[
        Line("M0 18 V28"),
        Solid("M-13 9 Q0 3 13 9 Q12 20 0 22 Q-12 20 -13 9 Z", BLACK),
        Streak("M-6 10 H0", WHITE, 3.0),
    ],
    eye: (30.0, -9.0),
    mouth_y: 33.0,
    mouth_scale: (1.0, 0.9),
    crown: (-47.0, 1.0),
    helmet: (-42.0, 1.0),
};

fn palette(character: Option<Character>) -> Palette {
    Palette(match character {
        None => [0xe3_a5_5c, 0xff_f3_dc, 0x96_58_2f, 0x6e_3f_22],
        Some(Character::Cosy) => [0xf2_c8_78, 0xff_f6_e0, 0xd4_92_3c, 0xb0_6f_28],
        Some(Character::Bold) => [0xb8_67_2f, 0xf7_dc_ae, 0x4f_36_30, 0x3d_2a_26],
        Some(Character::Playful) => [0xff_ff_ff, 0xff_e9_c9, 0x3f_44_66, 0xff_7a_45],
        Some(Character::Gentle) => [0xfb_ee_e2, 0xff_ff_ff, 0xe3_bf_ae, 0xd1_a0_8c],
        Some(Character::Wild) => [0x77_74_7f, 0xc4_bf_c4, 0x49_45_52, 0x38_34_3f],
    })
}
