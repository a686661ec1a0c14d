//! All of a puzzle but its digits, and the seam between its rules and everything else.

mod clue;
mod constraint;
mod drawing;
mod equation;
mod geometry;
mod house;
mod rule;
mod size;
mod sum;

pub use clue::{Clue, Place};
pub use constraint::{Constraint, Pair};
pub use drawing::{Point, Shape, Stroke};
pub(crate) use equation::Equation;
pub(crate) use geometry::{Geometry, Limits, MOST_HOUSES, SharedGeometry};
pub use house::{House, HouseKind};
pub use rule::{Rules, Variant};
pub use size::Size;
pub use sum::Sum;

use crate::{Cell, CellSet, DigitSet, Grid, NotAPuzzle, Rule};
use ninefold_text::{Text, t};
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// No layout has more, which keeps its code and its searches within bounds.
const MOST_CLUES: usize = 500;

/// A size and a list of clues. It is whatever was drawn: see [`Layout::fault`]. It is cheap to clone.
///
/// ```
/// use ninefold_engine::{Cell, Clue, Layout, Rule, Size};
///
/// let cage = Clue::cage(3, Size::Six.cells().iter().take(2).collect());
/// let layout = Layout::new(Size::Six).switched(Rule::DIAGONALS, true).with(cage)?;
/// assert_eq!((layout.variant().to_string(), layout.peers(Cell::FIRST).len()), ("Diagonal + Killer 6×6".into(), 16));
/// # Ok::<(), ninefold_engine::NotAPuzzle>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Layout {
    size: Size,
    /// `None` for no clues, so that a long list of plain puzzles takes no room for them.
    clues: Option<Arc<Clues>>,
}

#[derive(Clone, Debug)]
struct Clues {
    /// Sorted, so that equal layouts have equal lists.
    list: Vec<Clue>,
    geometry: OnceLock<Arc<Geometry>>,
}

impl Layout {
    /// 9×9, with boxes and nothing more.
    pub const CLASSIC: Self = Self::new(Size::Nine);

    /// A grid with boxes and nothing more.
    pub const fn new(size: Size) -> Self {
        Self { size, clues: None }
    }

    fn changed(self, change: impl FnOnce(&mut Vec<Clue>)) -> Self {
        let mut list = self.clues.map_or_else(Vec::new, |clues| Arc::unwrap_or_clone(clues).list);
        change(&mut list);
        list.sort();
        list.dedup();
        Self { size: self.size, clues: (!list.is_empty()).then(|| Arc::new(Clues { list, geometry: OnceLock::new() })) }
    }

    /// Adds a clue, if it fits the grid and can be met. A block is cut out of the others, and where there were boxes,
    /// the rest of the grid becomes one too.
    pub fn with(self, clue: Clue) -> Result<Self, NotAPuzzle> {
        let too_many = || (self.clues().len() >= MOST_CLUES).then(|| t(Text::LayoutTooManyClues { most: &MOST_CLUES }));
        if let Some(words) = too_many().or_else(|| clue.refusal(&self)) {
            return Err(NotAPuzzle::Layout(words));
        }
        if !clue.is_block() {
            return Ok(self.changed(|list| list.push(clue)));
        }
        let before = if self.has_boxes() { vec![self.cells()] } else { self.blocks() };
        let blocks = before.into_iter().map(|block| block - clue.cell_set()).chain([clue.cell_set()]);
        Ok(self.with_blocks(clue.rule, blocks))
    }

    /// Adds clues one after another, as [`Layout::with`] does.
    pub fn with_all(self, clues: impl IntoIterator<Item = Clue>) -> Result<Self, NotAPuzzle> {
        clues.into_iter().try_fold(self, Self::with)
    }

    fn with_blocks(self, rule: Rule, blocks: impl IntoIterator<Item = CellSet>) -> Self {
        self.changed(|list| {
            list.retain(|clue| !clue.is_block());
            list.extend(blocks.into_iter().filter(|block| !block.is_empty()).map(|block| Clue::new(rule, block, None)));
        })
    }

    /// Puts a rule's blocks in place of the boxes, from a label for each cell in reading order. Labels that only
    /// show the boxes give no rule.
    pub fn with_map<Label: PartialEq>(self, rule: Rule, labels: &[Label]) -> Result<Self, NotAPuzzle> {
        let (count, needed) = (labels.len(), self.size.cell_count());
        if count != needed {
            return Err(NotAPuzzle::Layout(t(Text::LayoutRegionCells { count: &count, needed: &needed })));
        }
        let labelled = || self.size.cells().iter().zip(labels);
        let block = |label| labelled().filter(|&(_, other)| other == label).map(|(cell, _)| cell).collect();
        let (blocks, boxes): (Vec<CellSet>, _) = (labels.iter().map(block).collect(), self.size.boxes());
        let are_boxes = blocks.iter().all(|block| boxes.contains(block));
        Ok(self.with_blocks(rule, if are_boxes { Vec::new() } else { blocks }))
    }

