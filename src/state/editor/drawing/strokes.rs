//! What a tap or a drag does to a clue. That depends only on where its rule's clues lie.

use super::Drawing;
use ninefold_engine::{Cell, CellSet, Clue, Layout, Numbers, Place, Point, Shape, Size};

/// A tap so near the middle of a cell means the cell, and none of its edges.
const MIDDLE: i32 = 14;

/// Goes on with a drag, through any cells that a quick finger has skipped. Going back shortens it.
pub fn lengthen(stroke: &mut Vec<Cell>, cell: Cell, size: Size) {
    while let Some(&last) = stroke.last().filter(|&&last| last != cell) {
        let next = size.step(last, way(last, cell).map(i32::signum)).unwrap_or(cell);
        if stroke.ends_with(&[next, last]) { _ = stroke.pop() } else { stroke.push(next) }
    }
}

fn way(from: Cell, to: Cell) -> [i32; 2] {
    [to.row() as i32 - from.row() as i32, to.column() as i32 - from.column() as i32]
}

impl Drawing {
    /// Takes the cells of a drag, or the one cell of a tap, and where the finger was lifted. A key has no such point, and
    /// a tap outside the grid no cell.
    pub fn take(&mut self, stroke: &[Cell], point: Option<Point>, layout: &Layout) {
        match (self.rule.place(), stroke) {
            (Place::Edges | Place::Corners | Place::Sides | Place::Slants, _) => self.take_mark(stroke, point, layout),
            (Place::Grid, _) | (_, []) => {}
            (Place::Cells, _) if matches!(self.rule.numbers(), Numbers::None) => self.toggle_cells(stroke, layout),
            (Place::Cells, &[.., cell]) => self.choose(vec![cell], layout),
            (Place::Lines, &[cell]) => self.tap_line(cell, layout),
            (Place::Lines, _) => self.drag_line(stroke, layout),
            (Place::Copies, &[cell]) => self.tap_copy(cell, layout),
            (Place::Copies, _) if self.is_over_copy(stroke) => {
                self.tap_copy(stroke.iter().copied().min().unwrap_or(stroke[0]), layout)
            }
            (_, &[cell]) => self.tap_group(cell, layout),
            (_, _) => self.drag_group(stroke, layout),
        }
    }

    fn start(&mut self, cells: &[Cell], layout: &Layout) {
        self.start_afresh(layout);
        (self.cells, self.is_open) = (cells.to_vec(), true);
    }

    /// Picks the rule's next clue in a cell, and tells whether there is one.
    fn pick_at(&mut self, cell: Cell, layout: &Layout) -> bool {
        let (own, mut there) = (self.clue(), layout.clues_of(self.rule).filter(|clue| clue.cells.contains(&cell)));
        let passed = there.clone().position(|clue| *clue == own).map_or(0, |place| place + 1);
        there.nth(passed).map(|clue| self.pick(clue, layout)).is_some()
    }

    /// Starts a clue on just these cells, or picks the one that is there. A second time takes it away.
    fn choose(&mut self, cells: Vec<Cell>, layout: &Layout) {
        let wanted = Clue::new(self.rule, cells, None).cells;
        match layout.clues_of(self.rule).find(|clue| clue.cells == wanted) {
            _ if self.clue().cells == wanted => self.remove(),
            Some(clue) => self.pick(clue, layout),
            None => self.start(&wanted, layout),
        }
    }

    fn toggle_cells(&mut self, stroke: &[Cell], layout: &Layout) {
        let was_marked = layout.clues_of(self.rule).any(|clue| clue.cells == stroke[..1]);
        let without = layout.clone().without(|clue| clue.rule == self.rule && stroke.contains(&clue.cells[0]));
        let marks = stroke.iter().filter(|_| !was_marked).map(|&cell| Clue::new(self.rule, [cell], None));
        self.start_afresh(&without.with_all(marks).unwrap_or_else(|_| layout.clone()));
    }

    /// Lines may share cells, so a tap on the last one that was picked in a cell starts a new one there.
    fn tap_line(&mut self, cell: Cell, layout: &Layout) {
        match self.cells.last().copied().filter(|_| self.is_open) {
            Some(last) if last == cell => _ = self.cells.pop(),
            Some(last) if last.touches(cell) => self.cells.push(cell),
            _ if self.pick_at(cell, layout) => {}
            _ => self.start(&[cell], layout),
        }
    }

    fn drag_line(&mut self, stroke: &[Cell], layout: &Layout) {
        if self.cells.last() != stroke.first() {
            self.start(&stroke[..1], layout);
        }
        stroke.iter().for_each(|&cell| lengthen(&mut self.cells, cell, layout.size()));
        self.is_open = false;
    }

    fn is_full_block(&self) -> bool {
        self.rule.place() == Place::Blocks && self.cells.len() >= self.base.size().side()
    }

    fn tap_group(&mut self, cell: Cell, layout: &Layout) {
        if self.cells.contains(&cell) {
            self.cells.retain(|&other| other != cell);
        } else if self.rule.place() == Place::Blocks || !self.pick_at(cell, layout) {
            if !self.is_open || self.is_full_block() || self.cells.is_empty() {
                self.start(&[], layout);
            }
            self.cells.push(cell);
        }
        self.is_open = true;
    }

