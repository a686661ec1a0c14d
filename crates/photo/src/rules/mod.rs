//! The rules that a grid shows: cages, regions and diagonals, and marks that are none of those.

mod cages;
mod edge;
mod regions;

pub use cages::Cages;

use crate::{cut::View, network, patch::Patch};
use edge::Edge;
use ninefold_engine::{Cell, CellMap, CellSet, Layout, Rule};

const CLUES_SIDE: usize = 40;
/// In greys. `train/camera.py` has the same.
const FAINTEST_CLUE: f32 = 12.0;
/// Backgrounds this far apart are of different tints.
const TINT_GAP: f32 = 9.0;
/// The log odds from which a mark is plainly there.
const PLAIN: f32 = 2.0;

/// What the clue network sees in a cell, as log odds. `train/lessons.py` gives their order.
#[derive(Clone, Copy, Default)]
struct Sight {
    /// The outline of a cage at its top, right, bottom and left.
    sides: [f32; 4],
    /// Falling and rising.
    diagonals: [f32; 2],
    line_or_dot: f32,
    blob: f32,
}

/// All but the digits.
pub struct Drawn {
    /// Without the cages, whose sums may yet be repaired.
    pub layout: Layout,
    pub cages: Option<Cages>,
    /// Whether there are outlines of cages, but no sums in their corners.
    pub has_bare_cages: bool,
    /// Whether bold lines or tints part the grid into boxes or regions.
    pub has_blocks: bool,
    /// The cells with a line, a dot or a cage's side that belongs to no rule above.
    pub marked: CellSet,
    /// The cells with a disc or a square, as apps also highlight with.
    pub blobs: CellSet,
}

impl Drawn {
    pub fn read(view: View) -> Self {
        let (size, mut sights) = (view.size(), CellMap::<Sight>::default());
        for cell in size.cells() {
            let seen = network::CLUES
                .run(&Patch::whole(CLUES_SIDE, view.greys(cell, CLUES_SIDE, 1.0)).ink(FAINTEST_CLUE, true));
            let (sides, diagonals) = ([seen[0], seen[1], seen[2], seen[3]], [seen[4], seen[5]]);
            sights[cell] = Sight { sides, diagonals, line_or_dot: seen[6], blob: seen[7] };
        }
        let cells_where = |is_so: &dyn Fn(&Sight) -> bool| {
            size.cells().iter().filter(|&cell| is_so(&sights[cell])).collect::<CellSet>()
        };
        let edges = Edge::all(view);
        let (cages, blocks) = (Cages::read(view, &edges, &sights), regions::read(size, &edges));
        let mut layout = blocks.clone().unwrap_or(Layout::new(size));
        let mut marked =
            cells_where(&|sight| sight.line_or_dot.max(sight.diagonals[0]).max(sight.diagonals[1]) > PLAIN);
        let [falling, rising] =
            [|cell: Cell, _| cell.row() == cell.column(), |cell: Cell, last| cell.row() + cell.column() == last].map(
                |is_on: fn(Cell, usize) -> bool| {
                    size.cells().iter().filter(|&cell| is_on(cell, size.side() - 1)).collect::<CellSet>()
                },
            );
        let is_ruled = |cells: CellSet, way: usize| {
            let missing = cells.iter().filter(|&cell| sights[cell].diagonals[way].max(sights[cell].line_or_dot) < 0.0);
            missing.count() <= size.side() / 4 && cells.iter().any(|cell| sights[cell].diagonals[way] > PLAIN)
        };
        let is_shaded = |cells| cages.as_ref().is_none_or(Cages::are_outlined) && is_shaded(cells, &edges);
        let windows = Layout::new(size).switched(Rule::WINDOKU, true).houses()[3 * size.side()..]
            .iter()
            .map(|house| house.cells())
            .collect();
        let diagonals = match [is_ruled(falling, 0), is_ruled(rising, 1)] {
            [true, true] => Some((Rule::DIAGONALS, falling | rising)),
            _ if is_shaded(falling | rising) => Some((Rule::DIAGONALS, falling | rising)),
            [true, _] => Some((Rule::FALLING_DIAGONAL, falling)),
            [_, true] => Some((Rule::RISING_DIAGONAL, rising)),
            _ => None,
        };
        for (rule, cells) in diagonals.into_iter().chain(is_shaded(windows).then_some((Rule::WINDOKU, CellSet::EMPTY)))
        {
            (layout, marked) = (layout.switched(rule, true), marked - cells);
        }
        // A frame round the chosen cell has all four sides.
        let outlined = cells_where(&|sight| {
            cages.is_none() && (2..4).contains(&sight.sides.iter().filter(|&&side| side > 2.0 * PLAIN).count())
        });
        let (has_bare_cages, blobs) =
            (outlined.len() > size.cell_count() / 3, cells_where(&|sight| sight.blob > PLAIN));
        Self { layout, cages, has_bare_cages, has_blocks: blocks.is_some(), marked: marked | outlined, blobs }
    }
}

/// Whether the cells differ from their neighbours among the others, which are alike. A highlighted row spoils some pairs.
fn is_shaded(cells: CellSet, edges: &[Edge]) -> bool {
    let (mut across, mut within) = ([0; 2], [0; 2]);
    for edge in edges {
        let tally = if edge.is_border_of(cells) { &mut across } else { &mut within };
        tally[usize::from(edge.tint_step > TINT_GAP)] += 1;
    }
    across[1] > 5 * across[0] && within[0] > 2 * within[1]
}
