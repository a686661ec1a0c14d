use super::sight::Sight;
use crate::layout::{Geometry, Options};
use crate::{Cell, CellMap, CellSet, Digit, DigitSet, Grid};

/// The candidates, both by cell and by digit. A change that leaves a cell none gives `None`.
#[derive(Clone)]
pub(super) struct State {
    options: CellMap<DigitSet>,
    places: [CellSet; Digit::MOST],
    /// The cells whose digit has not yet been taken from their peers.
    open: CellSet,
    /// The open cells that are down to one candidate.
    singles: CellSet,
    /// The cells that have lost candidates since the constraints last looked.
    changed: CellSet,
    /// The digits that have lost places since those were last looked at.
    changed_digits: DigitSet,
}

impl State {
    /// The givens, with their digits taken from their peers.
    pub fn new(geometry: &Geometry, sight: &Sight, givens: &Grid) -> Option<Self> {
        let (cells, digits, given) = (geometry.cells(), geometry.size.digits(), givens.filled());
        let (mut homes, mut shut_out) = ([CellSet::EMPTY; Digit::MOST], [CellSet::EMPTY; Digit::MOST]);
        for (cell, digit) in given.iter().filter_map(|cell| Some((cell, givens.get(cell)?))) {
            homes[digit.index()] |= cell;
            shut_out[digit.index()] |= sight.peers(cell);
        }
        let (open, mut options, mut places) =
            (cells - given, CellMap::<DigitSet>::default(), [CellSet::EMPTY; Digit::MOST]);
        for digit in digits {
            places[digit.index()] = (open | homes[digit.index()]) - shut_out[digit.index()];
            places[digit.index()].iter().for_each(|cell| options[cell] |= digit);
        }
        let singles = open.iter().filter(|&cell| options[cell].only().is_some()).collect();
        let is_possible = cells.iter().all(|cell| !options[cell].is_empty());
        is_possible.then_some(Self { options, places, open, singles, changed: cells, changed_digits: digits })
    }

    #[inline(always)]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    #[inline(always)]
    pub fn remove_from_all(&mut self, cells: CellSet, digit: Digit) -> Option<()> {
        let hit = self.places(digit) & cells;
        self.places[digit.index()] -= hit;
        self.changed |= hit;
        for cell in hit {
            self.changed_digits |= digit;
            let left = self.options(cell) - digit;
            self.options[cell] = left;
            if left.is_empty() {
                return None;
            }
            if left.only().is_some() {
                self.singles |= cell;
            }
        }
        Some(())
    }

    /// Closes a cell that is down to one candidate, if there is one.
    #[inline(always)]
    pub fn take_single(&mut self) -> Option<(Cell, Digit)> {
        let cell = self.singles.first()?;
        self.singles -= cell;
        self.open -= cell;
        Some((cell, self.options(cell).first()?))
    }

    #[inline(always)]
    pub fn take_changed(&mut self) -> CellSet {
        std::mem::take(&mut self.changed)
    }

    #[inline(always)]
    pub fn take_changed_digit(&mut self) -> Option<Digit> {
        self.changed_digits.first().inspect(|&digit| self.changed_digits -= digit)
    }

    pub fn to_grid(&self) -> Grid {
        Grid(std::array::from_fn(|index| self.options(Cell::at(index)).first().map_or(0, Digit::get)))
    }
}

impl Options for State {
    #[inline(always)]
    fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell]
    }

    #[inline(always)]
    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        let gone = self.options(cell) & digits;
        if gone.is_empty() {
            return Some(());
        }
        let (left, cell_set) = (self.options(cell) - gone, CellSet::of(cell));
        self.options[cell] = left;
        gone.iter().for_each(|digit| self.places[digit.index()] -= cell_set);
        self.changed |= cell_set;
        self.changed_digits |= gone;
        if left.only().is_some() {
            self.singles |= cell_set;
        }
        (!left.is_empty()).then_some(())
    }
}
