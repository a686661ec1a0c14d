use super::{candidates::Candidates, clue_links::ClueLinks};
use crate::layout::{Geometry, SharedGeometry};
use crate::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet, Grid, House, Layout, Puzzle, Size};
use std::sync::Arc;

/// What the finders look at: digits, and the candidates of the open cells. It has no solution, so they cannot peek.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    layout: Layout,
    geometry: SharedGeometry,
    grid: Grid,
    options: CellMap<DigitSet>,
    places: [CellSet; Digit::MOST],
    open: CellSet,
    givens: CellSet,
    pub focus: Focus,
    /// Only for the finders that follow them.
    clue_links: Option<Arc<ClueLinks>>,
}

/// What may have a pattern. A finder of patterns within one digit, or one house, can pass over the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus {
    pub digits: DigitSet,
    pub cells: CellSet,
}

impl Focus {
    pub const fn all(size: Size) -> Self {
        Self { digits: size.digits(), cells: size.cells() }
    }
}

impl Position {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.layout(), puzzle.givens())
    }

    pub fn new(layout: &Layout, grid: &Grid) -> Self {
        let geometry = SharedGeometry::of(layout);
        let givens = grid.filled();
        let open = geometry.cells() - givens;
        let mut places = [open; _];
        places[geometry.size.side()..].fill(CellSet::EMPTY);
        for cell in givens.iter() {
            if let Some(digit) = grid.get(cell) {
                places[digit.index()] -= geometry.peers(cell);
            }
        }
        let mut options = CellMap::<DigitSet>::default();
        for digit in geometry.size.digits() {
            for cell in places[digit.index()].iter() {
                options[cell] |= digit;
            }
        }
        Self {
            layout: layout.clone(),
            geometry,
            grid: *grid,
            options,
            places,
            open,
            givens,
            focus: Focus::all(layout.size()),
            clue_links: None,
        }
    }

    /// The position in which two candidates that would break a clue together are rivals too.
    pub fn with_clue_links(&self) -> Self {
        let clue_links = (!self.geometry.has_only_peers()).then(|| Arc::new(ClueLinks::new(self)));
        Self { clue_links, ..self.clone() }
    }

    /// A candidate's rivals by such links.
    #[inline]
    pub fn linked_rivals(&self, candidate: Candidate) -> &[Candidate] {
        self.clue_links.as_ref().map_or(&[], |links| links.of(candidate))
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Blocks, then rows, columns and any others.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.geometry.houses.iter().copied()
    }

    pub fn houses_in_focus(&self) -> impl Iterator<Item = House> {
        self.houses().filter(|house| house.cells().meets(self.focus.cells))
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        self.geometry.peers(cell)
    }

    /// The digits that the grid takes.
    pub fn digits(&self) -> DigitSet {
        self.geometry.size.digits()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn givens(&self) -> CellSet {
        self.givens
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The candidates of a cell; none once it is filled.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell]
    }

    /// A cell's digit, or else its candidates.
    pub fn held(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.options(cell), DigitSet::of)
    }

    pub fn held_in(&self, cells: CellSet) -> CellMap<DigitSet> {
        CellMap::from_fn(cells, |cell| self.held(cell))
    }

    /// The candidates of some cells that are not among those left to them.
    pub fn lost(&self, cells: CellSet, left: &CellMap<DigitSet>) -> Vec<Candidate> {
        cells
            .iter()
            .flat_map(|cell| (self.options(cell) - left[cell]).iter().map(move |digit| cell.with(digit)))
            .collect()
    }

    /// The open cells that can still take a digit.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn two_candidate_cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.open.iter().filter(|&cell| self.options(cell).len() == 2)
    }

    pub fn all_candidates(&self) -> Candidates {
        Candidates(self.places)
    }

    /// The candidates that are in one of `cells` and among `digits`.
    pub fn candidates(&self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Vec<Candidate> {
        self.candidates_within(cells.into(), digits.into())
    }

    fn candidates_within(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for digit in digits & self.digits() {
            (self.places(digit) & cells).iter().for_each(|cell| candidates.push(cell.with(digit)));
        }
        candidates
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(&self, own @ Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let (by_digit, in_cell) =
            (self.candidates(self.peers(cell), digit), self.candidates(cell, DigitSet::ALL - digit));
        [&by_digit, &in_cell, self.linked_rivals(own)].concat()
    }

    /// The digits that have one place left in `house`.
    pub fn lone_digits(&self, house: House) -> DigitSet {
        let (once, twice) = self.digits_by_places(&house);
        once - twice
    }

    /// The digits that have several.
    pub fn repeated_digits(&self, house: &House) -> DigitSet {
        self.digits_by_places(house).1
    }

    fn digits_by_places(&self, house: &House) -> (DigitSet, DigitSet) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for options in (0..self.geometry.size.side()).map(|index| self.options(house.cell(index))) {
            twice |= once & options;
            once |= options;
        }
        (once, twice)
    }

    /// The lone digits, each with its place.
    pub fn hidden_singles(&self, house: House) -> impl Iterator<Item = Candidate> + '_ {
        self.lone_digits(house).iter().filter_map(move |digit| Some((self.places(digit) & house).first()?.with(digit)))
    }

    /// The cells that lose a candidate when this one is placed.
    pub fn changed_by(&self, Candidate { cell, digit }: Candidate) -> CellSet {
        (self.places(digit) & self.peers(cell)) | cell
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.options(cell).iter() {
            self.remove(cell.with(other));
        }
        let rivals = self.places(digit) & self.peers(cell);
        self.places[digit.index()] -= rivals;
        for peer in rivals.iter() {
            self.options[peer] -= digit;
        }
        self.grid.set(cell, Some(digit));
        self.open -= cell;
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell] -= digit;
        self.places[digit.index()] -= cell;
    }
}
