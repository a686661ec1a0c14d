//! What a layout looks like, as data. The screen, SVG, PDF and PNG all draw this one list.

use super::{Clue, Layout, Rules};
use crate::{Cell, CellSet};

/// Across and down from the grid's top left corner, in [`Shape::CELL`]ths of a cell.
pub type Point = [i32; 2];

/// A part of a layout's drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Straight stretches from each point to the next.
    Line(Stroke, Vec<Point>),
    /// A disc in the grey of a [`Stroke::Broad`] line, with its centre and radius.
    Disc(Point, i32),
    /// A small text in a cell's corner, with the start of its baseline.
    Label(Point, String),
}

/// The role of a line, which each medium gives its own width and colour. They are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A grey band with round ends, which lies under the digits. It is [`Shape::BROAD`] wide.
    Broad,
    /// A light line that runs through cells.
    Faint,
    /// Just inside a group of cells.
    Dashed,
    /// Between two cells of a block.
    Thin,
    /// Around a block.
    Heavy,
}

impl Stroke {
    /// Every role, the lowest in a drawing first.
    pub const ALL: [Self; 5] = [Self::Broad, Self::Faint, Self::Dashed, Self::Thin, Self::Heavy];
}

const HALF: i32 = Shape::CELL / 2;
const OUTLINE_INSET: i32 = 8;
/// The room that an outline leaves for its label.
const LABEL_DIGIT_WIDTH: i32 = 14;
const LABEL_HEIGHT: i32 = 22;

impl Shape {
    /// The side of a cell.
    pub const CELL: i32 = 100;
    /// The width of a [`Stroke::Broad`] line.
    pub const BROAD: i32 = 28;

    /// The points of the lines that have one role.
    pub fn lines(drawing: &[Self], role: Stroke) -> impl Iterator<Item = &[Point]> {
        drawing.iter().filter_map(move |shape| match shape {
            Self::Line(stroke, points) if *stroke == role => Some(&points[..]),
            _ => None,
        })
    }

    pub(crate) fn centre(cell: Cell) -> Point {
        [cell.column(), cell.row()].map(|line| line as i32 * Self::CELL + HALF)
    }

    /// A dashed line just inside some cells, with a label in the corner of the first.
    pub(crate) fn outline(cells: CellSet, label: &str) -> Vec<Self> {
        let mut shapes = Vec::new();
        for cell in cells {
            let (is_first, [centre_x, centre_y]) = (cells.first() == Some(cell), Self::centre(cell));
            let is_inside = |x: i32, y: i32| cell.offset(y, x).is_some_and(|other| cells.contains(other));
            for [x, y] in [[0, -1], [-1, 0], [1, 0], [0, 1]].into_iter().filter(|&[x, y]| !is_inside(x, y)) {
                let [mut start, end] = [-1, 1].map(|way| {
                    let [along_x, along_y] = [y.abs() * way, x.abs() * way];
                    let reach = match (is_inside(along_x, along_y), is_inside(along_x + x, along_y + y)) {
                        (false, _) => HALF - OUTLINE_INSET,
                        (true, false) => HALF,
                        (true, true) => HALF + OUTLINE_INSET,
                    };
                    let from_centre = |out: i32, along: i32| out * (HALF - OUTLINE_INSET) + along * reach;
                    [centre_x + from_centre(x, along_x), centre_y + from_centre(y, along_y)]
                });
                match [x, y] {
                    [0, -1] if is_first => start[0] += LABEL_DIGIT_WIDTH * label.len() as i32,
                    [-1, 0] if is_first => start[1] += LABEL_HEIGHT,
                    _ => {}
                }
                shapes.push(Self::Line(Stroke::Dashed, vec![start, end]));
            }
            if is_first {
                let [left, top] = [centre_x, centre_y].map(|centre| centre - HALF + OUTLINE_INSET);
                shapes.push(Self::Label([left - 2, top + LABEL_HEIGHT - 6], label.to_owned()));
            }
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

    /// Its clues, without the grid's lines.
    pub fn drawing_of_clues(&self) -> Vec<Shape> {
        self.clues().iter().flat_map(|clue| (clue.rule.definition().draw)(clue, self.size())).collect()
    }

    /// The rules that its drawing does not show, so that words must.
    pub fn unseen_rules(&self) -> Rules {
        let is_unseen =
            |clue: &&Clue| clue.cells.is_empty() && (clue.rule.definition().draw)(clue, self.size()).is_empty();
        self.clues().iter().filter(is_unseen).map(|clue| clue.rule).collect()
    }

    /// Whether a clue has a label in a cell's corner, which digits and notes must keep clear of.
    pub fn has_labels(&self) -> bool {
        self.clues().iter().any(|clue| clue.number.is_some())
    }

    /// The edges between blocks, or within them, joined into lines that are as long as they can be.
    fn edges(&self, stroke: Stroke) -> Vec<Shape> {
        let (side, blocks, mut shapes) = (self.size().side() as i32, self.blocks(), Vec::new());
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
        let outline = Shape::outline(cells, "17");
        let ends: Vec<_> = Shape::lines(&outline, Stroke::Dashed).flatten().collect();
        let loose = ends.iter().filter(|&end| ends.iter().filter(|&other| other == end).count() != 2);
        assert_eq!(loose.collect::<Vec<_>>(), [&&[136, 108], &&[108, 130]]);
        assert!(outline.contains(&Shape::Label([106, 124], "17".into())));
    }
}
