//! All of a puzzle but its digits, and the seam between its rules and everything else.

mod about;
mod balance;
mod clue;
mod constraint;
mod drawing;
mod equation;
mod geometry;
mod house;
mod limits;
mod place;
mod reason;
mod rule;
mod shape;
mod size;
mod slips;
mod sort;
mod sum;
mod words;

pub use about::About;
pub(crate) use balance::Balance;
pub use clue::Clue;
pub use constraint::{Constraint, Custom, Pair};
pub(crate) use equation::Equation;
pub(crate) use geometry::{Geometry, MOST_HOUSES, SharedGeometry};
pub use house::{House, HouseKind};
pub(crate) use limits::{Limit, Limits, Options};
pub(crate) use place::way_of;
pub use place::{Numbers, Place};
pub(crate) use reason::{ClueState, Reason, Teaching, Words, span};
pub use rule::{Rules, Variant};
pub use shape::{Figure, Hue, Layer, Paint, Point, Shape, Stroke};
pub use size::Size;
pub(crate) use sort::sort_by;
pub use sum::Sum;
pub(crate) use words::Wording;

use crate::{Cell, CellSet, Digit, DigitSet, GenerateError, Grid, NotAPuzzle, Rule};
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
    /// `None` for nothing more, so that a long list of plain puzzles takes no room for them.
    clues: Option<Arc<Clues>>,
}

