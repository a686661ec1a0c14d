//! Where the next clues go: in the emptiest part of the grid, clear of the others, and with their images.

use super::offers::Offer;
use crate::{Cell, CellSet, Clue, Grid, Layout, Place, Point, Shape, Size, Symmetry, random::Random};

/// Clockwise, so that a turn is a step along the list. Those at even places are not diagonal.
const WAYS: [[i32; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
/// The turns of a line, in eighths, each as often as it is likely. People's lines turn at about half of their cells, and
/// never sharply.
const TURNS: [usize; 9] = [0, 0, 0, 1, 7, 1, 7, 2, 6];
const SHAPES_PER_PROPOSAL: usize = 20;
/// Of so many free cells, a clue starts in the one with the most room.
const STARTS: usize = 2;
/// Two numbers outside the grid stand at least so far apart.
const MARK_ROOM: i32 = Shape::CELL * 4 / 5;

#[derive(Clone)]
pub(super) struct Canvas {
    size: Size,
    symmetry: Symmetry,
    /// The cells that no other clue may use.
    taken: CellSet,
    /// The cells beside one dot, and beside two.
    dotted: [CellSet; 2],
    /// Where lines cross from cell to cell, dots lie, and arrows point into the grid.
    crossings: Vec<Point>,
    /// The places of the numbers outside the grid.
    marks: Vec<Point>,
}

impl Canvas {
    pub fn new(size: Size, symmetry: Symmetry) -> Self {
        Self {
            size,
            symmetry,
            taken: CellSet::EMPTY,
            dotted: Default::default(),
            crossings: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The cells of a clue and of its images, and the canvas with them.
    pub fn propose(
        &self,
        offer: &Offer,
        layout: &Layout,
        grid: &Grid,
        random: &mut Random,
    ) -> Option<(Vec<Vec<Cell>>, Self)> {
        (0..SHAPES_PER_PROPOSAL).find_map(|_| {
            let all = self.images(offer, self.shape(offer, random)?);
            let is_sound = |cells: &Vec<Cell>| {
                let repeats = || !grid.repeats_in(cells.iter().copied().collect()).is_empty();
                (offer.suits)(cells, layout) && !(offer.rule.place() == Place::Groups && repeats())
            };
            let fuller = all.iter().try_fold(self.clone(), |canvas, cells| canvas.with(offer, cells))?;
            all.iter().all(is_sound).then_some((all, fuller))
        })
    }

    fn free(&self, place: Place) -> CellSet {
        self.size.cells() - self.taken - self.dotted[usize::from(place == Place::Edges)]
    }

    fn shape(&self, offer: &Offer, random: &mut Random) -> Option<Vec<Cell>> {
        let (size, place, free) = (self.size, offer.rule.place(), self.free(offer.rule.place()));
        let room = |&cell: &Cell| (CellSet::of(cell).neighbours().neighbours() & (free - self.dotted[0])).len();
        let length = offer.lengths.start() + random.below(offer.lengths.clone().count());
        if place.is_outside() {
            let way = WAYS[2 * random.below(4) + usize::from(place == Place::Slants)];
            let first =
                std::iter::successors(random.cell(size.cells()), |&cell| size.step(cell, way.map(|part| -part)))
                    .last()?;
            return Some(size.line_from_edge(first, way))
                .filter(|cells| place == Place::Sides || offer.lengths.contains(&cells.len()));
        }
        let first = (0..STARTS).filter_map(|_| random.cell(free)).max_by_key(room)?;
        match place {
            Place::Lines if offer.is_directed || self.image(first) != first => self.walk(first, length, random),
            // It starts on the axis, and goes both ways.
            Place::Lines => {
                let half = self.walk(first, length / 2 + 1, random)?;
                let other = half[1..].iter().rev().map(|&cell| self.opposite(cell));
                Some(other.chain(half.iter().copied()).collect::<Vec<_>>()).filter(|line| is_untangled(line))
            }
            Place::Edges => Some(vec![first, size.step(first, WAYS[2 * random.below(4)])?]),
            Place::Corners => size.corner(size.step(first, [0, 1].map(|_| -(random.below(2) as i32)))?),
            _ => {
                let grow = |cells: CellSet, _| Some(cells | random.cell((cells.neighbours() & free) - cells)?);
                Some((1..length).try_fold(CellSet::of(first), grow)?.iter().collect())
            }
        }
    }

    fn walk(&self, first: Cell, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
        // A third of people's steps are diagonal.
        let (mut cells, mut way) = (vec![first], 2 * random.below(4) + usize::from(random.below(3) == 0));
        while cells.len() < length {
            let last = cells[cells.len() - 1];
            let (turned, next) = (0..TURNS.len()).find_map(|_| {
                let turned = (way + TURNS[random.below(TURNS.len())]) % WAYS.len();
                let next = self.size.step(last, WAYS[turned]).filter(|&next| self.free(Place::Lines).contains(next))?;
                (turned.is_multiple_of(2) || random.below(3) > 0).then_some((turned, next))
            })?;
            way = turned;
            cells.push(next);
        }
        is_untangled(&cells).then_some(cells)
    }

    fn image(&self, cell: Cell) -> Cell {
        self.symmetry.image(cell, self.size)
    }

    fn opposite(&self, cell: Cell) -> Cell {
        if self.symmetry == Symmetry::QuarterTurn { self.image(self.image(cell)) } else { self.image(cell) }
    }

    /// A clue's cells and those of its images, each once. A row's number stands to its left, and a column's above it.
    fn images(&self, offer: &Offer, mut cells: Vec<Cell>) -> Vec<Vec<Cell>> {
        let mut all = Vec::new();
        for _ in 0..4 {
            if !offer.is_directed && offer.rule.place() != Place::Slants && cells.first() > cells.last() {
                cells.reverse();
            }
            let own = Clue::new(offer.rule, cells.iter().copied(), None).cells;
            all.extend((!all.contains(&own)).then_some(own));
            cells.iter_mut().for_each(|cell| *cell = self.image(*cell));
        }
        all
    }

    /// The canvas with one more clue, if that is clear of the others.
    fn with(mut self, offer: &Offer, cells: &[Cell]) -> Option<Self> {
        let (place, own): (_, CellSet) = (offer.rule.place(), cells.iter().copied().collect());
        let mark = Clue::new(offer.rule, cells.iter().copied(), None).mark().filter(|_| place.is_outside());
        let crossings: Vec<_> = match (place, mark) {
            (Place::Lines | Place::Edges, _) => cells.windows(2).map(Shape::middle).collect(),
            (Place::Slants, Some(mark)) => vec![[0, 1].map(|axis| mark[axis].midpoint(Shape::centre(cells[0])[axis]))],
            _ => Vec::new(),
        };
        let is_near =
            |[x, y]: Point| self.marks.iter().any(|other| (other[0] - x).abs().max((other[1] - y).abs()) < MARK_ROOM);
        let is_taken = mark.map_or_else(|| !own.is_subset(self.free(place)), is_near);
        if is_taken || crossings.iter().any(|point| self.crossings.contains(point)) {
            return None;
        }
        self.crossings.extend(crossings);
        self.marks.extend(mark);
        match place {
            Place::Edges => self.dotted = [self.dotted[0] | own, self.dotted[1] | (self.dotted[0] & own)],
            Place::Sides | Place::Slants => {}
            _ => self.taken |= own,
        }
        Some(self)
    }
}

/// Whether a line comes back to touch itself only where it turns a corner.
fn is_untangled(line: &[Cell]) -> bool {
    let is_clear = |(place, &cell): (usize, &Cell)| {
        line.iter().skip(place + 3).all(|&later| later != cell && !later.touches(cell))
    };
    let is_sharp = |three: &[Cell]| three[0] == three[2] || CellSet::of(three[0]).neighbours().contains(three[2]);
    line.iter().enumerate().all(is_clear) && !line.windows(3).any(is_sharp)
}
