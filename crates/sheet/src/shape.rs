//! A grid's shape, and the lines that show it on screen and on paper.

use ninefold_engine::Layout;

/// The size of a grid, its regions, and any diagonals and cages. Cells are numbered in reading
/// order from 0.
///
/// ```
/// use ninefold_sheet::{Shape, Stroke};
///
/// let shape = Shape::with_boxes(3, 2).and_then(|shape| shape.with_cage(9, &[0, 1, 6])).unwrap();
/// assert_eq!((shape.size(), shape.region(35)), (6, 5));
/// assert_eq!(shape.segments(Stroke::Heavy).len(), 7);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    size: usize,
    regions: Vec<usize>,
    has_diagonals: bool,
    /// A sum and its cells.
    cages: Vec<(u32, Vec<usize>)>,
}

/// A kind of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Between two cells of a region.
    Thin,
    /// Around a region.
    Heavy,
    /// From corner to corner.
    Diagonal,
    /// Just inside a cage. It is drawn dashed.
    Cage,
}

/// From one point to another, across and down from the top left corner, in [`Shape::CELL`]ths of a cell.
pub type Segment = [i32; 4];

const LARGEST: usize = 9;
const CAGE_INSET: i32 = 8;
/// The room that a cage's outline leaves for its sum.
const SUM_DIGIT_WIDTH: i32 = 14;
const SUM_HEIGHT: i32 = 22;

impl Shape {
    /// The side of a cell, in the units of a [`Segment`].
    pub const CELL: i32 = 100;

    /// The shape of a layout.
    pub fn of(layout: &Layout) -> Self {
        let (size, blocks) = (layout.size(), layout.blocks());
        let region = |cell| blocks.iter().take_while(|block| !block.contains(cell)).count();
        let cages = layout.cages().into_iter();
        Self {
            size: size.side(),
            regions: layout.cells().iter().map(region).collect(),
            has_diagonals: layout.has_diagonals(),
            cages: cages
                .map(|cage| (cage.sum as u32, cage.cells.iter().map(|cell| size.place(cell)).collect()))
                .collect(),
        }
    }

    /// Nine boxes of three by three.
    pub fn classic() -> Self {
        Self::boxed(3, 3)
    }

    /// A grid of boxes that are so many cells wide and high, if it has up to nine cells a side.
    pub fn with_boxes(width: usize, height: usize) -> Option<Self> {
        (1..=LARGEST).contains(&width.checked_mul(height)?).then(|| Self::boxed(width, height))
    }

    fn boxed(width: usize, height: usize) -> Self {
        let size = width * height;
        let regions = (0..size * size).map(|cell| cell / size / height * height + cell % size / width);
        Self { size, regions: regions.collect(), has_diagonals: false, cages: Vec::new() }
    }

    /// A grid whose cells lie in these regions, if they make a square of up to nine cells a side.
    pub fn with_regions(regions: Vec<usize>) -> Option<Self> {
        let size = (1..=LARGEST).find(|size| size * size == regions.len())?;
        Some(Self { size, regions, has_diagonals: false, cages: Vec::new() })
    }

    /// Adds both diagonals.
    #[must_use]
    pub fn with_diagonals(self) -> Self {
        Self { has_diagonals: true, ..self }
    }

    /// Adds a cage, if its cells are on the grid and in no other cage.
    pub fn with_cage(mut self, sum: u32, cells: &[usize]) -> Option<Self> {
        let is_free =
            |&cell: &usize| cell < self.regions.len() && self.cages.iter().all(|cage| !cage.1.contains(&cell));
        if cells.is_empty() || !cells.iter().all(is_free) {
            return None;
        }
        self.cages.push((sum, cells.to_vec()));
        Some(self)
    }

