//! The parts of a drawing. Links and saves hold a setter's own, so no variant here may be moved or removed.

use crate::{Cell, Digit};
use serde::{Deserialize, Serialize};

/// Across and down from the grid's top left corner, in [`Shape::CELL`]ths of a cell.
pub type Point = [i32; 2];

/// A part of a layout's drawing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// Straight stretches from each point to the next.
    Line(Stroke, Vec<Point>),
    /// A small text in a cell's corner, with the start of its baseline.
    Label(Point, String),
    /// Anything else.
    Figure(Layer, Paint, Figure),
}

/// The role of a line, which each medium gives its own width and colour. They are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    /// A light line that runs through cells.
    Faint,
    /// Just inside a group of cells.
    Dashed,
    /// Between two cells of a block.
    Thin,
    /// Around a block.
    Heavy,
}

/// Something of one colour, whose size goes with the cells'.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// A line of some width, with round ends and bends.
    Path(i32, Vec<Point>),
    /// A filled polygon.
    Area(Vec<Point>),
    /// With its centre and radius.
    Disc(Point, i32),
    /// With its centre and radius. It is [`Shape::THREAD`] wide.
    Ring(Point, i32),
    /// With its centre, and the size of its type.
    Text(Point, i32, String),
}

/// How high a figure lies. All but the last are under the digits and the grid's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// What fills cells.
    Shade,
    /// Broad lines, and what is as large.
    Band,
    /// Thin lines.
    Thread,
    /// What lies on the grid's lines, or outside them.
    Top,
}

/// A colour, as a role that each theme and the printed page give their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paint {
    /// That of the empty grid.
    Paper,
    /// That of the givens.
    Ink,
    /// White in any theme, as a rule's words say.
    White,
    /// Black in any theme.
    Black,
    /// For whole cells.
    Pale(Hue),
    /// Light enough for a digit or a note to be read over it.
    Soft(Hue),
    /// For thin lines.
    Strong(Hue),
}

/// On paper they are all grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names are the colours")]
pub enum Hue {
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

impl Stroke {
    /// Every role, the lowest in a drawing first.
    pub const ALL: [Self; 4] = [Self::Faint, Self::Dashed, Self::Thin, Self::Heavy];
}

impl Shape {
    /// The side of a cell.
    pub const CELL: i32 = 100;
    /// The width of an arrow's line, and of a ring.
    pub const THREAD: i32 = 4;
    /// The room around a grid that has anything outside it.
    pub const MARGIN: i32 = 72;
    const MOST_POINTS: usize = 1_000;
    const LONGEST_TEXT: usize = 200;

    /// The points of the lines that have one role.
    pub fn lines(drawing: &[Self], role: Stroke) -> impl Iterator<Item = &[Point]> {
        drawing.iter().filter_map(move |shape| match shape {
            Self::Line(stroke, points) if *stroke == role => Some(&points[..]),
            _ => None,
        })
    }

    /// The figures that lie over the grid's lines, or those under them, the lowest first.
    pub fn figures(drawing: &[Self], are_on_top: bool) -> impl Iterator<Item = (Paint, &Figure)> {
        drawing.iter().filter_map(move |shape| match shape {
            Self::Figure(layer, paint, figure) if (*layer == Layer::Top) == are_on_top => Some((*paint, figure)),
            _ => None,
        })
    }

    /// The middle of a cell.
    pub fn centre(cell: Cell) -> Point {
        [cell.column(), cell.row()].map(|line| line as i32 * Self::CELL + Self::CELL / 2)
    }

    /// The middle of some cells: of an edge between two, or of a corner among four.
    pub(crate) fn middle(cells: &[Cell]) -> Point {
        [0, 1].map(|axis| cells.iter().map(|&cell| Self::centre(cell)[axis]).sum::<i32>() / cells.len().max(1) as i32)
    }

    pub(crate) fn points(&self) -> &[Point] {
        match self {
            Self::Line(_, points) | Self::Figure(.., Figure::Path(_, points) | Figure::Area(points)) => points,
            Self::Label(point, _)
            | Self::Figure(.., Figure::Disc(point, _) | Figure::Ring(point, _) | Figure::Text(point, ..)) => {
                std::slice::from_ref(point)
            }
        }
    }

    pub(crate) fn points_mut(&mut self) -> &mut [Point] {
        match self {
            Self::Line(_, points) | Self::Figure(.., Figure::Path(_, points) | Figure::Area(points)) => points,
            Self::Label(point, _)
            | Self::Figure(.., Figure::Disc(point, _) | Figure::Ring(point, _) | Figure::Text(point, ..)) => {
                std::slice::from_mut(point)
            }
        }
    }

    /// Whether it lies about the largest grid, so that no sum with it can overflow.
    pub(crate) fn is_within_bounds(&self) -> bool {
        let (length, text) = match self {
            Self::Line(..) | Self::Figure(.., Figure::Area(_)) => (0, ""),
            Self::Label(_, text) => (0, text.as_str()),
            Self::Figure(.., Figure::Text(_, size, text)) => (*size, text.as_str()),
            Self::Figure(.., Figure::Path(length, _) | Figure::Disc(_, length) | Figure::Ring(_, length)) => {
                (*length, "")
            }
        };
        let far = (Digit::MOST as i32 + 1) * Self::CELL;
        (0..=far).contains(&length)
            && text.chars().count() <= Self::LONGEST_TEXT
            && (1..=Self::MOST_POINTS).contains(&self.points().len())
            && self.points().as_flattened().iter().all(|place| (-Self::CELL..=far).contains(place))
    }
}