    /// Turns a rule of the whole grid on, or any rule off.
    #[must_use]
    pub fn switched(self, rule: Rule, is_on: bool) -> Self {
        if is_on && rule.place() == Place::Grid {
            self.changed(|list| list.push(Clue::new(rule, [], None)))
        } else {
            self.changed(|list| list.retain(|clue| is_on || clue.rule != rule))
        }
    }

    /// Removes the clues that a test picks. Blocks go all together, or not at all.
    #[must_use]
    pub fn without(self, is_gone: impl Fn(&Clue) -> bool) -> Self {
        let loses_blocks = self.clues().iter().any(|clue| clue.is_block() && is_gone(clue));
        self.changed(|list| list.retain(|clue| if clue.is_block() { !loses_blocks } else { !is_gone(clue) }))
    }

    /// How large the grid is.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cells of the grid.
    pub const fn cells(&self) -> CellSet {
        self.size.cells()
    }

    /// By rule, and then by their cells.
    pub fn clues(&self) -> &[Clue] {
        self.clues.as_ref().map_or(&[], |clues| &clues.list)
    }

    /// The clues of one rule.
    pub fn clues_of(&self, rule: Rule) -> impl Iterator<Item = &Clue> + Clone {
        self.clues().iter().filter(move |clue| clue.rule == rule)
    }

    /// The rules that its clues have.
    pub fn rules(&self) -> Rules {
        self.clues().iter().map(|clue| clue.rule).collect()
    }

    /// Whether it has a clue of a rule.
    pub fn has(&self, rule: Rule) -> bool {
        self.rules().contains(rule)
    }

    /// Its rules and its size.
    pub fn variant(&self) -> Variant {
        Variant::new(self.rules(), self.size)
    }

    /// Whether it has no clues, in any size.
    pub const fn is_plain(&self) -> bool {
        self.clues.is_none()
    }

    /// Whether it is [`Layout::CLASSIC`].
    pub const fn is_classic(&self) -> bool {
        self.is_plain() && matches!(self.size, Size::Nine)
    }

    /// Whether no rule has put other blocks in place of the boxes.
    pub fn has_boxes(&self) -> bool {
        !self.clues().iter().any(Clue::is_block)
    }

    /// The boxes, or what stands in their place, in the order of their first cells.
    pub fn blocks(&self) -> Vec<CellSet> {
        let own = self.clues().iter().filter(|clue| clue.is_block());
        if self.has_boxes() { self.size.boxes() } else { own.map(Clue::cell_set).collect() }
    }

    /// Blocks, rows, columns, and then those that rules add.
    pub fn houses(&self) -> &[House] {
        &self.geometry().houses
    }

    /// The groups of cells that must add up to a total.
    pub fn sums(&self) -> &[Sum] {
        &self.geometry().sums
    }

    /// Whether any cells must add up to a total.
    pub fn has_sums(&self) -> bool {
        !self.sums().is_empty()
    }

    /// The other cells that cannot have a cell's digit.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.geometry().peers(cell)
    }

    /// The digits that a cell can take without breaking a rule, given a grid's other digits. These are its automatic notes.
    pub fn candidates(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let sums = self.sums().iter().filter(|sum| sum.cells.contains(cell));
        sums.fold(self.candidates_without_sums(grid, cell), |left, sum| left & sum.digits_for(cell, self.size, grid))
    }

    /// A cell's candidates before any adding up, which is where logic starts.
    pub fn candidates_without_sums(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let geometry = self.geometry();
        let partners = |pair: &Pair| Some(pair.reversed().partners(grid.get(pair.cells[1])?.into()));
        let free = geometry.allowed(cell) - grid.digits_in(geometry.peers(cell));
        geometry.pairs_of(cell).iter().filter_map(partners).fold(free, |free, partners| free & partners)
    }

    /// The filled cells that break a rule.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let own_houses = self.houses().iter().filter(|house| house.kind() != HouseKind::Extra);
        let repeats: CellSet = own_houses.map(|house| grid.repeats_in(house.cells())).collect();
        repeats | self.clues().iter().map(|clue| self.cells_breaking(clue, grid)).collect::<CellSet>()
    }

    pub(crate) fn cells_breaking(&self, clue: &Clue, grid: &Grid) -> CellSet {
        (clue.rule.definition().check)(clue, self, grid)
    }

    /// What one of its clues comes to.
    pub fn constraints_of(&self, clue: &Clue) -> Vec<Constraint> {
        (clue.rule.definition().lower)(clue, self)
    }

    /// What a screen reader says of the clues at a cell.
    pub fn describe(&self, cell: Cell) -> Vec<String> {
        self.clues().iter().flat_map(|clue| (clue.rule.definition().describe)(clue, self.size, cell)).collect()
    }

    /// What makes the layout impossible, as far as counting shows, such as a region of the wrong size.
    pub fn fault(&self) -> Option<NotAPuzzle> {
        self.rules().iter().find_map(|rule| (rule.definition().fault)(self)).map(NotAPuzzle::Layout)
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.clues()) == (other.size, other.clues())
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.size, self.clues()).hash(hasher);
    }
}
