//! Soldiers, each known by one object with a silhouette of its own, and the scenery that they fight over.

use super::OUTLINE;
use super::canvas::{Canvas, Colour};
use crate::chat::{Side, Soldier};

const SHIELD: &str = "M50 10 Q66 20 84 18 C86 56 74 78 50 91 C26 78 14 56 16 18 Q34 20 50 10 Z";
const SWORD: &str = "M89 11 L85 37 L54 64 L66 76 L56 86 L41 70 L22 89 L11 78 L30 59 L14 44 L24 34 L36 46 L63 15 Z";
const HORSE: &str = "M32 89 C32 70 46 64 49 50 C43 55 37 54 32 58 L25 64 Q14 64 10 53 L29 29 Q33 23 40 21 L44 9 L55 20 C82 24 90 56 84 89 Z";
const BOW: &str = "M22 9 C78 16 78 84 22 91 L22 80 C56 72 56 28 22 20 Z M10 45 H72 V34 L92 50 L72 66 V55 H10 Z";
const HAT: &str = "M58 8 L60 30 L71 68 Q92 72 92 80 Q50 98 8 80 Q8 72 29 68 L42 26 Z";

/// One side is dark and the other light, for those who cannot tell the hues apart.
pub fn soldier(canvas: &mut Canvas, side: Side, soldier: Soldier) -> Option<()> {
    let (body, line) = match side {
        Side::White => (Colour(0x1f_56_d6), Colour(0xff_ff_ff)),
        Side::Black => (Colour(0xff_8f_24), OUTLINE),
    };
    let (shape, detail, width) = match soldier {
        Soldier::Guard => (SHIELD, "M50 29 V71 M33 44 H67", 8.0),
        Soldier::Captain => (SWORD, "M74 26 L48 52", 4.0),
        Soldier::Rider => (HORSE, "M38 36 L39 35", 8.0),
        Soldier::Archer => (BOW, "M40 50 H72", 2.0),
        Soldier::Mage => (HAT, "M51 45 V65 M42 55 H60", 6.0),
    };
    if soldier == Soldier::Archer {
        canvas.stroke("M22 12 V88", OUTLINE, 5.0)?;
    }
    canvas.outlined(shape, body, OUTLINE, 4.0)?;
    canvas.stroke(detail, line, width)
}

// Scenery has no outline, so that the soldiers stand out from it.

pub fn rock(canvas: &mut Canvas) -> Option<()> {
    canvas.fill("M8 86 L14 44 L36 16 L68 20 L88 50 L92 86 Z", Colour(0x7c_7f_86))?;
    canvas.fill("M68 20 L88 50 L92 86 H58 L62 52 Z", Colour(0x5c_5f_66))
}

pub fn woods(canvas: &mut Canvas) -> Option<()> {
    canvas.fill("M43 72 H57 V90 H43 Z", Colour(0x6b_47_26))?;
    canvas.fill("M50 10 L73 44 H62 L82 76 H18 L38 44 H27 Z", Colour(0x2c_80_45))
}

pub fn flag(canvas: &mut Canvas) -> Option<()> {
    canvas.fill("M32 14 L86 37 L32 60 Z", Colour(0xd9_26_26))?;
    canvas.stroke("M30 14 V86", Colour(0x4a_3a_2c), 8.0)
}
