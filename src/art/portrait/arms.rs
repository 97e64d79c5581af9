//! What a pet does with its arms or wings.

use tiny_skia::Transform;

use super::pen::Ink::Coat;
use super::pen::Part::{Ball, Cord, Streak};
use super::pen::Pen;
use super::species::Forelimbs;

pub struct Pose {
    arm: &'static str,
    hand: (i32, i32),
    /// Degrees from hanging straight down, towards the belly.
    wing_angle: f32,
}

pub const RESTING: Pose = Pose { arm: "M34 -100 Q52 -74 38 -56", hand: (36, -54), wing_angle: -8.0 };
pub const DANGLING: Pose = Pose { arm: "M27 -98 Q24 -60 18 -16", hand: (18, -12), wing_angle: 6.0 };
pub const WAVING: Pose = Pose { arm: "M38 -84 Q68 -84 88 -108", hand: (89, -110), wing_angle: -100.0 };
pub const ON_HIPS: Pose = Pose { arm: "M36 -96 Q104 -80 54 -54", hand: (51, -53), wing_angle: -36.0 };
pub const CLASPED: Pose = Pose { arm: "M36 -98 Q46 -58 14 -58", hand: (11, -58), wing_angle: 28.0 };
pub const FOLDED: Pose = Pose { arm: "M38 -98 C62 -52 20 -54 -16 -68", hand: (-18, -69), wing_angle: 54.0 };
pub const FISTS: Pose = Pose { arm: "M38 -92 Q84 -56 84 -90", hand: (84, -94), wing_angle: -72.0 };
pub const HOLDING_STICK: Pose = Pose { arm: "M38 -92 Q62 -66 92 -78", hand: (95, -79), wing_angle: -62.0 };

pub fn draw(pen: &mut Pen, body: Transform, forelimbs: &Forelimbs, pose: &Pose) -> Option<()> {
    match *forelimbs {
        Forelimbs::Wings(wing) => {
            // The body's stretch is evened out first, or a raised wing would be squashed.
            let aspect = (body.sy / body.sx).abs().sqrt();
            let shoulder = body.pre_translate(42.0, -94.0).pre_scale(aspect, 1.0 / aspect);
            pen.draw(shoulder.pre_rotate(pose.wing_angle), wing)
        }
        Forelimbs::Arms(width) => {
            let (x, y) = pose.hand;
            // The arm is filled again to rub out the line across the wrist.
            pen.draw(body, &[Cord(pose.arm, Coat, width), Ball(x, y, 13, Coat), Streak(pose.arm, Coat, width)])
        }
    }
}
