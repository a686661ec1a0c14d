use super::{Layout, Numbers, Place, sort_by};
use crate::{Cell, CellSet, DigitSet, Rule, Size};
use ninefold_text::{Text, t};

/// One use of a rule in a grid: a cage, a line, or a rule of the whole grid that is turned on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    /// Its rule.
    pub rule: Rule,
    /// In reading order, unless its [`Place`] has an order of its own.
    pub cells: Vec<Cell>,
    /// The numbers that it shows, the lowest first.
    pub numbers: Vec<usize>,
}

impl Clue {
    /// The clue of a rule on these cells. [`Layout::with`] says whether it can be.
    pub fn new(rule: Rule, cells: impl IntoIterator<Item = Cell>, numbers: impl IntoIterator<Item = usize>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        if !rule.place().is_ordered() {
            sort_by(&mut cells, Cell::lt);
        }
        let mut numbers: Vec<_> = numbers.into_iter().filter(|_| !matches!(rule.numbers(), Numbers::None)).collect();
        sort_by(&mut numbers, usize::lt);
        Self { rule, cells, numbers }
    }

    /// Its cells, in no order.
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Its number, or 0.
    pub fn number(&self) -> usize {
        self.numbers.first().copied().unwrap_or(0)
    }

    /// Its numbers as digits.
    pub(crate) fn digits(&self, size: Size) -> DigitSet {
        self.numbers.iter().filter_map(|&number| size.digit(number)).collect()
    }

    /// Whether it has the number that its rule's clues have unless they say otherwise.
    pub fn has_usual_number(&self, size: Size) -> bool {
        matches!(self.rule.numbers(), Numbers::Usually(usual) if self.numbers == [usual(size)])
    }

    /// The clue with its rule's usual number, if it has none.
    #[must_use]
    pub fn completed(mut self, size: Size) -> Self {
        if let (Numbers::Usually(usual), []) = (self.rule.numbers(), &self.numbers[..]) {
            self.numbers.push(usual(size));
        }
        self
    }

    /// What it shows: its letter, or its numbers with spaces between them.
    pub fn shown_numbers(&self) -> String {
        let letters = if let Numbers::Letters(letters) = self.rule.numbers() { letters } else { &[] };
        let shown = |number: &usize| match letters.iter().find(|(own, _)| own == number) {
            Some((_, letter)) => letter.to_string(),
            None => number.to_string(),
        };
        self.numbers.iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    /// Whether it stands in place of a box.
    pub(super) fn is_block(&self) -> bool {
        self.rule.place() == Place::Blocks
    }

    /// Why it cannot be added to a layout.
    pub(crate) fn refusal(&self, layout: &Layout) -> Option<String> {
        let (cells, place, size) = (self.cell_set(), self.rule.place(), layout.size());
        if cells.is_empty() != (place == Place::Grid) || !cells.is_subset(layout.cells()) {
            return Some(place.off_grid());
        }
        if place == Place::Groups {
            let taken: CellSet = layout.clues_of(self.rule).map(Self::cell_set).collect();
            let repeat = self.cells.windows(2).find(|two| two[0] == two[1]).map(|two| two[0]);
            if let Some(cell) = repeat.or((cells & taken).first()) {
                return Some(t(Text::LayoutCagesOverlap { cell: &cell.spelled_out() }));
            }
        }
        if !place.fits(&self.cells, size) {
            return Some(t(Text::LayoutClueShape { rule: &self.rule, cell: &self.start(), place: &place.keyword() }));
        }
        (self.rule.definition().refusal)(self, layout).or_else(|| self.refusal_of_numbers(size))
    }

    fn refusal_of_numbers(&self, size: Size) -> Option<String> {
        let (counts, values) = match self.rule.numbers() {
            Numbers::None => return None,
            Numbers::Digits => ((self.rule.definition().reach)(self, size), 1..=size.side()),
            Numbers::Optional => (0..=1, (self.rule.definition().reach)(self, size)),
            _ => (1..=1, (self.rule.definition().reach)(self, size)),
        };
        let (rule, cell) = (&self.rule, &self.start());
        if !counts.contains(&self.numbers.len()) {
            return Some(t(Text::LayoutClueNumbers { rule, cell, most: *counts.end() }));
        }
        let number = self.numbers.iter().find(|number| !values.contains(number))?;
        Some(t(Text::LayoutClueReach { rule, cell, number, least: values.start(), most: values.end() }))
    }

    /// Its first cell, in words.
    pub(crate) fn start(&self) -> String {
        self.cells.first().copied().unwrap_or(Cell::FIRST).spelled_out()
    }
}
