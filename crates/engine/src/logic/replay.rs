//! A second opinion on a proof. It reads the proof's data, and uses none of the finders' code, positions or tables:
//! its board is a plain list of candidates, and its rules are the layout's constraints, or a clue's own check.

use super::case::{Case, Choice, Deduction};
use super::proof::{Escape, Proof};
use super::{Step, Technique};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle, layout::Constraint};

type Outcome = Result<(), &'static str>;

fn require(condition: bool, fault: &'static str) -> Outcome {
    if condition { Ok(()) } else { Err(fault) }
}

impl Step {
    /// Replays the proof, for tests and the accuracy check. `None` for a kind of proof that it cannot read.
    #[doc(hidden)]
    pub fn replay(&self, puzzle: &Puzzle) -> Option<Outcome> {
        let board = Board::before(self, puzzle);
        let in_cells = |cells: CellSet| cells.iter().map(|cell| board.in_cell(cell)).collect::<Vec<_>>();
        let (choices, corners) = match &self.proof {
            Proof::Net(case) => {
                return Some(
                    require(self.eliminations == [case.assumed], "another candidate is removed")
                        .and(board.refute(case)),
                );
            }
            &Proof::Limits(clue, cells) => {
                let survives = |gone: &Candidate| {
                    let mut grid = Grid::EMPTY;
                    grid.set(gone.cell, Some(gone.digit));
                    board.can_fill(cells - gone.cell, grid, clue, puzzle.layout())
                };
                return Some(require(!self.eliminations.iter().any(survives), "a clue allows a removed candidate"));
            }
            Proof::Colours { digits, sides, .. } if digits.len() > 1 => (in_cells(sides[0] | sides[1]), CellSet::EMPTY),
            Proof::Colours { digits, sides, .. } => {
                (board.within(sides[0] | sides[1], &[digits.first()?]), CellSet::EMPTY)
            }
            Proof::SueDeCoq { core, wings } => (in_cells(*core | wings[0].0 | wings[1].0), CellSet::EMPTY),
            Proof::AlmostLockedWing { pivot, wings } => (in_cells(*pivot | wings[0].0 | wings[1].0), CellSet::EMPTY),
            Proof::Grouped(links) => {
                let choices = links.iter().map(|link| match link.house {
                    Some(house) => board.in_house(house.cells(), link.ends[0].digit),
                    None => in_cells(link.ends[0].cells).concat(),
                });
                (choices.collect(), CellSet::EMPTY)
            }
            Proof::Rectangle(corners, _) => {
                let cells = corners.iter().map(|corner| corner.cell).collect();
                ([in_cells(cells), board.within(cells, &[corners[0].digit, corners[1].digit])].concat(), cells)
            }
            Proof::Deadly { cells, escape, .. } if self.technique == Technique::AvoidableRectangle => {
                let others = if let Escape::Subset { cells, .. } = escape { *cells } else { CellSet::EMPTY };
                (in_cells(*cells | others), *cells)
            }
            _ => return None,
        };
        let survives = |&gone: &Candidate| board.can_choose(&choices, &mut vec![gone], corners);
        Some(require(!self.eliminations.iter().any(survives), "the pattern allows a removed candidate"))
    }
}

#[derive(Clone)]
struct Board {
    houses: Vec<CellSet>,
    /// The cells that each constraint beyond the houses keeps apart, if any.
    others: Vec<CellSet>,
    givens: CellSet,
    /// The digits placed are among them.
    possible: Vec<Candidate>,
}

impl Board {
    fn before(step: &Step, puzzle: &Puzzle) -> Self {
        let size = puzzle.layout().size();
        let all = size.cells().iter().flat_map(|cell| size.digits().iter().map(move |digit| Candidate { cell, digit }));
        let is_possible = |&Candidate { cell, digit }: &_| {
            step.candidates(cell).contains(digit) || step.grid().get(cell) == Some(digit)
        };
        let layout = puzzle.layout();
        let constraints = layout.clues().iter().flat_map(|clue| layout.constraints_of(clue));
        let is_house = |own: &Constraint| matches!(own, Constraint::House(..) | Constraint::Block(..));
        Self {
            houses: layout.houses().iter().map(|house| house.cells()).collect(),
            others: constraints.filter(|own| !is_house(own)).map(|own| own.distinct_cells()).collect(),
            givens: puzzle.givens().filled(),
            possible: all.filter(is_possible).collect(),
        }
    }

    fn exclude(&self, one: Candidate, other: Candidate) -> bool {
        let share = |group: &CellSet| group.contains(one.cell) && group.contains(other.cell);
        match (one.cell == other.cell, one.digit == other.digit) {
            (true, is_same_digit) => !is_same_digit,
            (false, is_same_digit) => is_same_digit && self.houses.iter().chain(&self.others).any(share),
        }
    }

    fn in_cell(&self, cell: Cell) -> Vec<Candidate> {
        self.possible.iter().copied().filter(|candidate| candidate.cell == cell).collect()
    }

    fn in_house(&self, house: CellSet, digit: Digit) -> Vec<Candidate> {
        self.possible
            .iter()
            .copied()
            .filter(|candidate| candidate.digit == digit && house.contains(candidate.cell))
            .collect()
    }

    /// The digits' places in each house that has them nowhere but in these cells.
    fn within(&self, cells: CellSet, digits: &[Digit]) -> Vec<Vec<Candidate>> {
        let all = self.houses.iter().flat_map(|&house| digits.iter().map(move |&digit| self.in_house(house, digit)));
        all.filter(|places| places.iter().all(|place| cells.contains(place.cell))).collect()
    }