    /// A drag adds to the group that it starts in, and to any area that is not yet whole.
    fn drag_group(&mut self, stroke: &[Cell], layout: &Layout) {
        let goes_on = match self.rule.place() {
            Place::Blocks => self.is_open && !self.is_full_block(),
            Place::Copies => self.is_open,
            _ => self.cells.contains(&stroke[0]),
        };
        if !goes_on {
            self.start(&[], layout);
        }
        self.cells = (self.cell_set() | stroke.iter().copied().collect::<CellSet>()).iter().collect();
        self.is_open = true;
    }

    /// Whether a drag has as many cells as the area that is to be copied, and none of them.
    fn is_over_copy(&self, stroke: &[Cell]) -> bool {
        self.is_open && stroke.len() == self.cells.len() && stroke.iter().all(|cell| !self.cells.contains(cell))
    }

    fn tap_copy(&mut self, cell: Cell, layout: &Layout) {
        let Some(&first) = self.cells.first().filter(|_| self.is_open) else {
            if !self.pick_at(cell, layout) {
                self.start(&[cell], layout);
            }
            return;
        };
        let copy: Option<Vec<_>> = self.cells.iter().map(|&own| layout.size().step(own, way(first, cell))).collect();
        if let Some(copy) = copy.filter(|copy| copy.iter().all(|other| !self.cells.contains(other))) {
            self.cells.extend(copy);
            self.is_open = false;
        }
    }

    /// A clue that has one mark is placed by a tap where that goes, or by two cells that touch.
    fn take_mark(&mut self, stroke: &[Cell], point: Option<Point>, layout: &Layout) {
        let (place, size) = (self.rule.place(), layout.size());
        let tapped = || {
            let marked = layout.clue_marked_at(point?).filter(|clue| clue.rule == self.rule);
            marked.map(|clue| clue.cells.clone()).or_else(|| cells_near(place, point?, size))
        };
        let cells = match (stroke, &self.cells[..]) {
            (&[one, other, ..], _) => cells_along(place, [one, other], size),
            (&[other], &[one]) if one.touches(other) => cells_along(place, [one, other], size),
            (&[cell], _) if place == Place::Corners && point.is_none() => size.corner(cell),
            _ => tapped(),
        };
        match cells.filter(|cells| place.fits(cells, size)) {
            Some(cells) => self.choose(cells, layout),
            None => self.start(stroke.get(..1).unwrap_or_default(), layout),
        }
    }
}

/// The clue that a step from one cell to the next lies in.
fn cells_along(place: Place, [one, other]: [Cell; 2], size: Size) -> Option<Vec<Cell>> {
    let step = way(one, other);
    match place {
        Place::Edges => Some(vec![one.min(other), one.max(other)]).filter(|_| step.contains(&0)),
        Place::Corners => size.corner(size.cell_at(one.row().min(other.row()), one.column().min(other.column()))?),
        _ => {
            let first = std::iter::successors(Some(one), |&cell| size.step(cell, step.map(|part| -part))).last()?;
            Some(size.line_from_edge(first, step))
        }
    }
}

/// The clue whose mark would be nearest to a point.
fn cells_near(place: Place, point @ [x, y]: Point, size: Size) -> Option<Vec<Cell>> {
    let (last, half) = (size.side() as i32 - 1, Shape::CELL / 2);
    let cell_at = |[x, y]: Point, last: i32| {
        let [row, column] = [y, x].map(|along| (along / Shape::CELL).clamp(0, last) as usize);
        size.cell_at(row, column)
    };
    let cell = cell_at(point, last)?;
    let [across, down] = [x - Shape::centre(cell)[0], y - Shape::centre(cell)[1]];
    match place {
        Place::Corners => size.corner(cell_at([x - half, y - half], last - 1)?),
        // From outside, towards the side of its cell that the tap leans to.
        Place::Slants => {
            let inwards = |along: i32| i32::from(along < 0) - i32::from(along > (last + 1) * Shape::CELL);
            let (first, step) = match [inwards(y), inwards(x)] {
                [0, 0] => return None,
                [rows, 0] => (size.step(cell, [0, across.signum()])?, [rows, across.signum()]),
                [0, columns] => (size.step(cell, [down.signum(), 0])?, [down.signum(), columns]),
                step => (cell, step),
            };
            Some(size.line_from_edge(first, step))
        }
        _ if across.abs().max(down.abs()) < MIDDLE && place == Place::Edges => None,
        Place::Edges => {
            let step = if across.abs() > down.abs() { [0, across.signum()] } else { [down.signum(), 0] };
            cells_along(place, [cell, size.step(cell, step)?], size)
        }
        _ => {
            let far = (last + 1) * Shape::CELL;
            let (_, step) = [(y, [1, 0]), (far - y, [-1, 0]), (x, [0, 1]), (far - x, [0, -1])].into_iter().min()?;
            Some(size.line_from_edge(cell, step))
        }
    }
}
