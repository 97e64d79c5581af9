//! Die faces. A free die is white with round corners; a held one is blue, in a square gold frame.

use super::OUTLINE;
use super::canvas::{Canvas, Colour, circle};

const FREE: &str = "M26 7 H74 Q93 7 93 26 V74 Q93 93 74 93 H26 Q7 93 7 74 V26 Q7 7 26 7 Z";
const HELD: &str = "M11 11 H89 V89 H11 Z";
const WHITE: Colour = Colour(0xff_ff_ff);

pub fn draw(canvas: &mut Canvas, face: u8, is_held: bool) -> Option<()> {
    if is_held {
        canvas.outlined(HELD, Colour(0x16_45_b0), Colour(0xf5_b4_1e), 9.0)?;
    } else {
        canvas.outlined(FREE, WHITE, Colour(0x4a_4a_52), 4.0)?;
    }
    let pairs = [(face >= 2, (22, -22)), (face >= 4, (22, 22)), (face >= 6, (22, 0))];
    let around = pairs.into_iter().filter(|&(is_shown, _)| is_shown).flat_map(|(_, (x, y))| [(x, y), (-x, -y)]);
    let mut pips = around.chain((face % 2 == 1).then_some((0, 0)));
    pips.try_for_each(|(x, y)| canvas.fill(&circle(50 + x, 50 + y, 9), if is_held { WHITE } else { OUTLINE }))
}
