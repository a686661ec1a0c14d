//! What a setter wants to know of a grid that may have many solutions.

use crate::{Candidate, CellMap, CellSet, DigitSet, Grid, Setup, Solutions};
use serde::{Deserialize, Serialize};

/// What [`Setup::survey`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The number of solutions, or the limit if there are that many or more.
    pub solutions: usize,
    /// Each of these givens follows from the others. Taking one away may make another needed.
    pub spare_clues: CellSet,
    /// For each cell, the digits that some solution has there.
    pub possible: CellMap<DigitSet>,
}

impl Setup {
    /// Counts the solutions, and looks at each clue and each candidate. `None` if that takes more than so
    /// many guesses.
    ///
    /// ```
    /// use ninefold_engine::{Cell, Puzzle};
    ///
    /// let survey = Puzzle::minimal(1).setup().survey(100, 1_000).unwrap();
    /// assert_eq!((survey.solutions, survey.spare_clues.len(), survey.possible[Cell::FIRST].len()), (1, 0, 1));
    /// ```
    pub fn survey(&self, limit: usize, guesses: u64) -> Option<Survey> {
        let (layout, givens) = (self.layout(), self.givens());
        let mut survey = Survey { solutions: 0, spare_clues: CellSet::EMPTY, possible: CellMap::default() };
        if self.solve_within(guesses)? == Solutions::None {
            return Some(survey);
        }
        let mut solver = self.solver()?.for_many_searches();
        survey.solutions = solver.count(givens, limit, guesses)?;
        let mut solution_with = |Candidate { cell, digit }| -> Option<Option<Grid>> {
            let mut grid = *givens;
            grid.set(cell, Some(digit));
            solver.any_solution(&grid, guesses)
        };
        for cell in layout.cells() {
            let others = layout.size().digits().iter().filter(|&digit| givens.get(cell) != Some(digit));
            if let Some(given) = givens.get(cell) {
                survey.possible[cell] |= given;
                match others.map(|digit| solution_with(cell.with(digit))).find(|found| *found != Some(None)) {
                    Some(found) => _ = found?,
                    None => survey.spare_clues |= cell,
                }
                continue;
            }
            for digit in others {
                if !survey.possible[cell].contains(digit)
                    && let Some(solution) = solution_with(cell.with(digit))?
                {
                    layout
                        .cells()
                        .iter()
                        .for_each(|cell| survey.possible[cell] |= solution.get(cell).into_iter().collect::<DigitSet>());
                }
            }
        }
        Some(survey)
    }
}
