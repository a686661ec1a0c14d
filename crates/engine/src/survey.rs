//! What a setter wants to know of a grid that may have many solutions.

use crate::layout::SharedGeometry;
use crate::solve::{Order, general::Solver};
use crate::{Candidate, Cell, CellSet, DigitSet, Grid, Setup, Solutions};
use serde::{Deserialize, Serialize};

/// What [`Setup::survey`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The number of solutions, or the limit if there are that many or more.
    pub solutions: usize,
    /// Each of these clues follows from the others. Taking one away may make another needed.
    pub spare_clues: CellSet,
    /// For each of the 81 cells, the digits that some solution has there.
    pub possible: Vec<DigitSet>,
}

impl Setup {
    /// Counts the solutions, and looks at each clue and each candidate. `None` if that takes more than so
    /// many guesses.
    ///
    /// ```
    /// use ninefold_engine::Puzzle;
    ///
    /// let survey = Puzzle::minimal(1).setup().survey(100, 1_000).unwrap();
    /// assert_eq!((survey.solutions, survey.spare_clues.len(), survey.possible[0].len()), (1, 0, 1));
    /// ```
    pub fn survey(&self, limit: usize, guesses: u64) -> Option<Survey> {
        let (layout, clues) = (self.layout(), self.clues());
        let mut survey = Survey { solutions: 0, spare_clues: CellSet::EMPTY, possible: vec![DigitSet::EMPTY; 81] };
        if self.broken_rule().is_some() || self.solve_within(guesses)? == Solutions::None {
            return Some(survey);
        }
        let geometry = SharedGeometry::of(layout);
        let mut general = (!layout.is_classic()).then(|| Solver::thorough(&geometry));
        survey.solutions = match &mut general {
            Some(solver) => solver.solutions(clues, limit, guesses)?.len(),
            None => clues.count_solutions(limit),
        };
        let mut solution_with = |Candidate { cell, digit }| -> Option<Option<Grid>> {
            let mut grid = *clues;
            grid.set(cell, Some(digit));
            match &mut general {
                Some(solver) => Some(solver.solutions(&grid, 1, guesses)?.pop()),
                None => Some(grid.first_solution(Order::Fastest)),
            }
        };
        for cell in layout.cells() {
            let others = layout.size().digits().iter().filter(|&digit| clues.get(cell) != Some(digit));
            if let Some(given) = clues.get(cell) {
                survey.possible[cell.index()] |= given;
                match others.map(|digit| solution_with(cell.with(digit))).find(|found| *found != Some(None)) {
                    Some(found) => _ = found?,
                    None => survey.spare_clues |= cell,
                }
                continue;
            }
            for digit in others {
                if !survey.possible[cell.index()].contains(digit)
                    && let Some(solution) = solution_with(cell.with(digit))?
                {
                    Cell::all().for_each(|cell| {
                        survey.possible[cell.index()] |= solution.get(cell).into_iter().collect::<DigitSet>()
                    });
                }
            }
        }
        Some(survey)
    }
}
