//! Marks as a PDF page's content.

use crate::marks::{Anchor, Mark, Pen, Style, rounded};
use crate::pdf_font::EmbeddedFont;
use crate::symbol;
use crate::tones::Tones;
use ninefold_engine::Shape;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

pub(crate) const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];

/// Draws marks, turning them over since a PDF page starts at the bottom.
pub(crate) struct Painter<'a, 'f> {
    content: Content,
    fonts: &'a mut [EmbeddedFont<'f>; 2],
    height: f32,
    tones: Tones,
}

impl<'a, 'f> Painter<'a, 'f> {
    pub fn new(fonts: &'a mut [EmbeddedFont<'f>; 2], height: f32) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self { content, fonts, height, tones: Tones::GREYS }
    }

    pub fn draw_page(&mut self, left: f32, marks: &[Mark]) {
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, rounded(left), 0.0]);
        marks.iter().for_each(|mark| self.draw(mark));
        self.content.restore_state();
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Saves the state, and sets what is to fill and to stroke. Greys stay greys, which a press prints in black ink alone.
    fn dip(&mut self, grey: f32) -> &mut Content {
        let [red, green, blue] = self.tones.of(grey).map(|part| f32::from(part) / 255.0);
        match self.tones {
            Tones::GREYS => self.content.save_state().set_fill_gray(grey).set_stroke_gray(grey),
            _ => self.content.save_state().set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue),
        }
    }

    fn draw(&mut self, mark: &Mark) {
        match mark {
            Mark::Lines { pen: Pen { width, dash, is_round }, grey, segments } => {
                self.dip(*grey);
                if let Some(dash) = dash {
                    self.content.set_dash_pattern([rounded(*dash); 2], 0.0);
                }
                if *is_round {
                    self.content.set_line_cap(LineCapStyle::RoundCap);
                }
                self.content.set_line_width(rounded(*width));
                for &[x1, y1, x2, y2] in segments {
                    self.content
                        .move_to(rounded(x1), rounded(self.height - y1))
                        .line_to(rounded(x2), rounded(self.height - y2));
                }
                self.content.stroke().restore_state();
            }
            // With round ends, a line of no length is a disc.
            &Mark::Disc { centre: [x, y], radius, grey } => {
                let pen = Pen { is_round: true, ..Pen::plain(2.0 * radius) };
                self.draw(&Mark::Lines { pen, grey, segments: vec![[x, y, x, y]] });
            }
            Mark::Polygon { corners, grey } => {
                self.dip(*grey);
                for (place, &[x, y]) in corners.iter().enumerate() {
                    let go_to = if place == 0 { Content::move_to } else { Content::line_to };
                    go_to(&mut self.content, rounded(x), rounded(self.height - y));
                }
                self.content.fill_nonzero().restore_state();
            }
            Mark::Squares { x, y, side, grey, runs } => {
                let lattice = [*side, 0.0, 0.0, -side, rounded(*x), rounded(self.height - y)];
                self.dip(*grey).transform(lattice);
                for &[column, row, length] in runs {
                    self.content.rect(column.into(), row.into(), length.into(), 1.0);
                }
                self.content.fill_nonzero().restore_state();
            }
            Mark::Text { x, y, anchor, style, text } => {
                self.dip(style.grey);
                self.begin_text(*style);
                self.show(text, *x, *y, *anchor, *style);
                self.content.end_text().restore_state();
            }
            Mark::Symbols { side, line, symbols } => {
                let scale = side / Shape::CELL as f32;
                for &(digit, x, y) in symbols {
                    let place = [scale, 0.0, 0.0, -scale, rounded(x), rounded(self.height - y)];
                    self.dip(0.0).transform(place);
                    self.draw_outline(symbol::outline(digit), *line);
                    self.content.restore_state();
                }
            }
            Mark::Digits { style, digits } => {
                self.dip(style.grey);
                self.begin_text(*style);
                for &(digit, x, y) in digits {
                    self.show(digit.encode_utf8(&mut [0; 4]), x, y, Anchor::Middle, *style);
                }
                self.content.end_text().restore_state();
            }
            Mark::Group { origin: [x, y], degrees, tones, marks } => {
                let ((sine, cosine), outer) = (degrees.to_radians().sin_cos(), (self.height, self.tones));
                self.content.save_state().transform([cosine, -sine, sine, cosine, *x, self.height - y]);
                (self.height, self.tones) = (0.0, *tones);
                marks.iter().for_each(|mark| self.draw(mark));
                (self.height, self.tones) = outer;
                self.content.restore_state();
            }
        }
    }

    fn draw_outline(&mut self, outline: symbol::Outline, line: Option<f32>) {
        if let Some(line) = line {
            self.content.set_line_width(line);
        }
        for (place, points) in outline.iter().enumerate() {
            match points.iter().flatten().map(|&length| f32::from(length)).collect::<Vec<_>>()[..] {
                [x, y] if place == 0 => self.content.move_to(x, y),
                [x, y] => self.content.line_to(x, y),
                [x1, y1, x2, y2, x, y] => self.content.cubic_to(x1, y1, x2, y2, x, y),
                _ => continue,
            };
        }
        if line.is_none() {
            self.content.fill_nonzero()
        } else {
            self.content.close_and_stroke()
        };
    }

    fn begin_text(&mut self, style: Style) {
        self.content.begin_text().set_font(FONT_NAMES[style.weight as usize], rounded(style.size));
    }

    fn show(&mut self, text: &str, x: f32, y: f32, anchor: Anchor, style: Style) {
        let font = &mut self.fonts[style.weight as usize];
        let left = x - font.source.width(text) * style.size * anchor.share_before();
        self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, rounded(left), rounded(self.height - y)]);
        self.content.show(Str(&font.encode(text)));
    }
}
