//! A drawing surface 100 units square, with shapes written as SVG path data.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

const PIXELS: u32 = 96;
const SCALE: f32 = PIXELS as f32 / 100.0;

/// `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

/// Drawing gives `None` for malformed path data.
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new() -> Option<Canvas> {
        Pixmap::new(PIXELS, PIXELS).map(Canvas)
    }

    pub fn flood(&mut self, colour: Colour) {
        self.0.fill(colour.into());
    }

    pub fn fill(&mut self, shape: &str, colour: Colour) -> Option<()> {
        self.0.fill_path(&path(shape)?, &paint(colour), FillRule::Winding, Transform::from_scale(SCALE, SCALE), None);
        Some(())
    }

    pub fn stroke(&mut self, shape: &str, colour: Colour, width: f32) -> Option<()> {
        self.trace(&path(shape)?, colour, width);
        Some(())
    }

    /// At two thirds of its width, centred on `x`.
    pub fn stroke_narrowed(&mut self, shape: &str, x: f32, colour: Colour, width: f32) -> Option<()> {
        let narrowing = Transform::from_translate(-50.0, 0.0).post_scale(2.0 / 3.0, 1.0).post_translate(x, 0.0);
        self.trace(&path(shape)?.transform(narrowing)?, colour, width);
        Some(())
    }

    /// The outline lies wholly outside the shape, so parts that overlap make one silhouette.
    pub fn outlined(&mut self, shape: &str, body: Colour, outline: Colour, width: f32) -> Option<()> {
        self.stroke(shape, outline, 2.0 * width)?;
        self.fill(shape, body)
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.0.encode_png().ok()
    }

    fn trace(&mut self, path: &Path, colour: Colour, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(path, &paint(colour), &stroke, Transform::from_scale(SCALE, SCALE), None);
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

fn paint(colour: Colour) -> Paint<'static> {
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