    /// This shape without its cages.
    pub(crate) fn uncaged(&self) -> Self {
        Self { cages: Vec::new(), ..self.clone() }
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The region of a cell.
    ///
    /// # Panics
    /// If the cell is not on the grid.
    pub fn region(&self, cell: usize) -> usize {
        self.regions[cell]
    }

    /// Each cage's sum, with the point where its baseline starts.
    pub fn sums(&self) -> impl Iterator<Item = (u32, [i32; 2])> {
        self.cages.iter().filter_map(|(sum, cells)| {
            let [column, row] = self.place(*cells.iter().min()?);
            Some((*sum, [column * Self::CELL + CAGE_INSET - 2, row * Self::CELL + CAGE_INSET + SUM_HEIGHT - 6]))
        })
    }

    /// All the lines of one kind.
    pub fn segments(&self, stroke: Stroke) -> Vec<Segment> {
        let side = self.size as i32 * Self::CELL;
        match stroke {
            Stroke::Thin => self.edges(false),
            Stroke::Heavy => self.edges(true),
            Stroke::Diagonal if self.has_diagonals => vec![[0, 0, side, side], [side, 0, 0, side]],
            Stroke::Diagonal => Vec::new(),
            Stroke::Cage => self.cages.iter().flat_map(|(sum, cells)| self.outline(*sum, cells)).collect(),
        }
    }

    fn place(&self, cell: usize) -> [i32; 2] {
        [(cell % self.size) as i32, (cell / self.size) as i32]
    }

    fn cell_at(&self, [column, row]: [i32; 2]) -> Option<usize> {
        let span = 0..self.size as i32;
        (span.contains(&column) && span.contains(&row)).then(|| row as usize * self.size + column as usize)
    }

    /// The edges between regions, or within them, joined into lines that are as long as they can be.
    fn edges(&self, is_heavy: bool) -> Vec<Segment> {
        let size = self.size as i32;
        let mut segments = Vec::new();
        for (line, is_level) in (0..=size).flat_map(|line| [(line, true), (line, false)]) {
            let point = |along, across| if is_level { [along, across] } else { [across, along] };
            let region = |along, across| self.cell_at(point(along, across)).map(|cell| self.regions[cell]);
            let is_drawn = |along| along < size && (region(along, line - 1) != region(along, line)) == is_heavy;
            let mut start = 0;
            for end in (0..=size).filter(|&along| !is_drawn(along)) {
                if start < end {
                    let ([x1, y1], [x2, y2]) = (point(start, line), point(end, line));
                    segments.push([x1, y1, x2, y2].map(|cells| cells * Self::CELL));
                }
                start = end + 1;
            }
        }
        segments
    }

    /// A stretch for each side of a cell that faces out of the cage.
    fn outline(&self, sum: u32, cells: &[usize]) -> Vec<Segment> {
        const HALF: i32 = Shape::CELL / 2;
        let mut segments = Vec::new();
        for &cell in cells {
            let [column, row] = self.place(cell);
            let is_inside = |x, y| self.cell_at([column + x, row + y]).is_some_and(|other| cells.contains(&other));
            for [x, y] in [[0, -1], [-1, 0], [1, 0], [0, 1]].into_iter().filter(|&[x, y]| !is_inside(x, y)) {
                let [mut start, end] = [-1, 1].map(|way| {
                    let [along_x, along_y] = [y.abs() * way, x.abs() * way];
                    let reach = match (is_inside(along_x, along_y), is_inside(along_x + x, along_y + y)) {
                        (false, _) => HALF - CAGE_INSET,
                        (true, false) => HALF,
                        (true, true) => HALF + CAGE_INSET,
                    };
                    let from_corner = |line: i32, out: i32, along: i32| {
                        line * Self::CELL + HALF + out * (HALF - CAGE_INSET) + along * reach
                    };
                    [from_corner(column, x, along_x), from_corner(row, y, along_y)]
                });
                match [x, y] {
                    _ if cells.iter().min() != Some(&cell) => {}
                    [0, -1] => start[0] += SUM_DIGIT_WIDTH * sum.to_string().len() as i32,
                    [-1, 0] => start[1] += SUM_HEIGHT,
                    _ => {}
                }
                segments.push([start[0], start[1], end[0], end[1]]);
            }
        }
        segments
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn length(segments: &[Segment]) -> i32 {
        segments.iter().map(|[x1, y1, x2, y2]| x2 - x1 + y2 - y1).sum()
    }

    #[test]
    fn every_edge_is_drawn_once_and_is_heavy_between_regions() {
        let jigsaw = Shape::with_regions(vec![0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]).unwrap();
        for (shape, heavy) in [(Shape::classic(), 72), (Shape::with_boxes(3, 2).unwrap(), 42), (jigsaw, 28)] {
            let all = 2 * shape.size * (shape.size + 1);
            let [thin, drawn] =
                [Stroke::Thin, Stroke::Heavy].map(|stroke| length(&shape.segments(stroke)) / Shape::CELL);
            assert_eq!((thin + drawn, drawn), (all as i32, heavy));
        }
    }

    #[test]
    fn a_cage_s_outline_is_closed_but_for_its_sum() {
        let shape = Shape::classic().with_cage(17, &[10, 11, 19, 28, 29]).unwrap();
        let ends: Vec<_> = shape.segments(Stroke::Cage).iter().flat_map(|&[a, b, c, d]| [[a, b], [c, d]]).collect();
        let loose = ends.iter().filter(|&end| ends.iter().filter(|&other| other == end).count() != 2);
        assert_eq!(loose.collect::<Vec<_>>(), [&[136, 108], &[108, 130]]);
        assert_eq!(shape.sums().collect::<Vec<_>>(), [(17, [106, 124])]);
    }

    #[test]
    fn impossible_shapes_are_refused() {
        let caged = Shape::classic().with_cage(3, &[0, 1]).unwrap();
        let cages = [&[1, 2][..], &[81], &[]].map(|cells| caged.clone().with_cage(3, cells));
        assert_eq!(cages, [None, None, None]);
        assert_eq!(
            [Shape::with_boxes(4, 4), Shape::with_boxes(0, 1), Shape::with_regions(vec![0; 5])],
            [None, None, None]
        );
    }
}
