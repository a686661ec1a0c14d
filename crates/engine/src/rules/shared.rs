//! What several rules share in lowering their clues.

use crate::layout::{Clue, Constraint};
use crate::{Cell, CellSet, Digit, DigitSet, Layout, Rule, Size};
use std::ops::RangeInclusive;

/// The digits with these values, as far as there are any.
pub fn digits(values: RangeInclusive<usize>) -> DigitSet {
    let up_to = |value: usize| DigitSet::from_bits(((1_u32 << value.min(Digit::MOST)) - 1) as u16);
    up_to(*values.end()) - up_to(values.start().saturating_sub(1))
}

pub fn values(digits: DigitSet) -> impl Iterator<Item = usize> + Clone {
    digits.iter().map(|digit| digit.get().into())
}

/// Each two cells that lie so many steps apart on a line.
pub fn apart(cells: &[Cell], steps: usize) -> Vec<[Cell; 2]> {
    cells.iter().zip(cells.iter().skip(steps)).map(|(&one, &other)| [one, other]).collect()
}

/// Each two cells that lie equally far from the middle of a line.
pub fn mirrored(cells: &[Cell]) -> Vec<[Cell; 2]> {
    cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&one, &other)| [one, other]).collect()
}

/// No digit repeats so many rows and columns away.
pub fn differ_at(size: Size, ways: &[[i32; 2]]) -> Vec<Constraint> {
    size.pairs(ways).into_iter().map(|ends| Constraint::Differ(ends.into_iter().collect())).collect()
}

/// The side-by-side cells that have no clue of these rules between them.
pub fn unmarked_edges(layout: &Layout, marks: &[Rule]) -> Vec<[Cell; 2]> {
    let is_marked =
        |edge: &[Cell; 2]| layout.clues().iter().any(|clue| marks.contains(&clue.rule) && clue.cells == edge);
    layout.size().edges().into_iter().filter(|edge| !is_marked(edge)).collect()
}

/// A clue's one cell, paired with each beside it that has no clue of the same rule.
pub fn unmarked_neighbours(clue: &Clue, layout: &Layout) -> Vec<[Cell; 2]> {
    let marked: CellSet = layout.clues_of(clue.rule).map(Clue::cell_set).collect();
    ((clue.cell_set().neighbours() & layout.cells()) - marked).iter().map(|other| [clue.cells[0], other]).collect()
}

/// Any three cells in a row have a digit of each of three classes.
pub fn rotating(cells: &[Cell], size: Size, class: impl Fn(usize) -> usize) -> Vec<Constraint> {
    let near = Constraint::pairs([apart(cells, 1), apart(cells, 2)].concat(), size, &|a, b| class(a) != class(b));
    [near, Constraint::pairs(apart(cells, 3), size, &|a, b| class(a) == class(b))].concat()
}

/// A cell's digit says which cell of its house holds the number of the cell's own place there.
pub fn indexing(cell: Cell, house: CellSet, size: Size) -> Vec<Constraint> {
    let own_place = house.iter().take_while(|&other| other != cell).count() + 1;
    let points_at = |(target, place): (Cell, usize)| {
        Constraint::pairs([[cell, target]], size, &|index, held| (index == place) == (held == own_place))
    };
    house.iter().zip(1..).flat_map(points_at).collect()
}

/// What is left of some cells' candidates, after each way in which a clue could be kept has been tried.
pub struct Cases<'a> {
    options: &'a mut [DigitSet],
    kept: [DigitSet; Cell::COUNT],
}

impl<'a> Cases<'a> {
    pub fn of(options: &'a mut [DigitSet]) -> Self {
        Self { options, kept: [DigitSet::EMPTY; _] }
    }

    /// A way in which each cell, by its place, has one of some digits, and all the `needed` ones are among them.
    #[inline(always)]
    pub fn consider(&mut self, needed: DigitSet, allowed: impl Fn(usize) -> DigitSet) {
        let left = self.options.iter().enumerate().map(|(place, &own)| own & allowed(place));
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for own in left.clone() {
            if own.is_empty() {
                return;
            }
            twice |= once & own;
            once |= own;
        }
        if needed.is_subset(once) {
            let lone = needed - twice;
            for (kept, own) in self.kept.iter_mut().zip(left) {
                *kept |= if own.meets(lone) { own & lone } else { own };
            }
        }
    }

    pub fn finish(self) {
        self.options.copy_from_slice(&self.kept[..self.options.len()]);
    }
}

/// The two ends of a line have digits for which `inner` gives what all the cells between them may have.
pub fn by_ends(cells: &[Cell], inner: impl Fn(usize, usize) -> Option<DigitSet> + Send + Sync + 'static) -> Constraint {
    Constraint::custom(cells, move |options| {
        let (last, firsts, lasts) = (options.len() - 1, options[0], options[options.len() - 1]);
        let mut cases = Cases::of(options);
        for (one, other) in values(firsts).flat_map(|one| values(lasts).map(move |other| (one, other))) {
            let Some(between) = inner(one.min(other), one.max(other)) else { continue };
            cases.consider(DigitSet::EMPTY, |place| match place {
                0 => digits(one..=one),
                _ if place == last => digits(other..=other),
                _ => between,
            });
        }
        cases.finish();
    })
}
