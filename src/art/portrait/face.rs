//! Eyes, brows and mouths. Each is drawn about its own centre, and an eye's outer corner is towards positive x.

use tiny_skia::Transform;

use super::pen::Ink::Fixed;
use super::pen::Part::{Dot, Inlay, Line, Patch, Solid, Streak};
use super::pen::{BLACK, Drawing, Ink, PINK, Pen, WHITE};
use crate::art::canvas::circle;

pub enum Eye {
    Shut(&'static str),
    Open { white: &'static str, pupil_radius: i32, gaze: (i32, i32) },
}

pub const ROUND: &str = "M-15 0 A15 17 0 0 1 15 0 A15 17 0 0 1 -15 0 Z";
pub const HALF_SHUT: &str = "M-16 -3 H16 C17 19 -17 19 -16 -3 Z";
pub const SCOWLING: &str = "M-16 -1 L16 -7 C19 20 -16 19 -16 -1 Z";
pub const GLARING: &str = "M-16 3 L15 -13 C23 18 -12 23 -16 3 Z";
pub const SAD: &str = "M-12 -14 Q4 -13 16 -2 C16 23 -25 23 -12 -14 Z";
pub const BEAMING: &str = "M-14 6 Q0 -18 14 6";
pub const SERENE: &str = "M-14 0 Q0 13 14 -1 L18 -4";

pub const RAISED_BROW: &str = "M-10 -19 Q1 -29 13 -21";
pub const EASY_BROW: &str = "M-7 -26 Q2 -30 10 -25";
pub const WORRIED_BROW: &str = "M-11 -28 Q0 -21 14 -19";
pub const LOW_BROW: &str = "M-17 -9 L15 -17";
pub const FURIOUS_BROW: &str = "M-19 -4 L15 -23";

const THROAT: Ink = Fixed(0x7a_22_38);
const LAUGHING: &str = "M-19 -4 Q0 1 19 -4 C18 28 -18 28 -19 -4 Z";
const SHOUTING: &str = "M-20 14 C-20 -12 20 -12 20 14 Q0 10 -20 14 Z";

pub const GRIN: Drawing = &[Solid("M-20 -3 Q2 1 22 -8 C18 18 -12 20 -20 -3 Z", WHITE)];
pub const LAUGH: Drawing =
    &[Patch(LAUGHING, THROAT), Inlay("M-13 22 C-13 3 13 3 13 22 Z", LAUGHING, PINK), Line(LAUGHING)];
pub const SMILE: Drawing = &[Line("M-17 -2 Q0 14 17 -2")];
pub const WOBBLY_SMILE: Drawing = &[Line("M-18 -1 Q-14 8 -8 5 Q-4 2 0 6 Q4 10 8 5 Q14 7 18 -2")];
pub const GRIMACE: Drawing = &[
    Solid("M-14 -2 H14 C22 -2 22 12 14 12 H-14 C-22 12 -22 -2 -14 -2 Z", WHITE),
    Streak("M-7 -2 V12 M7 -2 V12", BLACK, 2.2),
];
pub const FROWN: Drawing = &[Line("M-18 10 Q0 -6 18 10")];
pub const SHOUT: Drawing = &[
    Patch(SHOUTING, THROAT),
    Inlay("M-20 -8 H20 V1 H14 L10 8 L6 1 H-6 L-10 8 L-14 1 H-20 Z", SHOUTING, WHITE),
    Line(SHOUTING),
];
pub const POUT: Drawing = &[Line("M-14 10 Q0 -8 14 10"), Streak("M-4 13 Q0 15 4 13", BLACK, 2.6)];
pub const PURSED: Drawing = &[Line("M-13 6 L14 2")];

/// `outwards` is 1 for the eye on the right and -1 for the other, so that both look the same way.
pub fn eye(pen: &mut Pen, frame: Transform, eye: &Eye, outwards: i32) -> Option<()> {
    match *eye {
        Eye::Shut(lid) => pen.draw(frame, &[Streak(lid, BLACK, 5.5)]),
        Eye::Open { white, pupil_radius, gaze: (x, y) } => {
            let pupil = circle(x * outwards, y, pupil_radius);
            let glint = Dot((x - pupil_radius / 3) * outwards, y - pupil_radius / 3, pupil_radius / 3, WHITE);
            pen.draw(frame, &[Patch(white, WHITE), Inlay(&pupil, white, BLACK), glint, Streak(white, BLACK, 3.2)])
        }
    }
}
