//! What lies under a piece, with its marks.

use super::canvas::{Canvas, Colour, circle};
use crate::chat::Ground;

const EDGE: &str = "M0 0 H100 V100 H0 Z";
const CORNERS: &str = "M0 0 H27 L0 27 Z M100 0 V27 L73 0 Z M100 100 H73 L100 73 Z M0 100 V73 L27 100 Z";
const BURST: &str = "M50 0 L64 18 L98 2 L82 36 L100 50 L82 64 L98 98 L64 82 L50 100 L36 82 L2 98 L18 64 L0 50 L18 36 \
                     L2 2 L36 18 Z";

/// The last move is marked with corners, the selection with a frame, a target with a dot or ring,
/// and check with a starburst.
pub fn square(canvas: &mut Canvas, ground: Ground, is_occupied: bool) -> Option<()> {
    const TARGET: Colour = Colour(0x1b_6e_35);
    canvas.flood(Colour(match ground {
        Ground::Light => 0xe9_d5_ae,
        Ground::Dark => 0xb0_83_58,
        Ground::Last => 0xf0_d4_4e,
        Ground::Selected => 0x8c_c4_f7,
        Ground::Target => 0xa5_d6_8c,
        Ground::Check => 0xd9_26_26,
        Ground::Grass => 0xe4_e0_c4,
    }));
    match ground {
        Ground::Light | Ground::Dark => Some(()),
        Ground::Grass => canvas.stroke(EDGE, Colour(0xb5_b0_8e), 6.0),
        Ground::Last => canvas.fill(CORNERS, Colour(0xa8_6a_00)),
        Ground::Selected => canvas.stroke(EDGE, Colour(0x14_4f_c4), 18.0),
        Ground::Target if is_occupied => canvas.stroke(&circle(50, 50, 45), TARGET, 10.0),
        Ground::Target => canvas.fill(&circle(50, 50, 17), TARGET),
        Ground::Check => canvas.fill(BURST, Colour(0xff_e2_b8)),
    }
}

pub fn felt(canvas: &mut Canvas, is_legal: bool) -> Option<()> {
    canvas.flood(Colour(0x2f_96_5a));
    canvas.stroke(EDGE, Colour(0x1b_62_39), 6.0)?;
    if is_legal {
        canvas.stroke("M50 34 V66 M34 50 H66", Colour(0xff_e4_6b), 10.0)?;
    }
    Some(())
}
