//! The round pieces of checkers and Othello.

use super::canvas::{Canvas, Colour, circle};
use super::{OUTLINE, colours};
use crate::chat::Side;

const CROWN: &str = "M31 66 L26 37 L40 49 L50 28 L60 49 L74 37 L69 66 Z";
const DIAMOND: &str = "M50 32 L68 50 L50 68 L32 50 Z";

pub fn checker(canvas: &mut Canvas, side: Side, crowned: bool) -> Option<()> {
    canvas.outlined(&circle(50, 50, 34), colours(side).0, OUTLINE, 4.0)?;
    match (side, crowned) {
        (Side::White, true) => canvas.fill(CROWN, Colour(0x9a_5b_00)),
        (Side::Black, true) => canvas.fill(CROWN, Colour(0xff_cf_3f)),
        (Side::White, false) => canvas.stroke(&circle(50, 50, 22), Colour(0xc4_be_b2), 4.0),
        (Side::Black, false) => canvas.stroke(&circle(50, 50, 22), Colour(0x62_5f_66), 4.0),
    }
}

pub fn othello(canvas: &mut Canvas, side: Side, is_last: bool) -> Option<()> {
    canvas.outlined(&circle(50, 50, 38), colours(side).0, OUTLINE, 3.0)?;
    if is_last {
        canvas.fill(DIAMOND, Colour(0xff_5a_3c))?;
    }
    Some(())
}
