//! What follows from the sums that houses and sums give between them.

use super::Wanted;
use crate::layout::Equation;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Cell, CellSet, Digit, DigitSet};

/// People do not weigh up more open cells than this at once.
const MOST_OPEN: usize = 4;

/// One house, with one open cell left over or sticking out.
pub fn one_cell(position: &Position, wanted: Wanted) -> Option<Step> {
    let mut of_one_house = position.geometry().equations().iter().take_while(|equation| equation.house_count() == 1);
    of_one_house.find_map(|equation| {
        (equation.cells() & position.open()).only().filter(|_| equation.is_one_sided())?;
        step(position, equation, Technique::RuleOf45, 22).filter(wanted)
    })
}

/// Only innies, or only outies, of any houses, with so many open cells.
pub fn one_sided(position: &Position, open: usize, wanted: Wanted) -> Option<Step> {
    let tenths = [29, 31, 41, 50][open - 1];
    with_open(position, open)
        .filter(|equation| equation.is_one_sided())
        .find_map(|equation| step(position, equation, Technique::InniesAndOuties, tenths).filter(wanted))
}

/// Innies against outies, with so many open cells.
pub fn difference(position: &Position, open: usize, wanted: Wanted) -> Option<Step> {
    let tenths = [39, 39, 51, 53][open - 1];
    with_open(position, open)
        .filter(|equation| !equation.is_one_sided())
        .find_map(|equation| step(position, equation, Technique::InnieOutieDifference, tenths).filter(wanted))
}

fn with_open(position: &Position, open: usize) -> impl Iterator<Item = &Equation> {
    position.geometry().equations().iter().filter(move |equation| (equation.cells() & position.open()).len() == open)
}

/// The open innies less the open outies.
pub(crate) fn left_of(position: &Position, equation: &Equation) -> i32 {
    let placed = |cells: CellSet| -> i32 {
        cells.iter().filter_map(|cell| position.grid().get(cell)).map(|digit| i32::from(digit.get())).sum()
    };
    equation.total - placed(equation.innies) + placed(equation.outies)
}

fn step(position: &Position, equation: &Equation, technique: Technique, tenths: u8) -> Option<Step> {
    let open: Vec<Cell> = (equation.cells() & position.open()).iter().collect();
    let mut search = Search { position, equation, open: &open, chosen: Vec::new(), used: Default::default() };
    search.extend(left_of(position, equation));
    if let [cell] = open[..] {
        let single = cell.with(search.used[0].only()?);
        return Some(Step::placing(position, technique, tenths, single, Proof::Equation(*equation)));
    }
    let unused = open
        .iter()
        .zip(search.used)
        .flat_map(|(&cell, used)| (position.options(cell) - used).iter().map(move |digit| cell.with(digit)));
    Step::removing(position, technique, tenths, unused.collect(), || Proof::Equation(*equation))
}

struct Search<'a> {
    position: &'a Position,
    equation: &'a Equation,
    open: &'a [Cell],
    chosen: Vec<Digit>,
    /// For each open cell, the digits that it has in some way to make the total.
    used: [DigitSet; MOST_OPEN],
}

impl Search<'_> {
    fn extend(&mut self, left: i32) {
        let place = self.chosen.len();
        let (cell, is_last) = (self.open[place], place + 1 == self.open.len());
        let sign = if self.equation.outies.contains(cell) { -1 } else { 1 };
        let seen = self.open.iter().zip(&self.chosen).filter(|(other, _)| self.position.peers(cell).contains(**other));
        let options = self.position.options(cell) - seen.map(|(_, &digit)| digit).collect::<DigitSet>();
        if is_last {
            if let Some(last) = self.position.geometry().size.digit(left * sign).filter(|&last| options.contains(last))
            {
                self.used.iter_mut().zip(self.chosen.iter().chain([&last])).for_each(|(used, &digit)| *used |= digit);
            }
            return;
        }
        for digit in options {
            self.chosen.push(digit);
            self.extend(left - sign * i32::from(digit.get()));
            self.chosen.pop();
        }
    }
}
