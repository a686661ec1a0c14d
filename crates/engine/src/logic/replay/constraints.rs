//! Whether some constraints can hold, by trying each way to fill their cells.

use super::{board::Board, require};
use crate::layout::{Custom, Equation};
use crate::{Candidate, Cell, CellMap, CellSet, Constraint, DigitSet};

fn can_reach(total: i32, terms: impl Iterator<Item = (Cell, i32)>, left: &CellMap<DigitSet>) -> bool {
    let (least, most) = terms.fold((0, 0), |(least, most), (cell, weight)| {
        let values = left[cell].iter().map(|digit| i32::from(digit.get()) * weight);
        (least + values.clone().min().unwrap_or(0), most + values.max().unwrap_or(0))
    });
    (least..=most).contains(&total)
}

/// Takes away what plainly cannot be, which only shortens the search, and tells whether the constraint may yet hold.
fn may_hold(constraint: &Constraint, left: &mut CellMap<DigitSet>) -> bool {
    match constraint {
        Constraint::Sum(sum) => return can_reach(sum.total as i32, sum.cells.iter().map(|cell| (cell, 1)), left),
        Constraint::Total(terms, total) => return can_reach(*total, terms.iter().copied(), left),
        Constraint::Allowed(cell, digits) => left[*cell] &= *digits,
        Constraint::Pair(pair) => {
            for end in 0..2 {
                let partners = pair.partners(end, left[pair.cells[end]]);
                left[pair.cells[1 - end]] &= partners;
            }
        }
        Constraint::Custom(Custom { cells, narrow }) => {
            let mut own: Vec<_> = cells.iter().map(|&cell| left[cell]).collect();
            narrow(&mut own);
            cells.iter().zip(own).for_each(|(&cell, own)| left[cell] &= own);
        }
        Constraint::House(..) | Constraint::Block(..) | Constraint::Differ(_) => {}
    }
    true
}

impl Board {
    pub fn constraints_within(&self, cells: CellSet) -> Vec<Constraint> {
        let all = self.clues.iter().filter(|(own, _)| own.meets(cells)).flat_map(|(_, constraints)| constraints);
        all.filter(|own| own.cells().is_subset(cells)).cloned().collect()
    }

    /// Each clue by itself, of those that have all of the assumptions' cells.
    pub fn can_keep_each_clue(&self, assumed: &[Candidate]) -> bool {
        let has_all = |cells: &CellSet| assumed.iter().all(|own| cells.contains(own.cell));
        self.clues
            .iter()
            .filter(|(cells, _)| has_all(cells))
            .all(|(_, constraints)| self.can_keep(constraints, assumed))
    }

    pub fn can_keep(&self, constraints: &[Constraint], assumed: &[Candidate]) -> bool {
        let fits = |own: &&Candidate| assumed.iter().all(|&other| !self.exclude(**own, other));
        let mut left = CellMap::<DigitSet>::default();
        self.possible.iter().filter(fits).for_each(|own| left[own.cell] |= own.digit);
        let cells =
            constraints.iter().map(Constraint::cells).chain(assumed.iter().map(|own| own.cell.into())).collect();
        self.can_fill(constraints, cells, left)
    }

    fn can_fill(&self, constraints: &[Constraint], cells: CellSet, mut left: CellMap<DigitSet>) -> bool {
        let mut before = None;
        while before.replace(left) != Some(left) {
            for (cell, digit) in cells.iter().filter_map(|cell| Some((cell, before?[cell].only()?))) {
                (self.seen[cell] & cells).iter().for_each(|other| left[other] -= digit);
            }
            if !constraints.iter().all(|own| may_hold(own, &mut left)) || cells.iter().any(|cell| left[cell].is_empty())
            {
                return false;
            }
        }
        let narrowest = cells.iter().filter(|&cell| left[cell].len() > 1).min_by_key(|&cell| left[cell].len());
        narrowest.is_none_or(|cell| {
            left[cell].iter().any(|digit| {
                left[cell] = digit.into();
                self.can_fill(constraints, cells, left)
            })
        })
    }

    /// An equation as a constraint, if it is the difference between some houses and some sums.
    pub fn derive(&self, equation: &Equation) -> Result<Constraint, &'static str> {
        let area: CellSet = equation.houses(self.layout.geometry()).into_iter().collect();
        let covered = (area - equation.innies) | equation.outies;
        let sums = self.layout.sums().iter().filter(|sum| sum.cells.meets(covered));
        let whole = area.len() / self.layout.size().side() * self.layout.size().house_sum();
        let total = whole as i32 - sums.clone().map(|sum| sum.total as i32).sum::<i32>();
        let is_whole = self.is_tiled(area) && sums.map(|sum| sum.cells).collect::<CellSet>() == covered;
        require(is_whole && total == equation.total, "an equation does not add up")?;
        let terms = (area - covered).iter().map(|cell| (cell, 1)).chain((covered - area).iter().map(|cell| (cell, -1)));
        Ok(Constraint::Total(terms.collect(), total))
    }
}
