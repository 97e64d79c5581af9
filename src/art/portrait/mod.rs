//! Draws a pet's portrait. It is seen at about half size on a phone, so shapes are large and outlines bold.
//!
//! Species, ages, moods, characters and garments are tables of parts, which `pet` puts together. Pairs of things,
//! such as ears, are listed once, for the right of the picture.

mod ages;
mod arms;
mod backdrop;
mod characters;
mod face;
mod garments;
mod moods;
mod pen;
mod pet;
mod props;
mod species;
mod symbols;

use self::pen::Pen;
use self::pet::Pet;
use super::canvas::Canvas;
use crate::chat::Portrait;

const WIDTH: u32 = 600;
const HEIGHT: u32 = 360;

/// An opaque PNG; none only if one of the shapes here is malformed.
pub fn png(portrait: Portrait) -> Option<Vec<u8>> {
    let mut canvas = draw(portrait)?;
    canvas.posterise();
    canvas.png()
}

fn draw(portrait: Portrait) -> Option<Canvas> {
    let pet = Pet::new(portrait);
    let mut canvas = Canvas::sized(WIDTH, HEIGHT)?;
    let mut pen = Pen { canvas: &mut canvas, palette: pet.palette(), border_only: false };
    backdrop::draw(&mut pen, portrait)?;
    for border_only in [true, false] {
        pen.border_only = border_only;
        pet.draw(&mut pen)?;
    }
    Some(canvas)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::hash::{BuildHasher, RandomState};

    use super::*;
    use crate::chat::{Character, Garment, Mood, Species, Stage};

    #[test]
    fn each_field_changes_the_picture_and_the_file_is_small() {
        let mut portraits = HashSet::new();
        for species in Species::ALL {
            let plain = Portrait { species, stage: Stage::Grown, mood: Mood::Content, character: None, wearing: None };
            portraits.extend(Stage::ALL.map(|stage| Portrait { stage, ..plain }));
            portraits.extend(Mood::ALL.map(|mood| Portrait { mood, ..plain }));
            portraits.extend(Character::ALL.map(|character| Portrait { character: Some(character), ..plain }));
            if species == Species::Dog {
                portraits.extend(Garment::ALL.map(|garment| Portrait { wearing: Some(garment), ..plain }));
            }
        }
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        for portrait in portraits {
            let canvas = draw(portrait).unwrap_or_else(|| panic!("{portrait:?} cannot be drawn"));
            assert!(seen.insert(hasher.hash_one(canvas.pixels())), "{portrait:?} looks like another");
        }

        let busiest = Portrait {
            species: Species::Dragon,
            stage: Stage::Legendary,
            mood: Mood::Mad,
            character: Some(Character::Playful),
            wearing: Some(Garment::Garland),
        };
        let size = png(busiest).unwrap().len();
        assert!(size < 64 * 1024, "{size} bytes");
    }
}
