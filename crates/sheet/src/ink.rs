//! Marks as bare paths, which both an SVG and a rasteriser can draw.

use crate::font::Fonts;
use crate::marks::{Anchor, Mark, Pen, Style, rounded};
use crate::symbol_path;
use ninefold_engine::Shape;
use ttf_parser::OutlineBuilder;

pub(crate) struct Ink {
    /// In SVG's notation.
    pub path: String,
    /// The path and its stroke are scaled by this, and then moved to `origin`.
    pub scale: f32,
    pub origin: [f32; 2],
    pub grey: f32,
    /// Without one it is filled.
    pub stroke: Option<Pen>,
}

impl Ink {
    fn black(path: String) -> Self {
        Self { path, scale: 1.0, origin: [0.0; 2], grey: 0.0, stroke: None }
    }
}

impl Mark {
    /// The paths of a mark that is neither text nor a group.
    pub fn shapes(&self) -> Vec<Ink> {
        match self {
            Self::Lines { pen, grey, segments } => {
                let lines = segments.iter().map(|segment| segment.map(rounded));
                let path = lines.map(|[x1, y1, x2, y2]| format!("M{x1} {y1}L{x2} {y2}")).collect();
                vec![Ink { grey: *grey, stroke: Some(*pen), ..Ink::black(path) }]
            }
            Self::Disc { centre, radius, grey } => {
                let path = "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0 -1 0Z".to_owned();
                vec![Ink { scale: *radius, origin: *centre, grey: *grey, ..Ink::black(path) }]
            }
            Self::Polygon { corners, grey } => {
                let corners: Vec<_> = corners.iter().map(|&[x, y]| format!("{} {}", rounded(x), rounded(y))).collect();
                vec![Ink { grey: *grey, ..Ink::black(format!("M{}Z", corners.join("L"))) }]
            }
            Self::Squares { x, y, side, grey, runs } => {
                let path = runs.iter().map(|[column, row, length]| format!("M{column} {row}h{length}v1h-{length}z"));
                vec![Ink { scale: *side, origin: [*x, *y], grey: *grey, ..Ink::black(path.collect()) }]
            }
            Self::Symbols { side, line, symbols } => {
                let (scale, stroke) = (side / Shape::CELL as f32, line.map(Pen::plain));
                let ink = |&(digit, x, y)| Ink { scale, origin: [x, y], stroke, ..Ink::black(symbol_path(digit)) };
                symbols.iter().map(ink).collect()
            }
            Self::Text { .. } | Self::Digits { .. } | Self::Group { .. } => Vec::new(),
        }
    }

    /// The paths of any mark in greys, with text as the outlines of its letters.
    pub fn outlines(&self, fonts: &Fonts) -> Vec<Ink> {
        match self {
            Self::Text { x, y, anchor, style, text } => {
                vec![Ink { grey: style.grey, ..Ink::black(traced(text, [*x, *y], *anchor, *style, fonts)) }]
            }
            Self::Digits { style, digits } if !digits.is_empty() => {
                let trace =
                    |&(digit, x, y): &(char, _, _)| traced(&digit.to_string(), [x, y], Anchor::Middle, *style, fonts);
                vec![Ink::black(digits.iter().map(trace).collect())]
            }
            _ => self.shapes(),
        }
    }
}

fn traced(text: &str, [x, y]: [f32; 2], anchor: Anchor, style: Style, fonts: &Fonts) -> String {
    let font = fonts.get(style.weight);
    let x = x - font.width(text) * style.size * anchor.share_before();
    let mut tracer = Tracer { path: String::new(), x, y, scale: style.size / f32::from(font.head.units_per_em) };
    for character in text.chars() {
        font.trace(character, &mut tracer);
        tracer.x += font.advance(character) * style.size;
    }
    tracer.path
}

/// Writes a glyph's outline, standing on a point of the page.
struct Tracer {
    path: String,
    x: f32,
    y: f32,
    scale: f32,
}

impl Tracer {
    fn write(&mut self, command: char, points: &[[f32; 2]]) {
        self.path.push(command);
        for [x, y] in points {
            self.path += &format!("{} {} ", rounded(self.x + x * self.scale), rounded(self.y - y * self.scale));
        }
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.write('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.write('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.write('Z', &[]);
    }
}
