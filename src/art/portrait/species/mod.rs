//! What each species is made of.
//!
//! A body stands on its origin and has its neck at y = -110. A head is centred on its origin, and is about 140 units
//! wide and 116 tall. Ages and characters stretch both.

mod cat;
mod dog;
mod dragon;
mod frog;
mod parrot;

use super::pen::Ink::{Belly, Coat};
use super::pen::Part::{Ball, Dot, Line, Pair, Patch, Solid};
use super::pen::{CREAM, Drawing, PINK, Palette, Part, WHITE};
use crate::chat::{Character, Species};

pub struct Anatomy {
    pub palette: fn(Option<Character>) -> Palette,
    /// Tails and the like, which lie behind the body.
    pub back: Drawing,
    pub torso: &'static str,
    /// The belly and the feet.
    pub front: Drawing,
    pub forelimbs: Forelimbs,
    /// A tadpole has none.
    pub baby_has_limbs: bool,
    /// A nappy or an eggshell in place of `front`, or the whole body of a baby without limbs.
    pub baby_front: Drawing,
    pub skull: &'static str,
    /// Horns or a crest.
    pub crest: Drawing,
    pub ears: Option<Ears>,
    /// Drawn under the eyes and mouth. It turns with them.
    pub muzzle: Drawing,
    /// Drawn over the mouth.
    pub nose: Drawing,
    /// The centre of an eye.
    pub eye: (f32, f32),
    pub mouth_y: f32,
    /// How far the mouth is stretched across and down.
    pub mouth_scale: (f32, f32),
    /// Where a hat's brim sits, and the hat's scale.
    pub crown: (f32, f32),
    /// The same for a helmet, which has to go round the eyes.
    pub helmet: (f32, f32),
}

pub enum Forelimbs {
    /// The width of an arm.
    Arms(f32),
    /// A wing that hangs from its origin.
    Wings(Drawing),
}

pub struct Ears {
    /// The point on the head that an ear turns about.
    pub root: (f32, f32),
    pub whole: Drawing,
    pub notched: Drawing,
    /// Floppy ears lie over the head, and have less far to droop.
    pub floppy: bool,
}

pub fn anatomy(species: Species) -> &'static Anatomy {
    match species {
        Species::Dog => &dog::DOG,
        Species::Cat => &cat::CAT,
        Species::Dragon => &dragon::DRAGON,
        Species::Parrot => &parrot::PARROT,
        Species::Frog => &frog::FROG,
    }
}

const PEAR: &str =
    "M0 -122 C34 -122 44 -90 52 -56 C60 -18 42 -4 0 -4 C-42 -4 -60 -18 -52 -56 C-44 -90 -34 -122 0 -122 Z";
const BELLY: Part = Patch(
    "M0 -100 C22 -100 32 -66 32 -42 C32 -20 18 -12 0 -12 C-18 -12 -32 -20 -32 -42 C-32 -66 -22 -100 0 -100 Z",
    Belly,
);
const HAUNCH: Part = Solid("M36 -58 C62 -68 76 -40 68 -10 H36 Z", Coat);
const PAW: Drawing = &[Solid("M32 0 C24 -26 76 -30 78 -6 Q78 0 70 0 Z", Belly), Line("M54 -1 V-8 M66 -1 V-8")];

const NAPPY: Drawing = &[
    Solid("M-56 -54 Q0 -42 56 -54 C62 -14 34 0 0 0 C-34 0 -62 -14 -56 -54 Z", WHITE),
    Pair(&[Ball(52, -16, 21, Coat), Dot(52, -15, 9, PINK)]),
];
const EGGSHELL: Drawing = &[
    Solid(
        "M-80 -72 L-58 -48 L-40 -66 L-20 -42 L0 -60 L20 -42 L40 -66 L58 -48 L80 -72 C90 -16 50 6 0 6 \
         C-50 6 -90 -16 -80 -72 Z",
        CREAM,
    ),
    Dot(-42, -24, 9, Coat),
    Dot(6, -16, 7, Coat),
    Dot(48, -28, 8, Coat),
];
