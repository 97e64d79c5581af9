//! The six chessmen, each with a silhouette that is its own even when tiny.

use super::canvas::{Canvas, circle};
use super::{OUTLINE, colours};
use crate::chat::{Chessman, Side};

const BASE: &str = "M24 88 V84 Q24 77 31 77 H69 Q76 77 76 84 V88 Z";
const ABOVE_THE_BASE: &str = "M33 76 H67";

pub fn draw(canvas: &mut Canvas, side: Side, man: Chessman) -> Option<()> {
    let (body, line) = colours(side);
    let (shape, details) = design(man);
    canvas.outlined(&shape, body, OUTLINE, 4.0)?;
    details.iter().try_for_each(|&(detail, width)| canvas.stroke(detail, line, width))
}

/// The silhouette, whose parts all run clockwise, and the lines on it with their widths.
fn design(man: Chessman) -> (String, &'static [(&'static str, f32)]) {
    match man {
        Chessman::Pawn => (circle(50, 37, 14) + "M36 51 H64 V57 H59 Q60 72 71 80 V88 H29 V80 Q40 72 41 57 H36 Z", &[]),
        Chessman::Knight => (
            format!(
                "{BASE} M32 78 C32 64 46 60 49 47 C43 52 37 51 32 55 L26 60 Q17 60 14 51 L30 29 Q33 23 40 21 L43 10 \
                 L53 20 C74 24 80 50 72 78 Z"
            ),
            &[(ABOVE_THE_BASE, 3.0), ("M38 34 L39 33", 7.0)],
        ),
        Chessman::Bishop => (
            format!(
                "{BASE} {} M50 19 C62 29 69 39 69 49 Q69 60 58 64 L62 78 H38 L42 64 Q31 60 31 49 C31 39 38 29 50 19 Z",
                circle(50, 15, 5)
            ),
            &[(ABOVE_THE_BASE, 3.0), ("M59 35 L49 49", 6.0)],
        ),
        Chessman::Rook => (
            format!("{BASE} M25 17 H35 V28 H45 V17 H55 V28 H65 V17 H75 V37 L66 44 L68 78 H32 L34 44 L25 37 Z"),
            &[(ABOVE_THE_BASE, 3.0), ("M36 43 H64", 3.0)],
        ),
        Chessman::Queen => (
            format!(
                "{BASE} M31 78 L14 33 L34 54 L36 19 L50 50 L64 19 L66 54 L86 33 L69 78 Z {}",
                [(14, 31), (36, 17), (64, 17), (86, 31)].map(|(x, y)| circle(x, y, 5)).concat()
            ),
            &[(ABOVE_THE_BASE, 3.0)],
        ),
        Chessman::King => (
            format!(
                "{BASE} M46 8 H54 V17 H64 V25 H54 V42 H46 V25 H36 V17 H46 Z \
                 M32 78 L19 53 Q15 44 26 42 L50 38 L74 42 Q85 44 81 53 L68 78 Z"
            ),
            &[(ABOVE_THE_BASE, 3.0), ("M50 49 L58 58 L50 67 L42 58 Z", 3.0)],
        ),
    }
}
