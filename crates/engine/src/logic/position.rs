use super::candidates::Candidates;
use crate::layout::{Geometry, SharedGeometry};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Unit};

/// A puzzle part of the way through: its digits, and the candidates of its open cells.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    geometry: SharedGeometry,
    grid: Grid,
    options: [DigitSet; 81],
    places: [CellSet; 9],
    open: CellSet,
    givens: CellSet,
    pub focus: Focus,
}

/// What may have a pattern. A finder of patterns within one digit, or one house, can pass over the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus {
    pub digits: DigitSet,
    pub cells: CellSet,
}

impl Focus {
    pub const ALL: Self = Self { digits: DigitSet::ALL, cells: CellSet::ALL };
}

impl Position {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(SharedGeometry::of(puzzle.layout()), puzzle.clues())
    }

    pub fn classic(grid: &Grid) -> Self {
        Self::new(SharedGeometry::classic(), grid)
    }

    pub fn new(geometry: SharedGeometry, grid: &Grid) -> Self {
        let givens = grid.filled();
        let open = geometry.layout.cells() - givens;
        let mut places = [open; 9];
        places[geometry.layout.size().side()..].fill(CellSet::EMPTY);
        for cell in givens.iter() {
            if let Some(digit) = grid.get(cell) {
                places[digit.index()] -= geometry.peers(cell);
            }
        }
        let mut options = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            for cell in places[digit.index()].iter() {
                options[cell.index()] |= digit;
            }
        }
        Self { geometry, grid: *grid, options, places, open, givens, focus: Focus::ALL }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Boxes or regions, then rows, columns and any diagonals.
    pub fn houses(&self) -> impl Iterator<Item = Unit> + Clone {
        self.geometry.houses.iter().copied()
    }

    pub fn houses_in_focus(&self) -> impl Iterator<Item = Unit> {
        self.houses().filter(|house| house.cells().meets(self.focus.cells))
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        self.geometry.peers(cell)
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
        self.options[cell.index()]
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
        for digit in digits {
            (self.places(digit) & cells).iter().for_each(|cell| candidates.push(cell.with(digit)));
        }
        candidates
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        [self.candidates(self.peers(cell), digit), self.candidates(cell, DigitSet::ALL - digit)].concat()
    }

    /// The candidates that cannot be true together with this one, as a set.
    pub fn rival_set(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut rivals = self.places.map(|places| places & cell);
        rivals[digit.index()] = self.places(digit) & self.peers(cell);
        Candidates(rivals)
    }

    /// The digits that have one place left in `house`.
    pub fn lone_digits(&self, house: Unit) -> DigitSet {
        let (once, twice) = self.digits_by_places(&house);
        once - twice
    }

    /// The digits that have several.
    pub fn repeated_digits(&self, house: &Unit) -> DigitSet {
        self.digits_by_places(house).1
    }

    fn digits_by_places(&self, house: &Unit) -> (DigitSet, DigitSet) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for options in (0..9).map(|index| self.options(house.cell(index))) {
            twice |= once & options;
            once |= options;
        }
        (once, twice)
    }

    /// The lone digits, each with its place.
    pub fn hidden_singles(&self, house: Unit) -> impl Iterator<Item = Candidate> + '_ {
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
            self.options[peer.index()] -= digit;
        }
        self.grid.set(cell, Some(digit));
        self.open -= cell;
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.options[cell.index()] -= digit;
        self.places[digit.index()] -= cell;
    }
}
