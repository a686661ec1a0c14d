//! What a setter has only drawn, as shapes. Lengths here are in cells, across and down from the grid's corner.

use super::{colours::Colour, import::Import};
use crate::rules::looks;
use crate::{Cell, CellSet, Figure, Layer, Paint, Point, Shape};
use std::f64::consts::TAU;

/// A line up to this wide may be dark, as it hides no digit.
const WIDEST_THREAD: i32 = 8;
/// A disc up to this radius is a dot, whose white or black has a meaning.
const LARGEST_DOT: i32 = 20;
const CORNERS_OF_AN_OVAL: usize = 32;
const LONGEST_TEXT: usize = 60;

/// A rectangle or an oval, either of which may have a text, or a text alone.
#[derive(Default)]
pub struct Patch {
    pub centre: [f64; 2],
    pub extent: [f64; 2],
    /// In degrees, clockwise.
    pub angle: f64,
    pub is_round: bool,
    pub fill: Option<Colour>,
    pub edge: Option<Colour>,
    pub text: String,
    pub text_size: f64,
    pub text_colour: Option<Colour>,
}

impl Patch {
    fn outline(&self) -> Vec<[f64; 2]> {
        let [across, down] = self.extent.map(|length| length / 2.0);
        let radius = across.min(down);
        let on_oval = |corner: usize| {
            let (sine, cosine) = libm::sincos(TAU * (corner as f64 + 0.5) / CORNERS_OF_AN_OVAL as f64);
            [cosine * radius + (across - radius).copysign(cosine), sine * radius + (down - radius).copysign(sine)]
        };
        let corners = match self.is_round {
            true => (0..CORNERS_OF_AN_OVAL).map(on_oval).collect(),
            false => vec![[-across, -down], [across, -down], [across, down], [-across, down]],
        };
        let ((sine, cosine), [left, top]) = (libm::sincos(self.angle.to_radians()), self.centre);
        corners.into_iter().map(|[x, y]| [left + x * cosine - y * sine, top + x * sine + y * cosine]).collect()
    }
}

impl Import {
    fn units(&self, length: f64) -> i32 {
        (length.clamp(0.0, self.size.side() as f64) * f64::from(Shape::CELL)).round() as i32
    }

    fn point(&self, place: [f64; 2]) -> Point {
        let far = self.size.side() as i32 * Shape::CELL + Shape::MARGIN;
        place.map(|length| ((length * f64::from(Shape::CELL)).round() as i32).clamp(-Shape::MARGIN, far))
    }

    fn draw(&mut self, layer: Layer, paint: Paint, figure: Figure) {
        self.about.drawing.push(Shape::Figure(layer, paint, figure));
    }

    pub fn draw_line(&mut self, places: &[[f64; 2]], colour: Option<Colour>, width: f64) {
        let (points, width): (Vec<_>, _) =
            (places.iter().map(|&place| self.point(place)).collect(), self.units(width).max(2));
        let Some(colour) = colour.filter(|_| points.len() > 1) else { return };
        let is_on_edges = points.iter().all(|point| point.iter().all(|place| place % Shape::CELL == 0));
        match (is_on_edges, width <= WIDEST_THREAD) {
            (true, _) => self.draw(Layer::Top, colour.as_ink(), Figure::Path(width, points)),
            (_, true) => self.draw(Layer::Thread, colour.as_ink(), Figure::Path(width, points)),
            _ => self.draw(Layer::Band, colour.as_ground(), Figure::Path(width, points)),
        }
    }

    pub fn draw_arrow(&mut self, places: &[[f64; 2]], colour: Option<Colour>) {
        let mut points: Vec<_> = places.iter().map(|&place| self.point(place)).collect();
        points.dedup();
        if let Some(colour) = colour.filter(|_| points.len() > 1) {
            self.about.drawing.extend(looks::arrow(colour.as_ink(), points));
        }
    }

    pub fn draw_patch(&mut self, patch: &Patch) {
        let (centre, radius) = (self.point(patch.centre), self.units(patch.extent[0] / 2.0));
        let is_on_edge =
            centre.iter().any(|place| place % Shape::CELL == 0) && patch.extent.iter().all(|&own| own < 0.9);
        let (layer, is_circle) =
            (if is_on_edge { Layer::Top } else { Layer::Band }, patch.is_round && patch.extent[0] == patch.extent[1]);
        let (corners, mut ink): (Vec<_>, _) =
            (patch.outline().into_iter().map(|place| self.point(place)).collect(), None);
        match patch.fill {
            Some(fill)
                if is_on_edge
                    && is_circle
                    && (4..=LARGEST_DOT).contains(&radius)
                    && (fill.is_black() || fill.is_white() && patch.edge.is_some_and(|edge| !edge.is_white())) =>
            {
                let [paint, opposite] =
                    if fill.is_black() { [Paint::Black, Paint::White] } else { [Paint::White, Paint::Black] };
                self.about.drawing.extend(looks::rimmed(paint, centre, radius));
                ink = Some(opposite);
            }
            fill => {
                let (inside, outline) = match is_circle {
                    true => (Figure::Disc(centre, radius), Figure::Ring(centre, radius)),
                    false => (Figure::Area(corners.clone()), Figure::Path(Shape::THREAD, looks::closed(corners))),
                };
                let edge = patch
                    .edge
                    .filter(|edge| fill.is_none_or(|fill| fill.as_ground() != edge.as_ground() || edge.is_black()));
                fill.into_iter().for_each(|fill| self.draw(layer, fill.as_ground(), inside.clone()));
                edge.into_iter().for_each(|edge| self.draw(layer, edge.as_ink(), outline.clone()));
            }
        }
        if let Some(colour) = patch.text_colour.filter(|_| !patch.text.is_empty()) {
            let text = Figure::Text(centre, self.units(patch.text_size).min(Shape::CELL), shortened(&patch.text));
            self.draw(Layer::Top, ink.unwrap_or(if colour.is_white() { Paint::Ink } else { colour.as_ink() }), text);
        }
    }

    pub fn draw_shade(&mut self, cell: Cell, colour: Option<Colour>) {
        if let Some(colour) = colour.filter(|colour| !colour.is_white()) {
            self.draw(
                Layer::Shade,
                colour.as_ground(),
                Figure::Area(looks::square(Shape::centre(cell), Shape::CELL / 2)),
            );
        }
    }

    pub fn draw_cage(&mut self, cells: CellSet, label: &str) {
        self.about.drawing.extend(Shape::outline(cells, &shortened(label), Shape::INSET));
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).map(|own| if own.is_control() { ' ' } else { own }).collect()
}
