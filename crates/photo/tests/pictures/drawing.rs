//! Draws screens and pages to be read.

use ab_glyph::{Font, FontRef};
use image::{Rgba, RgbaImage, imageops};
use ninefold_engine::{Cell, Digit, DigitSet, Grid, Size};

pub type Colour = [u8; 3];

const REGULAR: &[u8] = include_bytes!("../../../sheet/fonts/Inter-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../sheet/fonts/Inter-SemiBold.ttf");
pub const CELL: f32 = 56.0;
pub const MARGIN: f32 = 90.0;
pub const SIDE: f32 = 9.0 * CELL + 2.0 * MARGIN;

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub is_bold: bool,
    /// The font's size, as a share of a cell.
    pub size: f32,
}

pub const PRINT: Pen = Pen { colour: [20; 3], is_bold: false, size: 0.85 };

#[derive(Clone)]
pub struct Drawing(pub RgbaImage);

impl Drawing {
    pub fn blank([red, green, blue]: Colour) -> Self {
        Self(RgbaImage::from_pixel(SIDE as u32, SIDE as u32, Rgba([red, green, blue, 255])))
    }

    pub fn page(grid: &Grid) -> Self {
        Self::blank([245; 3]).ruled(0..=9, [30; 3]).with_digits(grid, PRINT)
    }

    pub fn ruled(mut self, lines: std::ops::RangeInclusive<u8>, colour: Colour) -> Self {
        for line in lines {
            let (width, at) = (if line % 3 == 0 { 3.0 } else { 1.0 }, MARGIN + CELL * f32::from(line));
            self.fill([at - width / 2.0, MARGIN, width, 9.0 * CELL], colour);
            self.fill([MARGIN, at - width / 2.0, 9.0 * CELL, width], colour);
        }
        self
    }

    pub fn shaded(mut self, cells: impl IntoIterator<Item = Cell>, colour: Colour) -> Self {
        for (x, y) in cells.into_iter().map(middle) {
            self.fill([x - CELL / 2.0 + 2.0, y - CELL / 2.0 + 2.0, CELL - 4.0, CELL - 4.0], colour);
        }
        self
    }

    pub fn with_digits(mut self, grid: &Grid, pen: Pen) -> Self {
        for (cell, digit) in Size::Nine.cells().iter().filter_map(|cell| Some((cell, grid.get(cell)?))) {
            self.letter(digit, middle(cell), pen);
        }
        self
    }

    pub fn with_marks(mut self, marks: impl Fn(Cell) -> DigitSet, colour: Colour) -> Self {
        for cell in Size::Nine.cells().iter() {
            for digit in marks(cell) {
                let ((x, y), away) = (middle(cell), |place: usize| (place as f32 - 1.0) * 0.3 * CELL);
                let place = (x + away(digit.index() % 3), y + away(digit.index() / 3));
                self.letter(digit, place, Pen { colour, is_bold: false, size: 0.33 });
            }
        }
        self
    }

    /// Joins points of a cell, which run from -1 to 1 each way, in pencil.
    pub fn with_stroke(mut self, cell: Cell, points: &[(f32, f32)]) -> Self {
        let (x, y) = middle(cell);
        for (pair, step) in points.windows(2).flat_map(|pair| (0..40_u8).map(move |step| (pair, step))) {
            let along = |from: f32, to: f32| (from + (to - from) * f32::from(step) / 40.0) * CELL / 2.0;
            self.fill([x + along(pair[0].0, pair[1].0), y + along(pair[0].1, pair[1].1), 3.0, 3.0], [95; 3]);
        }
        self
    }

    /// As a camera sees it: leaning, bent, in uneven light, a little blurred and grainy.
    pub fn photographed(self, lean: f32) -> Self {
        let pixel = |x: u32, y: u32| {
            let (u, v) = (x as f32 / 900.0 - 0.5, y as f32 / 900.0 - 0.5);
            let (across, down) = (u * lean.cos() - v * lean.sin(), u * lean.sin() + v * lean.cos());
            let (depth, bend) = (1.0 + 0.3 * down + 0.1 * across, 0.012 * (6.0 * across).sin());
            let seen = imageops::sample_bilinear(&self.0, 0.5 + 1.1 * across / depth, 0.5 + 1.1 * down / depth + bend);
            let grain = ((x * 7919 + y * 104_729) % 11) as f32;
            let [red, green, blue, _] =
                seen.map_or([90; 4], |pixel| pixel.0).map(|value| f32::from(value) * (0.7 + 0.4 * u) + grain);
            Rgba([red as u8, green as u8, (0.9 * blue) as u8, 255])
        };
        Self(imageops::fast_blur(&RgbaImage::from_fn(900, 900, pixel), 1.0))
    }

    fn fill(&mut self, [left, top, width, height]: [f32; 4], colour: Colour) {
        for (x, y) in (0..width as u32).flat_map(|x| (0..height as u32).map(move |y| (x, y))) {
            self.paint(left as u32 + x, top as u32 + y, colour, 1.0);
        }
    }

    fn letter(&mut self, digit: Digit, (x, y): (f32, f32), pen: Pen) {
        let font = FontRef::try_from_slice(if pen.is_bold { BOLD } else { REGULAR }).unwrap();
        let glyph =
            font.outline_glyph(font.glyph_id(char::from(b'0' + digit.get())).with_scale(pen.size * CELL)).unwrap();
        let (left, top) = (x - glyph.px_bounds().width() / 2.0, y - glyph.px_bounds().height() / 2.0);
        glyph.draw(|x, y, cover| self.paint(left as u32 + x, top as u32 + y, pen.colour, cover.min(1.0)));
    }

    fn paint(&mut self, x: u32, y: u32, colour: Colour, cover: f32) {
        for (value, ink) in self.0.get_pixel_mut(x, y).0.iter_mut().zip(colour) {
            *value = (f32::from(*value) * (1.0 - cover) + f32::from(ink) * cover) as u8;
        }
    }
}

fn middle(cell: Cell) -> (f32, f32) {
    (MARGIN + CELL * (cell.column() as f32 + 0.5), MARGIN + CELL * (cell.row() as f32 + 0.5))
}
