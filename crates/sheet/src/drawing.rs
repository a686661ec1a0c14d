use crate::figure::Figure;
use crate::font::Weight;
use crate::grid::Square;
use crate::ink::{Ink, shade};
use crate::marks::{self, Anchor, Mark, Page};
use crate::{Fonts, svg};
use ninefold_engine::{Puzzle, Rules, Symbols};
use zeno::{Cap, Fill, Mask, Stroke, Style, Transform};

/// The grid, in points. A cell of any size is then a whole number of pixels, so that all thin lines look alike.
const GRID: Square = Square { x: 7.5, y: 7.5, side: 360.0 };
const SIDE: f32 = GRID.side + 2.0 * GRID.x;
const CARD_GRID: Square = Square { x: 52.5, y: 87.5, side: 270.0 };
const CARD_MARGIN: f32 = 16.0;
/// The name of a rule that the grid does not show stands in the margin below it.
const CAPTION_SIZE: f32 = 5.5;
const PIXELS_A_POINT: f32 = 4.0;
const PIXELS: u32 = (SIDE * PIXELS_A_POINT) as u32;
/// 300 to the inch, at which it is 127 mm wide.
const PIXELS_A_METRE: u32 = 11_811;

/// One grid by itself, in black on white, as a picture of 1,500 pixels a side.
///
/// ```
/// use ninefold_engine::{Puzzle, Symbols};
/// use ninefold_sheet::{Drawing, Fonts};
///
/// let drawing = Drawing::puzzle(&Puzzle::easy(1), Symbols::Digits, &Fonts::bundled()?);
/// assert!(drawing.svg().starts_with("<svg") && drawing.png().starts_with(b"\x89PNG"));
/// # Ok::<(), ninefold_sheet::SheetError>(())
/// ```
pub struct Drawing(Vec<Ink>);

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
        Self(marks.iter().flat_map(|mark| mark.outlines(fonts)).collect())
    }

    fn new(figure: &Figure, is_solved: bool, fonts: &Fonts) -> Self {
        let mut marks = Page::new();
        GRID.picture(&mut marks, figure, is_solved);
        let unseen = figure.layout.unseen_rules();
        if unseen != Rules::CLASSIC {
            let (x, y, style) = (SIDE / 2.0, SIDE - CAPTION_SIZE / 4.0, marks::Style::bold(CAPTION_SIZE));
            marks.push(Mark::Text { x, y, anchor: Anchor::Middle, style, text: unseen.to_string() });
        }
        Self(marks.iter().flat_map(|mark| mark.outlines(fonts)).collect())
    }

    /// An SVG file. Its digits are outlines, so it needs no font.
    pub fn svg(&self) -> String {
        let paths: String = self.0.iter().map(svg::path_element).collect();
        let size = format!(r#"width="{PIXELS}" height="{PIXELS}" viewBox="0 0 {SIDE} {SIDE}""#);
        let paper = format!(r##"<rect width="{SIDE}" height="{SIDE}" fill="#fff"/>"##);
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>{paper}{paths}</svg>\n")
    }

    /// A greyscale PNG file.
    pub fn png(&self) -> Vec<u8> {
        let mut pixels = vec![u8::MAX; (PIXELS * PIXELS) as usize];
        self.0.iter().for_each(|ink| paint(&mut pixels, ink));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, PIXELS, PIXELS);
        encoder.set_color(png::ColorType::Grayscale);
        let (xppu, yppu) = (PIXELS_A_METRE, PIXELS_A_METRE);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
        written.expect("memory takes an image of the declared size");
        file
    }
}

fn paint(pixels: &mut [u8], ink: &Ink) {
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
        .then_scale(PIXELS_A_POINT, PIXELS_A_POINT);
    let (cover, place) = Mask::new(&*ink.path).style(style).transform(Some(transform)).render();
    let shade = u32::from(shade(ink.grey));
    for (y, row) in (place.top..).zip(cover.chunks(place.width.max(1) as usize)) {
        for (x, &cover) in (place.left..).zip(row).filter(|&(_, &cover)| cover > 0) {
            let is_within = (0..PIXELS as i32).contains(&x);
            if let Some(pixel) = pixels.get_mut((y * PIXELS as i32 + x) as usize).filter(|_| is_within) {
                let cover = u32::from(cover);
                *pixel = ((shade * cover + u32::from(*pixel) * (255 - cover)) / 255) as u8;
            }
        }
    }
}
