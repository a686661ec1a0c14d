//! What a layout looks like, as data. The screen, SVG, PDF and PNG all draw this one list.

use super::{Clue, Figure, Layer, Layout, Paint, Place, Point, Rules, Shape, Stroke, way_of};
use crate::{Cell, CellSet, Size};

const HALF: i32 = Shape::CELL / 2;
/// From the middle of the first cell to a number outside the grid.
const OUTSIDE: i32 = 86;
/// A tap so near a dot or a number means that clue.
const MARK_REACH: i32 = 30;
/// Of the digits in a rule's picture.
const PICTURE_TYPE: i32 = 68;
/// The room that an outline leaves for its label.
const LABEL_DIGIT_WIDTH: i32 = 14;
const LABEL_HEIGHT: i32 = 22;

impl Shape {
    /// How far a cage's outline keeps from its cells' edges.
    pub(crate) const INSET: i32 = 8;

    /// A dashed line just inside some cells, with a label in the corner of the first.
    pub(crate) fn outline(cells: CellSet, label: &str, inset: i32) -> Vec<Self> {
        let mut shapes = Vec::new();
        for cell in cells {
            let (is_first, [centre_x, centre_y]) = (cells.first() == Some(cell), Self::centre(cell));
            let is_inside = |x: i32, y: i32| cell.offset(y, x).is_some_and(|other| cells.contains(other));
            for [x, y] in [[0, -1], [-1, 0], [1, 0], [0, 1]].into_iter().filter(|&[x, y]| !is_inside(x, y)) {
                let [mut start, end] = [-1, 1].map(|way| {
                    let [along_x, along_y] = [y.abs() * way, x.abs() * way];
                    let reach = match (is_inside(along_x, along_y), is_inside(along_x + x, along_y + y)) {
                        (false, _) => HALF - inset,
                        (true, false) => HALF,
                        (true, true) => HALF + inset,
                    };
                    let from_centre = |out: i32, along: i32| out * (HALF - inset) + along * reach;
                    [centre_x + from_centre(x, along_x), centre_y + from_centre(y, along_y)]
                });
                match [x, y] {
                    [0, -1] if is_first => start[0] += LABEL_DIGIT_WIDTH * label.chars().count().min(5) as i32,
                    [-1, 0] if is_first && !label.is_empty() => start[1] += LABEL_HEIGHT,
                    _ => {}
                }
                shapes.push(Self::Line(Stroke::Dashed, vec![start, end]));
            }
            if is_first && !label.is_empty() {
                let [left, top] = [centre_x, centre_y].map(|centre| centre - HALF + inset);
                shapes.push(Self::Label([left - 2, top + LABEL_HEIGHT - 6], label.to_owned()));
            }
        }
        shapes
    }
}

impl Clue {
    /// Where it has its one mark: on an edge, on a corner, or outside the grid.
    pub(crate) fn mark(&self) -> Option<Point> {
        match self.rule.place() {
            Place::Edges | Place::Corners => Some(Shape::middle(&self.cells)),
            Place::Sides | Place::Slants => {
                let ([x, y], [rows, columns]) = (Shape::centre(*self.cells.first()?), way_of(&self.cells));
                let reach = if self.rule.place() == Place::Slants { Shape::CELL } else { OUTSIDE };
                Some([x - columns * reach, y - rows * reach])
            }
            _ => None,
        }
    }
}

impl Rules {
    /// A 4×4 grid that shows them. One rule alone has a few digits that keep it, and a cross where one cannot go.
    pub fn picture(self) -> Vec<Shape> {
        let mut shapes = self.example().drawing();
        let alone = self.iter().next().filter(|&rule| self == Self::of(rule));
        let digits = alone.map_or("", |rule| rule.definition().example_digits);
        for (cell, character) in Size::Four.cells().iter().zip(digits.chars()) {
            let text = Figure::Text(Shape::centre(cell), PICTURE_TYPE, character.into());
            shapes.extend((character != '.').then_some(Shape::Figure(Layer::Top, Paint::Ink, text)));
        }
        shapes
    }
}

impl Layout {
    /// The grid's lines, and all of its clues.
    ///
    /// ```
    /// use ninefold_engine::{Layout, Shape, Size, Stroke};
    ///
    /// assert_eq!(Shape::lines(&Layout::new(Size::Six).drawing(), Stroke::Heavy).count(), 7);
    /// ```
    pub fn drawing(&self) -> Vec<Shape> {
        let mut shapes = [Stroke::Thin, Stroke::Heavy].map(|stroke| self.edges(stroke)).concat();
        shapes.extend(self.drawing_of_clues());
        shapes
    }

