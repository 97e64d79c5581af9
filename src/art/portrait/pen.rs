//! The parts that every drawing here is listed in, and the pen that draws them.

use tiny_skia::Transform;

use crate::art::canvas::{Canvas, Colour, circle};

const DARK: u32 = 0x2b_1d_26;
const OUTLINE_WIDTH: f32 = 4.5;
const BORDER_WIDTH: f32 = 17.0;
pub const MIRROR: Transform = Transform { sx: -1.0, kx: 0.0, ky: 0.0, sy: 1.0, tx: 0.0, ty: 0.0 };

pub const BLACK: Ink = Ink::Fixed(DARK);
pub const WHITE: Ink = Ink::Fixed(0xff_ff_ff);
pub const CREAM: Ink = Ink::Fixed(0xff_f1_d2);
pub const SILVER: Ink = Ink::Fixed(0xc5_ce_da);
pub const SLATE: Ink = Ink::Fixed(0x56_5c_74);
pub const BROWN: Ink = Ink::Fixed(0x96_5c_33);
pub const RED: Ink = Ink::Fixed(0xe6_39_3f);
pub const PINK: Ink = Ink::Fixed(0xff_8f_a8);
pub const ORANGE: Ink = Ink::Fixed(0xff_8c_2e);
pub const GOLD: Ink = Ink::Fixed(0xff_cb_2e);
pub const GREEN: Ink = Ink::Fixed(0x3d_a8_4c);
pub const SKY: Ink = Ink::Fixed(0x86_dc_ff);
pub const BLUE: Ink = Ink::Fixed(0x2f_74_e0);
pub const PURPLE: Ink = Ink::Fixed(0x74_44_c4);

/// All but `Fixed` are looked up in the pet's palette.
#[derive(Clone, Copy)]
pub enum Ink {
    Coat,
    Belly,
    Marking,
    Trim,
    Fixed(u32),
}

/// The colours of the coat, belly, markings and trim.
#[derive(Clone, Copy)]
pub struct Palette(pub [u32; 4]);

#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// A shape with an outline.
    Solid(&'a str, Ink),
    /// A shape without one.
    Patch(&'a str, Ink),
    /// A patch cut to fit the second shape.
    Inlay(&'a str, &'a str, Ink),
    /// A see-through patch of this opacity.
    Tint(&'a str, Ink, f32),
    /// A line drawn as outlines are.
    Line(&'a str),
    /// A line of this width.
    Streak(&'a str, Ink, f32),
    /// A streak with an outline.
    Cord(&'a str, Ink, f32),
    /// A round patch: x, y and radius.
    Dot(i32, i32, i32, Ink),
    /// A dot with an outline.
    Ball(i32, i32, i32, Ink),
    /// The parts, and then their mirror image about x = 0.
    Pair(&'a [Part<'a>]),
    /// The parts, moved to x and y and then scaled.
    At(f32, f32, f32, &'a [Part<'a>]),
}

pub type Drawing = &'static [Part<'static>];

pub struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
    /// Whether it draws only the sticker's white border, which has to lie under every part.
    pub border_only: bool,
}

impl Pen<'_> {
    pub fn draw(&mut self, frame: Transform, parts: &[Part]) -> Option<()> {
        parts.iter().try_for_each(|&part| self.part(frame, part))
    }

    fn part(&mut self, frame: Transform, part: Part) -> Option<()> {
        let scale = (frame.sx * frame.sy - frame.kx * frame.ky).abs().sqrt();
        self.canvas.set_transform(frame);
        match part {
            Part::At(x, y, scale, parts) => self.draw(within(frame, x, y, scale), parts),
            Part::Pair(parts) => {
                self.draw(frame, parts)?;
                self.draw(frame.pre_concat(MIRROR), parts)
            }
            Part::Dot(x, y, radius, ink) => self.part(frame, Part::Patch(&circle(x, y, radius), ink)),
            Part::Ball(x, y, radius, ink) => self.part(frame, Part::Solid(&circle(x, y, radius), ink)),
            Part::Solid(shape, _) if self.border_only => self.canvas.stroke(shape, self.colour(WHITE), BORDER_WIDTH),
            Part::Cord(shape, _, width) if self.border_only => {
                self.canvas.stroke(shape, self.colour(WHITE), width * scale + OUTLINE_WIDTH + BORDER_WIDTH)
            }
            _ if self.border_only => Some(()),
            Part::Solid(shape, ink) => self.draw(frame, &[Part::Patch(shape, ink), Part::Line(shape)]),
            Part::Patch(shape, ink) => self.canvas.fill(shape, self.colour(ink)),
            Part::Inlay(shape, bounds, ink) => self.canvas.fill_within(shape, bounds, self.colour(ink)),
            Part::Tint(shape, ink, opacity) => self.canvas.tint(shape, self.colour(ink), opacity),
            Part::Line(shape) => self.canvas.stroke(shape, Colour(DARK), OUTLINE_WIDTH),
            Part::Streak(shape, ink, width) => self.canvas.stroke(shape, self.colour(ink), width * scale),
            Part::Cord(shape, ink, width) => {
                self.canvas.stroke(shape, Colour(DARK), width * scale + 2.0 * OUTLINE_WIDTH)?;
                self.canvas.stroke(shape, self.colour(ink), width * scale)
            }
        }
    }

    fn colour(&self, ink: Ink) -> Colour {
        let Palette([coat, belly, marking, trim]) = self.palette;
        Colour(match ink {
            Ink::Coat => coat,
            Ink::Belly => belly,
            Ink::Marking => marking,
            Ink::Trim => trim,
            Ink::Fixed(rgb) => rgb,
        })
    }
}

/// The frame whose origin is at `x` and `y` within `frame`, and whose units are `scale` times as large.
pub fn within(frame: Transform, x: f32, y: f32, scale: f32) -> Transform {
    frame.pre_translate(x, y).pre_scale(scale, scale)
}