    /// Whether one candidate of each choice can be true, without leaving `corners` so that they could be swapped.
    fn can_choose(&self, choices: &[Vec<Candidate>], chosen: &mut Vec<Candidate>, corners: CellSet) -> bool {
        let Some((choice, rest)) = choices.split_first() else { return !self.can_swap(chosen, corners) };
        choice.iter().any(|&next| {
            let fits = chosen.iter().all(|&other| !self.exclude(next, other));
            chosen.push(next);
            let completes = fits && self.can_choose(rest, chosen, corners);
            chosen.pop();
            completes
        })
    }

    /// Whether the cells can take candidates that, with the grid's digits, keep a clue and repeat nothing.
    fn can_fill(&self, cells: CellSet, mut grid: Grid, clue: usize, layout: &Layout) -> bool {
        let passes = layout.repeats(&grid).is_empty() && layout.cells_breaking(clue, &grid).is_empty();
        let mut can_go_on = |Candidate { cell, digit }| {
            grid.set(cell, Some(digit));
            self.can_fill(cells - cell, grid, clue, layout)
        };
        passes && cells.first().is_none_or(|cell| self.in_cell(cell).into_iter().any(&mut can_go_on))
    }

    /// Two digits can be swapped where each house has both of them or neither.
    fn can_swap(&self, chosen: &[Candidate], corners: CellSet) -> bool {
        let digits_in = |cells: CellSet| {
            let holds = |digit| chosen.iter().any(|held| held.digit == digit && cells.contains(held.cell));
            DigitSet::ALL.iter().filter(|&digit| holds(digit)).count()
        };
        let is_free = self.others.is_empty() && (corners & self.givens).is_empty();
        is_free && digits_in(corners) == 2 && self.houses.iter().all(|&house| digits_in(corners & house) != 1)
    }

    fn listed(&self, choice: Choice) -> Vec<Candidate> {
        match choice {
            Choice::InCell(cell) => self.in_cell(cell),
            Choice::InHouse(house, digit) => self.in_house(self.houses[usize::from(house)], digit),
        }
    }

    /// Removes whatever excludes every one of the candidates, of which one is true.
    fn one_of(&mut self, candidates: &[Candidate]) {
        let is_left = |&other: &Candidate| !candidates.iter().all(|&candidate| self.exclude(candidate, other));
        self.possible = self.possible.iter().copied().filter(is_left).collect();
    }

    fn refute(&self, case: &Case) -> Outcome {
        let mut board = self.clone();
        board.one_of(&[case.assumed]);
        for deduction in &case.deductions {
            board.follow(deduction)?;
        }
        require(board.listed(case.dead_end).is_empty(), "a case ends in no contradiction")
    }

    fn follow(&mut self, deduction: &Deduction) -> Outcome {
        match *deduction {
            Deduction::Single(single, choice) => {
                require(self.listed(choice) == [single], "a single has company")?;
                self.one_of(&[single]);
            }
            Deduction::Locked(house, digit) => {
                let places = self.listed(Choice::InHouse(house, digit));
                require(!places.is_empty(), "a locked digit has no place")?;
                self.one_of(&places);
            }
            Deduction::NakedPair(cells, digits) => {
                let is_pair = cells.iter().flat_map(|&cell| self.in_cell(cell)).all(|held| digits.contains(held.digit));
                for digit in digits {
                    let places = cells.map(|cell| Candidate { cell, digit });
                    require(
                        is_pair && digits.len() == 2 && self.exclude(places[0], places[1]),
                        "a naked pair is none",
                    )?;
                    self.one_of(&places);
                }
            }
            Deduction::HiddenPair(house, cells, digits) => {
                let mut places = digits.iter().flat_map(|digit| self.listed(Choice::InHouse(house, digit)));
                require(digits.len() == 2 && places.all(|place| cells.contains(&place.cell)), "a hidden pair is none")?;
                drop(places);
                self.possible.retain(|other| !cells.contains(&other.cell) || digits.contains(other.digit));
            }
            Deduction::Refuted(ref case) => {
                self.refute(case)?;
                self.possible.retain(|&other| other != case.assumed);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_refuses_a_pattern_that_removes_the_true_digit_of_a_cell() {
        use Technique::*;
        for technique in [
            RemotePair,
            AvoidableRectangle,
            SimpleColouring,
            HiddenRectangle,
            SueDeCoq,
            GroupedChain,
            AlsXyWing,
            PatternNet,
            NestedNet,
        ] {
            let (puzzle, mut step) = technique.practice(1).unwrap();
            assert_eq!(step.replay(&puzzle), Some(Ok(())), "{technique}");
            step.eliminations.extend(puzzle.answer(step.eliminations[0].cell));
            assert!(step.replay(&puzzle).unwrap().is_err(), "{technique}");
        }
    }

    #[test]
    fn it_refuses_a_net_that_lacks_its_last_deduction_or_an_inner_case() {
        let (puzzle, step) = Technique::NestedNet.practice(1).unwrap();
        let spoilers: [fn(&mut Vec<Deduction>); 2] =
            [|all| _ = all.pop(), |all| all.retain(|deduction| !matches!(deduction, Deduction::Refuted(_)))];
        for spoil in spoilers {
            let mut spoiled = step.clone();
            let Proof::Net(case) = &mut spoiled.proof else { panic!("no net") };
            spoil(&mut case.deductions);
            assert!(spoiled.replay(&puzzle).unwrap().is_err());
        }
    }
}
