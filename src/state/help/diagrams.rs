//! The small boards of the Help page, each with its caption.

use crate::state::board_view::{BoardView, Flag};
use ninefold_engine::{Cell, CellSet, Grid, House, HouseKind, Layout, Puzzle, Setup, Size};
use ninefold_text::HelpText;

pub type Diagram = (HelpText<'static>, BoardView);

const SEED: u64 = 3;
/// Of the digits that were taken out, the picture puts back one in so many.
const PUT_BACK_EVERY: usize = 5;

fn only(grid: &Grid, cells: CellSet) -> Grid {
    let mut part = Grid::EMPTY;
    cells.iter().for_each(|cell| part.set(cell, grid.get(cell)));
    part
}

pub fn houses() -> [Diagram; 3] {
    let solution = *Puzzle::minimal(SEED).solution();
    let middle = Size::Nine.cell_at(4, 4).unwrap_or(Cell::FIRST);
    let kinds =
        [(HelpText::Row, HouseKind::Row), (HelpText::Column, HouseKind::Column), (HelpText::Box, HouseKind::Block)];
    kinds.map(|(caption, kind)| {
        let cells = Layout::CLASSIC
            .houses()
            .iter()
            .filter(|house| house.kind() == kind && house.cells().contains(middle))
            .flat_map(House::cells)
            .collect();
        let digits = only(&solution, cells);
        let mut view = BoardView::of_setup(&Setup::classic(digits));
        view.flag(cells, Flag::SameDigit);
        (caption, view)
    })
}

pub fn validity() -> [Diagram; 3] {
    let marked = |givens, cells: &[usize], flag| {
        let mut view = BoardView::of_givens(givens);
        view.flag(cells.iter().filter_map(|&place| Size::Four.cell(place)).collect(), flag);
        view
    };
    [
        (HelpText::NoSolution, marked("3.3..4.2.1..4..1", &[0, 2], Flag::Conflict)),
        (HelpText::TwoSolutions, marked("..343412..434321", &[0, 1, 8, 9], Flag::Pattern)),
        (HelpText::OneSolution, BoardView::of_givens("1.343412..434321")),
    ]
}

pub fn generating() -> [Diagram; 3] {
    let puzzle = Puzzle::minimal(SEED);
    let (solution, clues) = (puzzle.solution(), puzzle.givens());
    let put_back: CellSet = (Size::Nine.cells() - clues.filled()).iter().step_by(PUT_BACK_EVERY).collect();
    let mut finished = BoardView::new(&only(solution, clues.filled() | put_back), &puzzle.setup());
    finished.flag(put_back, Flag::SameDigit);
    [
        (HelpText::FullGrid, BoardView::of_setup(&Setup::classic(*solution))),
        (HelpText::DugGrid, BoardView::of_setup(&puzzle.setup())),
        (HelpText::FinishedGrid, finished),
    ]
}
