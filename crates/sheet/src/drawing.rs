use crate::figure::Figure;
use crate::font::Weight;
use crate::grid::Square;
use crate::ink::Ink;
use crate::length::INCH;
use crate::marks::{self, Anchor, Mark, Page};
use crate::tones::Tones;
use crate::{Document, Fonts, svg};
use ninefold_engine::{Puzzle, Rules, Symbols};
use zeno::{Cap, Fill, Mask, Stroke, Style, Transform};

/// The grid, in points. A cell of any size is then a whole number of pixels, so that all thin lines look alike.
const GRID: Square = Square { x: 7.5, y: 7.5, side: 360.0 };
const SIDE: f32 = GRID.side + 2.0 * GRID.x;
const CARD_GRID: Square = Square { x: 52.5, y: 87.5, side: 270.0 };
const CARD_MARGIN: f32 = 16.0;
/// The name of a rule that the grid does not show stands in the margin below it.
const CAPTION_SIZE: f32 = 5.5;
/// A grid's picture is 1,500 pixels wide, and 127 mm at this resolution.
const PIXELS_A_POINT: f32 = 4.0;
const GRID_PIXELS_AN_INCH: f32 = 300.0;
/// Small type and thin lines need more.
const COLUMN_PIXELS_AN_INCH: f32 = 600.0;
const INCHES_A_METRE: f32 = 1000.0 / 25.4;

/// A picture in black on white: one grid by itself, of 1,500 pixels a side, or a newsletter's column.
///
/// ```
/// use ninefold_engine::{Puzzle, Symbols};
/// use ninefold_sheet::{Drawing, Fonts};
///
/// let drawing = Drawing::puzzle(&Puzzle::easy(1), Symbols::Digits, &Fonts::bundled()?);
/// assert!(drawing.svg().starts_with("<svg") && drawing.png().starts_with(b"\x89PNG"));
/// # Ok::<(), ninefold_sheet::SheetError>(())
/// ```
pub struct Drawing {
    inks: Vec<Ink>,
    /// In points.
    size: [f32; 2],
    /// Whether it is to be printed at that size.
    is_column: bool,
}

impl Document<'_> {
    /// The newsletter's column of the puzzle at a place, if the document is of columns.
    pub fn column_picture(&self, place: usize) -> Option<Drawing> {
        let column = self.options.column.as_ref().filter(|_| place < self.puzzles.len())?;
        let (marks, height) = self.options.language.speak(|| self.draw_column(column, place));
        Some(Drawing { size: [column.width.points(), height], is_column: true, ..Drawing::square(&marks, self.fonts) })
    }
}

impl Drawing {
    /// The givens alone.
    pub fn puzzle(puzzle: &Puzzle, symbols: Symbols, fonts: &Fonts) -> Self {
        Self::new(&Figure::new(puzzle, symbols), false, fonts)
    }

    /// All the digits, with the givens in bold.
    pub fn solution(puzzle: &Puzzle, symbols: Symbols, fonts: &Fonts) -> Self {
        Self::new(&Figure::new(puzzle, symbols), true, fonts)
    }

    /// The givens under a title and a line in smaller type, to be shared.
    pub fn card(puzzle: &Puzzle, symbols: Symbols, [title, line]: &[String; 2], fonts: &Fonts) -> Self {
        let mut marks = Page::new();
        CARD_GRID.picture(&mut marks, &Figure::new(puzzle, symbols), false);
        for (text, y, size) in [(title, 46.0, 28.0), (line, 72.0, 14.0)] {
            let widest = (SIDE - 2.0 * CARD_MARGIN) / fonts.get(Weight::Bold).width(text);
            let style = marks::Style::bold(widest.min(size));
            marks.push(Mark::Text { x: SIDE / 2.0, y, anchor: Anchor::Middle, style, text: text.clone() });
        }
        Self::square(&marks, fonts)
    }

    fn new(figure: &Figure, is_solved: bool, fonts: &Fonts) -> Self {
        let mut marks = Page::new();
        GRID.picture(&mut marks, figure, is_solved);
        let unseen = figure.layout.unseen_rules();
        if unseen != Rules::CLASSIC {
            let (x, y, style) = (SIDE / 2.0, SIDE - CAPTION_SIZE / 4.0, marks::Style::bold(CAPTION_SIZE));
            marks.push(Mark::Text { x, y, anchor: Anchor::Middle, style, text: unseen.to_string() });
        }
        Self::square(&marks, fonts)
    }

    fn square(marks: &[Mark], fonts: &Fonts) -> Self {
        Self { inks: marks.iter().flat_map(|mark| mark.outlines(fonts)).collect(), size: [SIDE; 2], is_column: false }
    }

    /// An SVG file. Its digits are outlines, so it needs no font.
    pub fn svg(&self) -> String {
        let paths: String = self.inks.iter().map(|ink| svg::path_element(ink, Tones::GREYS)).collect();
        let [width, height] = self.size.map(marks::rounded);
        let [wide, high] = [width, height]
            .map(|side| if self.is_column { format!("{side}pt") } else { (side * PIXELS_A_POINT).to_string() });
        let size = format!(r#"width="{wide}" height="{high}" viewBox="0 0 {width} {height}""#);
        let paper = format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##);
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>{paper}{paths}</svg>\n")
    }

    /// A greyscale PNG file.
    pub fn png(&self) -> Vec<u8> {
        let (scale, an_inch) = match self.is_column {
            true => (COLUMN_PIXELS_AN_INCH / INCH, COLUMN_PIXELS_AN_INCH),
            false => (PIXELS_A_POINT, GRID_PIXELS_AN_INCH),
        };
        let [width, height] = self.size.map(|side| (side * scale).round() as u32);
        let mut pixels = vec![u8::MAX; (width * height) as usize];
        self.inks.iter().for_each(|ink| paint(&mut pixels, width as i32, scale, ink));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Grayscale);
        let [xppu, yppu] = [(an_inch * INCHES_A_METRE).round() as u32; 2];
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
        written.expect("memory takes an image of the declared size");
        file
    }
}

fn paint(pixels: &mut [u8], width: i32, pixels_a_point: f32, ink: &Ink) {
    let dashes: Vec<_> = ink.stroke.and_then(|pen| pen.dash).into_iter().flat_map(|dash| [dash; 2]).collect();
    let style = match ink.stroke {
        Some(pen) => {
            let ends = if pen.is_round { Cap::Round } else { Cap::Square };
            Style::Stroke(*Stroke::new(pen.width).cap(ends).dash(&dashes, 0.0))
        }
        None => Style::Fill(Fill::NonZero),
    };
    let transform = Transform::scale(ink.scale, ink.scale)
        .then_translate(ink.origin[0], ink.origin[1])
        .then_scale(pixels_a_point, pixels_a_point);
    let (cover, place) = Mask::new(&*ink.path).style(style).transform(Some(transform)).render();
    let shade = u32::from(Tones::GREYS.of(ink.grey)[0]);
    for (y, row) in (place.top..).zip(cover.chunks(place.width.max(1) as usize)) {
        for (x, &cover) in (place.left..).zip(row).filter(|&(_, &cover)| cover > 0) {
            let is_within = (0..width).contains(&x);
            if let Some(pixel) = pixels.get_mut((y * width + x) as usize).filter(|_| is_within) {
                let cover = u32::from(cover);
                *pixel = ((shade * cover + u32::from(*pixel) * (255 - cover)) / 255) as u8;
            }
        }
    }
}