    /// Its clues and its setter's drawing, without the grid's lines. Narrow bands lie on broad ones.
    pub fn drawing_of_clues(&self) -> Vec<Shape> {
        let mut shapes: Vec<_> = self.clues().iter().flat_map(|clue| self.drawing_of(clue)).collect();
        let height = |shape: &Shape| match shape {
            Shape::Figure(Layer::Band, _, Figure::Path(width, _)) => (Layer::Band, -width),
            Shape::Figure(Layer::Band, _, Figure::Disc(_, radius)) => (Layer::Band, -2 * radius),
            Shape::Figure(Layer::Band, _, Figure::Area(_)) => (Layer::Band, -Shape::CELL),
            Shape::Figure(layer, ..) => (*layer, 0),
            _ => (Layer::Top, 0),
        };
        super::sort_by(&mut shapes, |one, other| height(one) < height(other));
        let own = self.about().map_or(&[][..], |about| &about.drawing);
        let is_shade = |shape: &&Shape| matches!(shape, Shape::Figure(Layer::Shade, ..));
        own.iter()
            .filter(is_shade)
            .cloned()
            .chain(shapes)
            .chain(own.iter().filter(|own| !is_shade(own)).cloned())
            .collect()
    }

    pub(crate) fn drawing_of(&self, clue: &Clue) -> Vec<Shape> {
        (clue.rule.definition().draw)(clue, self)
    }

    /// Whether anything is drawn outside the grid, so that it needs a [`Shape::MARGIN`].
    pub fn has_margin(&self) -> bool {
        let inside = 0..=self.size().side() as i32 * Shape::CELL;
        let own = self.about().into_iter().flat_map(|about| &about.drawing).flat_map(Shape::points);
        self.clues().iter().any(|clue| clue.rule.place().is_outside())
            || own.flatten().any(|place| !inside.contains(place))
    }

    /// The clue whose dot, circle or number is at a point.
    pub fn clue_marked_at(&self, [x, y]: Point) -> Option<&Clue> {
        let is_near = |[across, down]: Point| (across - x).abs().max((down - y).abs()) <= MARK_REACH;
        self.clues().iter().find(|clue| clue.mark().is_some_and(is_near))
    }

    /// The rules that its drawing does not show, so that words must.
    pub fn unseen_rules(&self) -> Rules {
        let is_unseen = |clue: &&Clue| clue.cells.is_empty() && self.drawing_of(clue).is_empty();
        self.clues().iter().filter(is_unseen).map(|clue| clue.rule).collect()
    }

    /// Whether a clue has a label in a cell's corner, which digits and notes must keep clear of.
    pub fn has_labels(&self) -> bool {
        let is_label = |shape: &Shape| matches!(shape, Shape::Label(..));
        self.clues().iter().any(|clue| clue.rule.definition().has_label && !clue.numbers.is_empty())
            || self.about().is_some_and(|about| about.drawing.iter().any(is_label))
    }

    /// The edges between blocks, or within them, joined into lines that are as long as they can be.
    pub(crate) fn edges(&self, stroke: Stroke) -> Vec<Shape> {
        let (side, mut shapes) = (self.size().side() as i32, Vec::new());
        let blocks = if self.has_rows_for_blocks() { vec![self.cells()] } else { self.blocks() };
        for (line, is_level) in (0..=side).flat_map(|line| [(line, true), (line, false)]) {
            let point = |along, across| if is_level { [along, across] } else { [across, along] };
            let block = |[x, y]: Point| {
                Cell::FIRST.offset(y, x).and_then(|cell| blocks.iter().position(|block| block.contains(cell)))
            };
            let is_border = |along| block(point(along, line - 1)) != block(point(along, line));
            let mut start = 0;
            for end in (0..=side).filter(|&along| along == side || is_border(along) != (stroke == Stroke::Heavy)) {
                if start < end {
                    let ends = [start, end].map(|along| point(along * Shape::CELL, line * Shape::CELL));
                    shapes.push(Shape::Line(stroke, ends.into()));
                }
                start = end + 1;
            }
        }
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn every_edge_is_drawn_once_and_is_heavy_between_blocks() {
        for (layout, heavy) in [(Layout::CLASSIC, 72), (Layout::new(Size::Six), 42), (Rules::JIGSAW.example(), 28)] {
            let (side, drawing) = (layout.size().side() as i32, layout.drawing());
            let length = |ends: &[Point]| (ends[1][0] - ends[0][0] + ends[1][1] - ends[0][1]) / Shape::CELL;
            let [thin, drawn]: [i32; 2] =
                [Stroke::Thin, Stroke::Heavy].map(|stroke| Shape::lines(&drawing, stroke).map(length).sum());
            assert_eq!((thin + drawn, drawn), (2 * side * (side + 1), heavy));
        }
    }

    #[test]
    fn an_outline_is_closed_but_for_its_label() {
        let cells = [10, 11, 19, 28, 29].into_iter().filter_map(|place| Size::Nine.cell(place)).collect();
        let outline = Shape::outline(cells, "17", Shape::INSET);
        let ends: Vec<_> = Shape::lines(&outline, Stroke::Dashed).flatten().collect();
        let loose = ends.iter().filter(|&end| ends.iter().filter(|&other| other == end).count() != 2);
        assert_eq!(loose.collect::<Vec<_>>(), [&&[136, 108], &&[108, 130]]);
        assert!(outline.contains(&Shape::Label([106, 124], "17".into())));
    }
}
