//! The adult form that each character takes. Its colours are with its species.

use super::pen::Ink::{Belly, Coat, Fixed, Marking, Trim};
use super::pen::Part::{Ball, Dot, Pair, Patch, Solid, Streak};
use super::pen::{BLACK, BLUE, BROWN, Drawing, GOLD, GREEN, Ink, PINK, RED};
use super::props;
use crate::chat::Character;

pub struct Form {
    /// How far the body is stretched across and up.
    pub build: (f32, f32),
    /// How far it sits above the floor, in pixels.
    pub seat_height: f32,
    pub head_width: f32,
    pub ear_scale: f32,
    pub notched_ears: bool,
    /// Drawn behind the body.
    pub behind_body: Drawing,
    /// Drawn behind the head.
    pub behind_head: Drawing,
    /// Cut to fit the torso.
    pub body_markings: Markings,
    /// Cut to fit the skull.
    pub head_markings: Markings,
    /// Drawn over the belly.
    pub belly: Drawing,
    /// Drawn about each eye.
    pub cheek: Drawing,
    pub prop: Option<Drawing>,
}

pub type Markings = &'static [(&'static str, Ink)];

pub fn form(character: Option<Character>) -> &'static Form {
    match character {
        None => &UNSETTLED,
        Some(Character::Cosy) => &COSY,
        Some(Character::Bold) => &BOLD,
        Some(Character::Playful) => &PLAYFUL,
        Some(Character::Gentle) => &GENTLE,
        Some(Character::Wild) => &WILD,
    }
}

const UNSETTLED: Form = Form {
    build: (1.0, 1.0),
    seat_height: 0.0,
    head_width: 1.0,
    ear_scale: 1.0,
    notched_ears: false,
    behind_body: &[],
    behind_head: &[],
    body_markings: &[],
    head_markings: &[],
    belly: &[],
    cheek: &[],
    prop: None,
};

const COSY: Form = Form {
    build: (1.26, 0.92),
    seat_height: 12.0,
    head_width: 1.1,
    ear_scale: 0.9,
    behind_body: &[
        Pair(&[Ball(94, -30, 6, GOLD), Ball(98, 14, 6, GOLD)]),
        Solid("M-90 -28 Q0 -48 90 -28 Q84 -8 94 12 Q0 32 -94 12 Q-84 -8 -90 -28 Z", Fixed(0xd8_4a_86)),
    ],
    body_markings: &[(
        "M-70 -70 L-34 -62 L-70 -56 Z M-70 -48 L-34 -42 L-70 -34 Z M70 -70 L34 -62 L70 -56 Z M70 -48 L34 -42 L70 -34 Z",
        Marking,
    )],
    belly: &[Streak("M-4 -28 Q0 -23 4 -28", BLACK, 2.6)],
    prop: Some(props::MUG),
    ..UNSETTLED
};

const BOLD: Form = Form {
    build: (1.13, 1.04),
    head_width: 1.02,
    body_markings: &[("M-70 -130 H70 V-62 Q30 -70 0 -104 Q-30 -70 -70 -62 Z", Marking)],
    head_markings: &[("M-90 -80 H90 V-20 Q50 -58 20 -46 L0 -30 L-20 -46 Q-50 -58 -90 -20 Z", Marking)],
    belly: &[Solid("M-54 -46 Q0 -34 54 -46 V-32 Q0 -20 -54 -32 Z", BROWN), Solid("M-9 -42 H9 V-24 H-9 Z", GOLD)],
    cheek: &[Streak("M10 22 L27 19 M11 29 L26 26", RED, 4.0)],
    prop: Some(props::RUCKSACK),
    ..UNSETTLED
};

const PLAYFUL: Form = Form {
    build: (0.92, 1.0),
    ear_scale: 1.15,
    body_markings: &[
        ("M-58 -50 a11 11 0 1 1 0 1 Z M34 -74 a10 10 0 1 1 0 1 Z M-50 -86 a8 8 0 1 1 0 1 Z", Marking),
        ("M36 -40 a9 9 0 1 1 0 1 Z", Trim),
    ],
    head_markings: &[
        ("M14 -26 a26 28 0 1 1 0 1 Z M-34 -50 a9 9 0 1 1 0 1 Z M-74 14 a10 10 0 1 1 0 1 Z", Marking),
        ("M-60 -28 a7 7 0 1 1 0 1 Z M-8 -48 a6 6 0 1 1 0 1 Z M52 26 a8 8 0 1 1 0 1 Z", Trim),
    ],
    belly: &[
        Ball(0, -70, 7, RED),
        Ball(0, -48, 7, BLUE),
        Ball(0, -26, 7, GREEN),
        Dot(-22, -30, 7, Marking),
        Dot(23, -28, 6, Marking),
        Dot(-19, -82, 5, Marking),
    ],
    cheek: &[Dot(16, 26, 8, RED)],
    prop: Some(props::BALLS),
    ..UNSETTLED
};

const GENTLE: Form = Form {
    build: (0.88, 0.98),
    head_width: 0.96,
    ear_scale: 1.08,
    behind_body: &[Pair(&[Ball(52, -66, 16, Belly), Ball(46, -92, 18, Belly)])],
    belly: &[Patch("M0 -20 C-28 -38 -11 -55 0 -42 C11 -55 28 -38 0 -20 Z", PINK)],
    cheek: &[Dot(15, 25, 9, Fixed(0xff_c2_d2))],
    prop: Some(props::BUTTERFLY_AND_TULIP),
    ..UNSETTLED
};

const WILD: Form = Form {
    build: (0.98, 1.02),
    notched_ears: true,
    behind_body: &[Pair(&[Solid("M30 -112 L62 -104 L50 -94 L72 -82 L56 -76 L74 -58 L44 -52 Z", Coat)])],
    behind_head: &[
        Pair(&[Solid("M56 -16 L92 4 L76 12 L96 32 L72 34 L78 56 L36 48 Z", Marking)]),
        Solid("M-30 -44 L-36 -76 L-14 -62 L-6 -86 L6 -64 L28 -80 L26 -44 Z", Marking),
    ],
    body_markings: &[(
        "M-70 -76 L-30 -62 L-70 -60 Z M-70 -50 L-30 -40 L-70 -34 Z M70 -76 L30 -62 L70 -60 Z M70 -50 L30 -40 L70 -34 Z",
        Marking,
    )],
    head_markings: &[(
        "M-90 -4 L-46 12 L-90 10 Z M90 -4 L46 12 L90 10 Z M-90 20 L-48 26 L-90 36 Z M90 20 L48 26 L90 36 Z",
        Marking,
    )],
    belly: &[Streak("M-12 -42 L-2 -22 M-2 -46 L8 -26 M8 -48 L16 -32", Fixed(0xb8_3a_48), 3.0)],
    prop: Some(props::THORNS_AND_BONE),
    ..UNSETTLED
};
