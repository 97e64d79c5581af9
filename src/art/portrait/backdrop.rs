//! The wall and floor behind the pet, in its mood's colours.

use tiny_skia::Transform;

use super::pen::Part::{Patch, Tint};
use super::pen::{BLACK, Ink, Pen, WHITE};
use crate::art::canvas::{Colour, circle};
use crate::chat::{Mood, Portrait, Stage};

const FLOOR: &str = "M0 300 H600 V360 H0 Z";
const SHADOW: &str = "M170 338 A130 15 0 0 1 430 338 A130 15 0 0 1 170 338 Z";
const RAY: &str = "M0 0 L-36 -236 L0 -290 L36 -236 Z";
const RAYS: u16 = 12;
const RAY_INK: Ink = Ink::Fixed(0xff_df_4f);
const HALO_INK: Ink = Ink::Fixed(0xff_f2_a8);

pub fn draw(pen: &mut Pen, portrait: Portrait) -> Option<()> {
    let (wall, floor) = colours(portrait.mood);
    let picture = Transform::identity();
    pen.canvas.flood(Colour(wall));
    if portrait.stage == Stage::Legendary {
        for ray in 0..RAYS {
            let angle = f32::from(ray) * 360.0 / f32::from(RAYS);
            pen.draw(Transform::from_translate(300.0, 180.0).pre_rotate(angle), &[Patch(RAY, RAY_INK)])?;
        }
        pen.draw(picture, &[Patch(&circle(300, 180, 140), HALO_INK)])?;
    } else {
        pen.draw(picture, &[Tint(&circle(300, 195, 175), WHITE, 0.28)])?;
    }
    pen.draw(picture, &[Patch(FLOOR, Ink::Fixed(floor)), Tint(SHADOW, BLACK, 0.16)])
}

/// Middling tones keep the picture's edge visible in both dark and light themes.
fn colours(mood: Mood) -> (u32, u32) {
    match mood {
        Mood::Proud => (0xb0_7c_f0, 0x8d_58_d4),
        Mood::Happy => (0xff_bd_3d, 0xef_98_20),
        Mood::Content => (0x8f_dc_bc, 0x5c_bd_94),
        Mood::Sheepish => (0xff_b3_c1, 0xec_8c_a2),
        Mood::Restless => (0xff_a1_5e, 0xe5_7d_3a),
        Mood::Grumpy => (0xa3_9e_86, 0x7f_7b_66),
        Mood::Mad => (0xe0_4a_45, 0xac_2f_35),
        Mood::Sulking => (0x6b_82_b4, 0x4e_62_92),
        Mood::Aloof => (0xa9_d3_e8, 0x80_b2_d0),
    }
}
