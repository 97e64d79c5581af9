//! The cat has pointed ears, whiskers and a long, curling tail.

use super::{Anatomy, BELLY, Ears, Forelimbs, HAUNCH, NAPPY, PAW, PEAR};
use crate::art::portrait::pen::Ink::{Belly, Coat, Marking};
use crate::art::portrait::pen::Part::{Cord, Line, Pair, Patch, Solid, Streak};
use crate::art::portrait::pen::{BLACK, PINK, Palette};
use crate::chat::Character;

pub const CAT: Anatomy = Anatomy {
    palette,
    back: &[
        Cord("M50 -16 C112 -8 116 -50 102 -76 C90 -102 106 -122 124 -112", Coat, 17.0),
        Streak("M104 -104 C108 -114 116 -116 124 -112", Marking, 17.0),
        Pair(&[HAUNCH]),
    ],
    torso: PEAR,
    front: &[BELLY, Pair(PAW)],
    forelimbs: Forelimbs::Arms(16.0),
    baby_has_limbs: true,
    baby_front: NAPPY,
    skull: "M0 -58 C42 -58 66 -36 70 -2 L81 14 L70 19 L74 31 C52 50 30 56 0 56 C-30 56 -52 50 -74 31 L-70 19 \
            L-81 14 L-70 -2 C-66 -36 -42 -58 0 -58 Z",
    crest: &[],
    ears: Some(Ears {
        root: (42.0, -36.0),
        whole: &[
            Solid("M-28 -8 Q-6 -44 22 -56 Q34 -22 22 16 Z", Coat),
            Patch("M-10 -10 Q2 -30 16 -39 Q22 -20 16 4 Z", PINK),
        ],
        notched: &[
            Solid("M-28 -8 Q-6 -44 22 -56 L26 -42 L12 -30 L28 -26 Q28 -4 22 16 Z", Coat),
            Patch("M-10 -10 L4 -26 L19 -18 L16 4 Z", PINK),
        ],
        floppy: false,
    }),
    muzzle: &[
        Streak("M0 -52 V-36 M-13 -51 L-11 -41 M13 -51 L11 -41", Marking, 6.0),
        Patch("M0 8 C38 8 42 52 0 52 C-42 52 -38 8 0 8 Z", Belly),
    ],
    nose: &[
        Pair(&[Streak("M50 19 L96 8 M51 28 L97 33", BLACK, 2.8)]),
        Line("M0 20 V27"),
        Solid("M-8 12 H8 L0 21 Z", PINK),
    ],
    eye: (31.0, -5.0),
    mouth_y: 32.0,
    mouth_scale: (0.85, 0.85),
    crown: (-45.0, 0.95),
    helmet: (-39.0, 1.0),
};

fn palette(character: Option<Character>) -> Palette {
    Palette(match character {
        None => [0xa4_ad_c0, 0xf7_f5_f2, 0x6b_74_90, 0x56_5e_78],
        Some(Character::Cosy) => [0xf7_a6_50, 0xff_f0_d6, 0xd9_70_2a, 0xb8_5a_20],
        Some(Character::Bold) => [0xc9_9a_5b, 0xf9_e8_c6, 0x6b_44_28, 0x55_34_20],
        Some(Character::Playful) => [0xff_d8_4d, 0xff_fb_e8, 0xf0_58_9a, 0x27_b5_c4],
        Some(Character::Gentle) => [0xf6_ee_fa, 0xff_ff_ff, 0xcd_b6_e4, 0xb6_9c_d4],
        Some(Character::Wild) => [0x70_6a_84, 0xaa_a3_b8, 0x3c_37_4b, 0x32_2e_40],
    })
}
