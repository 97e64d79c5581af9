//! Markers for a map: walls, and discs with a colour or a capital letter.

use super::OUTLINE;
use super::canvas::{Canvas, Colour, circle};
use crate::chat::Token;

const BRICKS: &str = "M6 6 H94 V94 H6 Z";
const MORTAR: &str = "M8 35 H92 M8 65 H92 M50 8 V35 M28 35 V65 M72 35 V65 M50 65 V92";
const WHITE: Colour = Colour(0xff_ff_ff);

/// Each has a mark of its own, for those who cannot tell the colours apart.
const COLOURS: [(u32, &str); Token::COLOURS as usize] = [
    (0xe0_28_28, "M50 50 H50.1"),
    (0xf5_7c_14, "M38 50 H62"),
    (0xf2_cb_1d, "M50 38 V62"),
    (0x22_9e_4a, "M38 50 H62 M50 38 V62"),
    (0x22_62_e0, "M40 40 L60 60 M60 40 L40 60"),
    (0x8e_3c_d0, "M38 58 L50 40 L62 58"),
];

const CAPITALS: [&str; Token::LETTERS as usize] = [
    "M33 71 L50 27 L67 71 M39 58 H61",
    "M37 28 H52 C68 28 68 49 52 49 H37 H53 C71 49 71 72 53 72 H37 Z",
    "M66 34 C52 20 31 30 31 50 C31 70 52 80 66 66",
    "M36 28 H47 C76 28 76 72 47 72 H36 Z",
    "M64 28 H37 V72 H64 M37 50 H59",
    "M65 28 H39 V72 M39 50 H60",
    "M65 33 C52 21 31 30 31 50 C31 76 68 80 68 53 H53",
    "M35 28 V72 M65 28 V72 M35 50 H65",
    "M50 28 V72 M39 28 H61 M39 72 H61",
    "M59 28 V59 C59 76 38 76 35 62",
    "M37 28 V72 M64 28 L38 54 M48 46 L65 72",
    "M39 28 V72 H64",
    "M30 70 V30 L50 58 L70 30 V70",
    "M35 72 V28 L65 72 V28",
    "M50 27 C24 27 24 73 50 73 C76 73 76 27 50 27",
    "M38 72 V28 H52 C72 28 72 55 52 55 H38",
    "M50 27 C24 27 24 71 50 71 C76 71 76 27 50 27 M53 58 L68 75",
    "M37 72 V28 H51 C70 28 70 53 51 53 H37 M52 53 L65 72",
    "M63 32 C44 19 26 40 50 49 C76 59 56 82 35 67",
    "M33 29 H67 M50 29 V73",
    "M34 28 V55 C34 79 66 79 66 55 V28",
    "M33 29 L50 73 L67 29",
    "M26 31 L37 71 L50 41 L63 71 L74 31",
    "M34 28 L66 72 M66 28 L34 72",
    "M33 28 L50 52 L67 28 M50 52 V73",
    "M35 29 H65 L35 71 H65",
];

pub fn draw(canvas: &mut Canvas, token: Token) -> Option<()> {
    let disc = circle(50, 50, 39);
    match token {
        Token::Wall => {
            canvas.fill(BRICKS, Colour(0x55_50_52))?;
            canvas.stroke(MORTAR, Colour(0xa9_a2_9a), 4.0)
        }
        Token::Coloured(index) => {
            let &(colour, mark) = COLOURS.get(usize::from(index))?;
            canvas.outlined(&disc, Colour(colour), OUTLINE, 3.0)?;
            canvas.stroke(mark, WHITE, 9.0)
        }
        Token::Lettered(index) => {
            canvas.outlined(&disc, Colour(0x0f_5c_66), OUTLINE, 3.0)?;
            canvas.stroke(CAPITALS.get(usize::from(index))?, WHITE, 10.0)
        }
    }
}
