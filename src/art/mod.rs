//! Draws the pictures that Parlor uploads as application emoji, and pets' portraits.
//!
//! The emoji are mostly seen at 22 pixels, so shapes are bold, and each mark has a shape as well as a colour.

mod battlefield;
mod canvas;
mod chessmen;
mod die;
mod discs;
mod ground;
mod labels;
pub mod portrait;
mod tokens;

use self::canvas::{Canvas, Colour};
use crate::chat::{Figure, Picture, Side};

/// A square PNG; none only if one of the shapes here is malformed.
pub fn png(picture: Picture) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new()?;
    match picture {
        Picture::Square(under, figure) => {
            ground::square(&mut canvas, under, figure.is_some())?;
            match figure {
                Some(Figure::Chess(side, man)) => chessmen::draw(&mut canvas, side, man)?,
                Some(Figure::Checker { side, crowned }) => discs::checker(&mut canvas, side, crowned)?,
                Some(Figure::Soldier(side, soldier)) => battlefield::soldier(&mut canvas, side, soldier)?,
                Some(Figure::Rock) => battlefield::rock(&mut canvas)?,
                Some(Figure::Woods) => battlefield::woods(&mut canvas)?,
                Some(Figure::Flag) => battlefield::flag(&mut canvas)?,
                Some(Figure::Token(token)) => tokens::draw(&mut canvas, token)?,
                None => {}
            }
        }
        Picture::Disc { side, last } => {
            ground::felt(&mut canvas, false)?;
            discs::othello(&mut canvas, side, last)?;
        }
        Picture::Felt { legal } => ground::felt(&mut canvas, legal)?,
        Picture::Die { face, held } => die::draw(&mut canvas, face, held)?,
        Picture::Number(number) => labels::number(&mut canvas, number)?,
        Picture::Letter(index) => labels::letter(&mut canvas, index)?,
        Picture::Corner => {}
    }
    canvas.png()
}

const OUTLINE: Colour = Colour(0x14_12_10);

/// A side's body, and the lines drawn on it.
fn colours(side: Side) -> (Colour, Colour) {
    match side {
        Side::White => (Colour(0xff_ff_ff), OUTLINE),
        Side::Black => (Colour(0x26_24_28), Colour(0xd8_d4_cc)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tiny_skia::Pixmap;

    use super::*;

    #[test]
    fn names_are_unique_and_valid_on_discord() {
        let names: HashSet<String> = Picture::all().into_iter().map(Picture::name).collect();
        assert_eq!(names.len(), Picture::all().len());
        for name in names {
            assert!((2..=32).contains(&name.len()), "{name}");
            assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{name}");
        }
    }

    #[test]
    fn pictures_are_distinct_and_small_and_squares_fill_their_tile() {
        let mut seen = HashSet::new();
        for picture in Picture::all() {
            let file = png(picture).unwrap_or_else(|| panic!("{picture:?} cannot be drawn"));
            assert!(file.len() < 256 * 1024, "{picture:?}");
            let image = Pixmap::decode_png(&file).unwrap();
            assert_eq!((image.width(), image.height()), (96, 96));
            let is_full = image.pixels().iter().all(|pixel| pixel.is_opaque());
            assert_eq!(
                is_full,
                matches!(picture, Picture::Square(..) | Picture::Disc { .. } | Picture::Felt { .. }),
                "{picture:?}"
            );
            assert!(seen.insert(image.take()), "{picture:?} looks like another");
        }
    }
}
