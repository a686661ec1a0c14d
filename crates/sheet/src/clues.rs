//! The figures of a grid's clues, in black, white and greys.

use crate::font::CAP_HEIGHT;
use crate::marks::{Anchor, Mark, Pen, Style};
use ninefold_engine::{Figure, Hue, Paint, Point, Shape};
use std::f32::consts::TAU;

const RING_SIDES: usize = 48;

/// From a drawing's units to a page's points.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub origin: [f32; 2],
    /// The side of a cell.
    pub pitch: f32,
    pub smallest_type: f32,
}

impl Scale {
    pub fn length(self, units: i32) -> f32 {
        units as f32 / Shape::CELL as f32 * self.pitch
    }

    pub fn point(self, [across, down]: Point) -> [f32; 2] {
        [self.origin[0] + self.length(across), self.origin[1] + self.length(down)]
    }

    pub fn mark(self, paint: Paint, figure: &Figure) -> Mark {
        let (grey, on_page) =
            (grey_of(paint), |points: &[Point]| points.iter().map(|&point| self.point(point)).collect());
        let line = |width, points: Vec<_>| {
            let pen = Pen { is_round: true, ..Pen::plain(self.length(width)) };
            Mark::Lines { pen, grey, segments: segments(&points).collect() }
        };
        match *figure {
            Figure::Path(width, ref points) => line(width, on_page(points)),
            Figure::Area(ref corners) => Mark::Polygon { corners: on_page(corners), grey },
            Figure::Disc(centre, radius) => {
                Mark::Disc { centre: self.point(centre), radius: self.length(radius), grey }
            }
            Figure::Ring(centre, radius) => line(Shape::THREAD, ring(self.point(centre), self.length(radius))),
            Figure::Text(centre, size, ref text) => {
                let ([x, y], style) =
                    (self.point(centre), Style { grey, ..Style::bold(self.length(size).max(self.smallest_type)) });
                Mark::Text {
                    x,
                    y: y + style.size * CAP_HEIGHT / 2.0,
                    anchor: Anchor::Middle,
                    style,
                    text: text.clone(),
                }
            }
        }
    }
}

pub(crate) fn ring([x, y]: [f32; 2], radius: f32) -> Vec<[f32; 2]> {
    let angles = (0..=RING_SIDES).map(|side| TAU * side as f32 / RING_SIDES as f32);
    angles.map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()]).collect()
}

pub(crate) fn segments(points: &[[f32; 2]]) -> impl Iterator<Item = [f32; 4]> {
    points.windows(2).map(|ends| [ends[0][0], ends[0][1], ends[1][0], ends[1][1]])
}

/// Lines of different hues may cross, so their greys differ a little. All are light enough to write on.
fn grey_of(paint: Paint) -> f32 {
    match paint {
        Paint::Paper | Paint::White => 1.0,
        Paint::Ink | Paint::Black => 0.0,
        Paint::Pale(Hue::Grey | Hue::Yellow | Hue::Green | Hue::Teal) => 0.9,
        Paint::Pale(_) => 0.84,
        Paint::Soft(Hue::Purple | Hue::Yellow) => 0.85,
        Paint::Soft(Hue::Grey | Hue::Orange | Hue::Teal) => 0.78,
        Paint::Soft(Hue::Red | Hue::Green | Hue::Blue) => 0.68,
        Paint::Strong(_) => 0.4,
    }
}
