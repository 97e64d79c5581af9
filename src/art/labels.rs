//! A board's coordinates, in a grey that shows on both light and dark backgrounds.

use super::canvas::{Canvas, Colour};

const INK: Colour = Colour(0x86_8c_96);
const WIDTH: f32 = 9.0;

const DIGITS: [&str; 10] = [
    "M50 22 C26 22 26 78 50 78 C74 78 74 22 50 22",
    "M39 32 L53 22 V78",
    "M33 34 C38 16 68 19 66 38 C65 50 46 62 33 78 H68",
    "M34 28 C46 16 68 22 65 36 C63 46 54 48 47 48 C74 47 74 78 48 78 Q38 78 32 72",
    "M59 78 V22 L30 62 H71",
    "M65 22 H38 L35 48 C76 34 78 92 33 74",
    "M63 25 C30 12 22 78 51 78 C74 78 74 44 51 44 Q39 44 33 55",
    "M32 22 H68 L44 78",
    "M50 47 C29 46 29 22 50 22 C71 22 71 46 50 47 C26 48 26 78 50 78 C74 78 74 48 50 47",
    "M37 75 C70 88 78 22 49 22 C26 22 26 56 49 56 Q61 56 67 45",
];

const LETTERS: [&str; 26] = [
    "M66 34 V72 M66 46 C58 26 31 32 31 53 C31 74 58 80 66 60",
    "M34 16 V72 M34 46 C42 26 69 32 69 53 C69 74 42 80 34 60",
    "M66 39 C52 27 32 36 32 53 C32 70 52 79 66 67",
    "M66 16 V72 M66 46 C58 26 31 32 31 53 C31 74 58 80 66 60",
    "M32 52 H68 C68 27 32 27 32 52 C32 72 52 77 65 68",
    "M46 72 V30 Q46 14 65 17 M34 37 H63",
    "M66 34 V72 C66 92 44 92 35 85 M66 45 C58 26 31 32 31 51 C31 70 58 76 66 57",
    "M34 16 V72 M34 47 C42 29 66 29 66 48 V72",
    "M50 36 V72 M50 17 V18",
    "M56 36 V76 Q56 91 38 88 M56 17 V18",
    "M35 16 V72 M64 34 L36 57 M47 49 L67 72",
    "M47 16 V62 Q47 74 59 72",
    "M22 34 V72 M22 46 C27 30 50 30 50 46 V72 M50 46 C55 30 78 30 78 46 V72",
    "M34 34 V72 M34 47 C42 29 66 29 66 48 V72",
    "M50 33 C25 33 25 73 50 73 C75 73 75 33 50 33",
    "M34 34 V90 M34 46 C42 26 69 32 69 53 C69 74 42 80 34 60",
    "M66 34 V90 M66 46 C58 26 31 32 31 53 C31 74 58 80 66 60",
    "M39 34 V72 M39 50 Q45 31 65 35",
    "M63 37 C44 26 26 45 50 52 C76 60 56 81 35 68",
    "M47 20 V61 Q47 76 64 71 M35 36 H63",
    "M66 34 V72 M66 59 C58 77 34 77 34 58 V34",
    "M33 34 L50 72 L67 34",
    "M22 34 L35 72 L50 40 L65 72 L78 34",
    "M34 34 L66 72 M66 34 L34 72",
    "M33 34 L51 71 M67 34 L48 80 Q44 90 34 89",
    "M35 35 H65 L35 72 H66",
];

pub fn number(canvas: &mut Canvas, number: u8) -> Option<()> {
    let digit = |digit: u8| DIGITS.get(usize::from(digit));
    if number < 10 {
        return canvas.stroke(digit(number)?, INK, WIDTH);
    }
    canvas.stroke_narrowed(digit(number / 10)?, 31.0, INK, WIDTH)?;
    canvas.stroke_narrowed(digit(number % 10)?, 69.0, INK, WIDTH)
}

pub fn letter(canvas: &mut Canvas, index: u8) -> Option<()> {
    canvas.stroke(LETTERS.get(usize::from(index))?, INK, WIDTH)
}
