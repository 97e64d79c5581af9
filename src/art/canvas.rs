//! A drawing surface, with shapes written as SVG path data.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

const PIXELS: u32 = 96;
const SCALE: f32 = PIXELS as f32 / 100.0;

/// `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

/// Drawing gives `None` for malformed path data.
pub struct Canvas {
    pixmap: Pixmap,
    units_to_pixels: Transform,
    transform: Transform,
}

impl Canvas {
    /// An emoji's tile, 100 units square.
    pub fn new() -> Option<Canvas> {
        Some(Canvas { units_to_pixels: Transform::from_scale(SCALE, SCALE), ..Canvas::sized(PIXELS, PIXELS)? })
    }

    /// A unit is a pixel.
    pub fn sized(width: u32, height: u32) -> Option<Canvas> {
        let pixmap = Pixmap::new(width, height)?;
        Some(Canvas { pixmap, units_to_pixels: Transform::identity(), transform: Transform::identity() })
    }

    /// It moves the shapes drawn from now on. Strokes keep their width, so a stretched shape has an even outline.
    pub fn set_transform(&mut self, transform: Transform) {
        self.transform = transform;
    }

    pub fn flood(&mut self, colour: Colour) {
        self.pixmap.fill(colour.into());
    }

    pub fn fill(&mut self, shape: &str, colour: Colour) -> Option<()> {
        self.cover(shape, &paint(colour), None)
    }

    /// Only the part of `shape` that lies inside `bounds` is filled.
    pub fn fill_within(&mut self, shape: &str, bounds: &str, colour: Colour) -> Option<()> {
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
        mask.fill_path(&self.placed(bounds)?, FillRule::Winding, true, self.units_to_pixels);
        self.cover(shape, &paint(colour), Some(&mask))
    }

    /// What is already drawn shows through. `opacity` runs from 0 to 1.
    pub fn tint(&mut self, shape: &str, colour: Colour, opacity: f32) -> Option<()> {
        let mut colour = Color::from(colour);
        colour.set_alpha(opacity);
        self.cover(shape, &paint(colour), None)
    }

    pub fn stroke(&mut self, shape: &str, colour: Colour, width: f32) -> Option<()> {
        self.trace(&self.placed(shape)?, colour, width);
        Some(())
    }

    /// At two thirds of its width, centred on `x`.
    pub fn stroke_narrowed(&mut self, shape: &str, x: f32, colour: Colour, width: f32) -> Option<()> {
        let narrowing = Transform::from_translate(-50.0, 0.0).post_scale(2.0 / 3.0, 1.0).post_translate(x, 0.0);
        self.trace(&path(shape)?.transform(narrowing.post_concat(self.transform))?, colour, width);
        Some(())
    }

    /// The outline lies wholly outside the shape, so parts that overlap make one silhouette.
    pub fn outlined(&mut self, shape: &str, body: Colour, outline: Colour, width: f32) -> Option<()> {
        self.stroke(shape, outline, 2.0 * width)?;
        self.fill(shape, body)
    }

    /// For opaque pictures only: it leaves 16 levels a channel, which suits flat colours and shrinks their PNG.
    pub fn posterise(&mut self) {
        for channel in self.pixmap.data_mut() {
            *channel |= 0x0f;
        }
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.pixmap.encode_png().ok()
    }

    #[cfg(test)]
    pub fn pixels(&self) -> &[u8] {
        self.pixmap.data()
    }

    fn placed(&self, shape: &str) -> Option<Path> {
        path(shape)?.transform(self.transform)
    }

    fn cover(&mut self, shape: &str, paint: &Paint, mask: Option<&Mask>) -> Option<()> {
        self.pixmap.fill_path(&self.placed(shape)?, paint, FillRule::Winding, self.units_to_pixels, mask);
        Some(())
    }

    fn trace(&mut self, path: &Path, colour: Colour, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint(colour), &stroke, self.units_to_pixels, None);
    }
}

/// Drawn clockwise.
pub fn circle(x: i32, y: i32, radius: i32) -> String {
    let arc = format!("A{radius} {radius} 0 0 1");
    format!("M{left} {y} {arc} {right} {y} {arc} {left} {y} Z", left = x - radius, right = x + radius)
}

fn path(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn paint(colour: impl Into<Color>) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

impl From<Colour> for Color {
    fn from(Colour(rgb): Colour) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Color::from_rgba8(red, green, blue, u8::MAX)
    }
}