#[derive(Clone, Debug)]
struct Clues {
    /// Sorted, so that equal layouts have equal lists.
    list: Vec<Clue>,
    about: Option<Arc<About>>,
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
        let (size, (mut list, about)) = (self.size, self.into_parts());
        change(&mut list);
        sort_by(&mut list, Clue::lt);
        list.dedup();
        Self::of_parts(size, list, about)
    }

    fn into_parts(self) -> (Vec<Clue>, Option<Arc<About>>) {
        self.clues.map(Arc::unwrap_or_clone).map(|clues| (clues.list, clues.about)).unwrap_or_default()
    }

    fn of_parts(size: Size, list: Vec<Clue>, about: Option<Arc<About>>) -> Self {
        let has_any = !list.is_empty() || about.is_some();
        Self { size, clues: has_any.then(|| Arc::new(Clues { list, about, geometry: OnceLock::new() })) }
    }

    /// Gives it a setter's words and drawing in place of any that it has, if they are within their limits.
    pub fn with_about(self, about: About) -> Result<Self, NotAPuzzle> {
        about.refusal().map_or(Ok(()), Err)?;
        Ok(Self::of_parts(self.size, self.into_parts().0, (about != About::default()).then(|| Arc::new(about))))
    }

    /// Its setter's words and drawing, if it has any.
    pub fn about(&self) -> Option<&About> {
        self.clues.as_ref()?.about.as_deref()
    }

    /// Adds a clue, if it fits the grid and can be met. A block is cut out of the others, and where there were boxes,
    /// the rest of the grid becomes one too.
    pub fn with(self, clue: Clue) -> Result<Self, NotAPuzzle> {
        let clue = clue.completed(self.size);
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
    pub fn clues_of(&self, rule: Rule) -> impl Iterator<Item = &Clue> + Clone + use<'_> {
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
    pub fn is_plain(&self) -> bool {
        self.clues().is_empty()
    }

    /// Whether it has the size and the rules of [`Layout::CLASSIC`].
    pub fn is_classic(&self) -> bool {
        self.is_plain() && matches!(self.size, Size::Nine)
    }

    /// Whether it is of no kind or mix that is generated, or has a setter's words. Its rules must then go with it.
    pub fn is_custom(&self) -> bool {
        self.about().is_some() || self.variant().refusal().is_some_and(|error| !matches!(error, GenerateError::Size(_)))
    }

    /// Whether it has more to tell than a classic, diagonal, jigsaw or Killer puzzle.
    pub fn has_more_rules(&self) -> bool {
        self.about().is_some() || !self.rules().is_traditional()
    }

    /// Whether no rule has put other blocks in place of the boxes.
    pub fn has_boxes(&self) -> bool {
        !self.clues().iter().any(Clue::is_block)
    }

    /// That is how a grid does without boxes.
    fn has_rows_for_blocks(&self) -> bool {
        self.blocks().iter().all(|block| block.extent() == (1, self.size.side()))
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

    /// The cells that share one of its clues' constraints with a cell.
    pub fn tied_cells(&self, cell: Cell) -> CellSet {
        let constraints = self.clues().iter().flat_map(|clue| self.constraints_of(clue));
        constraints.map(|own| own.cells()).filter(|cells| cells.contains(cell)).collect()
    }

    /// The digits that a cell can take without breaking a rule, given a grid's other digits. These are its automatic notes.
    pub fn candidates(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let sums = self.sums().iter().filter(|sum| sum.cells.contains(cell));
        sums.fold(self.candidates_without_sums(grid, cell), |left, sum| left & sum.digits_for(cell, self.size, grid))
    }

    /// A cell's candidates before any cage is added up. A clue that is broken already has no say.
    pub fn candidates_without_sums(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let (geometry, digits) = (self.geometry(), self.size.digits());
        let left_by = |limits: &Limits| {
            let mut known = limits.known(grid, digits);
            known[cell] = digits;
            Some(limits.settled(known)?[cell])
        };
        let own = geometry.limits.iter().filter(|limits| limits.cells.contains(cell));
        own.filter_map(left_by).fold(digits - grid.digits_in(geometry.peers(cell)), |free, left| free & left)
    }

    /// The filled cells that break a rule.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let (geometry, digits) = (self.geometry(), self.size.digits());
        let out_of_reach = self.sums().iter().filter(|sum| sum.is_out_of_reach(self.size, grid)).map(|sum| sum.cells);
        let broken = geometry.limits.iter().map(|limits| limits.cells_breaking(grid, digits));
        self.repeats(grid) | (out_of_reach.chain(broken).collect::<CellSet>() & grid.filled())
    }

    /// The cells that see their own digit.
    pub(crate) fn repeats(&self, grid: &Grid) -> CellSet {
        let mut places = [CellSet::EMPTY; Digit::MOST];
        let filled = || grid.filled().iter().filter_map(|cell| Some((cell, grid.get(cell)?.index())));
        filled().for_each(|(cell, digit)| places[digit] |= cell);
        filled().filter(|&(cell, digit)| self.peers(cell).meets(places[digit])).map(|(cell, _)| cell).collect()
    }

    /// The filled cells that break the clue at this place among its clues.
    pub(crate) fn cells_breaking(&self, clue: usize, grid: &Grid) -> CellSet {
        let constraints = self.constraints_of(&self.clues()[clue]);
        let by_itself = |constraint: &Constraint| match constraint {
            Constraint::Sum(sum) if sum.is_out_of_reach(self.size, grid) => sum.cells & grid.filled(),
            _ => grid.repeats_in(constraint.distinct_cells()),
        };
        let limits = self.geometry().limits.iter().filter(|limits| limits.clue == clue);
        let broken = limits.map(|limits| limits.cells_breaking(grid, self.size.digits()));
        constraints.iter().map(by_itself).chain(broken).collect()
    }

    /// What one of its clues comes to.
    pub fn constraints_of(&self, clue: &Clue) -> Vec<Constraint> {
        (clue.rule.definition().lower)(clue, self)
    }

    /// What makes the layout impossible, as far as counting shows, such as a region of the wrong size.
    pub fn fault(&self) -> Option<NotAPuzzle> {
        self.rules().iter().find_map(|rule| (rule.definition().fault)(self)).map(NotAPuzzle::Layout)
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.clues(), self.about()) == (other.size, other.clues(), other.about())
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.size, self.clues()).hash(hasher);
    }
}
