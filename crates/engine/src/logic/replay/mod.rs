//! A second opinion on a proof. It reads the proof's data, and uses none of the finders' code or tables: its board is
//! a plain list of candidates, and its rules are the layout's constraints.

mod assumptions;
mod board;
mod constraints;

use super::proof::{Escape, Proof, SumProof};
use super::{Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House, Puzzle};
use board::Board;

type Outcome = Result<(), &'static str>;

fn require(condition: bool, fault: &'static str) -> Outcome {
    if condition { Ok(()) } else { Err(fault) }
}

impl Step {
    /// Replays the proof of a hint or a walk-through, for tests and the accuracy check.
    #[doc(hidden)]
    pub fn replay(&self, puzzle: &Puzzle) -> Outcome {
        let board = Board::before(self, puzzle);
        let rivals = self.placement.iter().flat_map(|placed| board.in_cell(placed.cell));
        let gone: Vec<_> = rivals.filter(|&own| Some(own) != self.placement).chain(self.eliminations.clone()).collect();
        let none = |survives: &dyn Fn(Candidate) -> bool| {
            require(!gone.iter().copied().any(survives), "the proof allows a removed candidate")
        };
        match &self.proof {
            Proof::Guess(_) => Err("it is a guess"),
            Proof::Net(case) => none(&|gone| gone != case.assumed).and(board.refute(case)),
            Proof::Contradiction(inferences) => {
                let assumed = board.contradict(inferences)?;
                none(&|gone| !board.follows(gone, assumed.candidate, !assumed.holds))
            }
            Proof::Cases { branches, .. } => {
                let result = board.agree(branches)?;
                none(&|gone| !board.follows(gone, result.candidate, result.holds))
            }
            Proof::Limits(limits, _) => {
                let constraints = board.constraints_within(self.position.geometry().limits[*limits].cells);
                none(&|gone| board.can_keep(&constraints, &[gone]))
            }
            Proof::ClueSingle(..) => none(&|gone| board.can_keep_each_clue(&[gone])),
            Proof::Sum(sum, SumProof::Confined(digit, house)) => {
                let (constraints, places) =
                    (board.constraints_within(sum.cells), board.in_house(house.cells(), *digit));
                none(&|gone| places.iter().any(|&place| board.can_keep(&constraints, &[gone, place])))
            }
            Proof::Sum(sum, _) => none(&|gone| board.can_keep(&board.constraints_within(sum.cells), &[gone])),
            Proof::Equation(equation) => {
                let constraints = [board.derive(equation)?];
                none(&|gone| board.can_keep(&constraints, &[gone]))
            }
            Proof::Leftovers { lines, sides, lacking } => {
                let others = (lines.iter().copied().collect::<CellSet>() - sides[0]) | sides[1];
                require(board.is_tiled(others) && sides[0].len() == sides[1].len(), "the leftovers are none")?;
                let other = (sides[0] | sides[1]) - *lacking;
                none(&|gone| !other.contains(gone.cell) || !board.in_house(*lacking, gone.digit).is_empty())
            }
            _ => {
                let (choices, corners) = self.choices(&board)?;
                none(&|gone| board.can_choose(&choices, &mut vec![gone], corners))
            }
        }
    }

    /// A pattern as lists of candidates, each with a true one, and any cells that must not be left so that two digits
    /// could be swapped.
    fn choices(&self, board: &Board) -> Result<(Vec<Vec<Candidate>>, CellSet), &'static str> {
        let in_cells = |cells: CellSet| cells.iter().map(|cell| board.in_cell(cell)).collect::<Vec<_>>();
        let in_house = |house: &House, digit: Digit| board.in_house(house.cells(), digit);
        let mut corners = CellSet::EMPTY;
        let choices = match &self.proof {
            Proof::NakedSingle(_) => Vec::new(),
            Proof::HiddenSingle(Candidate { digit, .. }, house)
            | Proof::Locked { digit, base: house, .. }
            | Proof::CommonPeers(digit, house) => vec![in_house(house, *digit)],
            Proof::Subset { house, digits, hidden: true, .. } => {
                digits.iter().map(|digit| in_house(house, digit)).collect()
            }
            Proof::Subset { cells, .. } => in_cells(*cells),
            Proof::Fish { digit, base, .. } => base.iter().map(|house| in_house(house, *digit)).collect(),
            Proof::StrongLinks { digit, links } => links.iter().map(|link| in_house(&link.house, *digit)).collect(),
            Proof::AlmostLocked { sets, .. } => in_cells(sets[0] | sets[1]),
            Proof::Chain { nodes, .. } => {
                require(nodes.chunks(2).all(|ends| board.is_choice(ends)), "a strong link is none")?;
                nodes.chunks(2).map(Vec::from).collect()
            }
            Proof::Colours { digits, sides, .. } if digits.len() > 1 => in_cells(sides[0] | sides[1]),
            Proof::Colours { digits, sides, .. } => board.within(sides[0] | sides[1], *digits),
            Proof::SueDeCoq { core, wings } => in_cells(*core | wings[0].0 | wings[1].0),
            Proof::AlmostLockedWing { pivot, wings } => in_cells(*pivot | wings[0].0 | wings[1].0),
            Proof::Grouped(links) => {
                let choices = links.iter().map(|link| match link.house {
                    Some(house) => in_house(&house, link.ends[0].digit),
                    None => in_cells(link.ends[0].cells).concat(),
                });
                choices.collect()
            }
            Proof::Rectangle(own, _) => {
                corners = own.iter().map(|corner| corner.cell).collect();
                [in_cells(corners), board.within(corners, DigitSet::of(own[0].digit) | own[1].digit)].concat()
            }
            Proof::Deadly { cells, escape, .. } if self.technique == Technique::AvoidableRectangle => {
                corners = *cells;
                in_cells(if let Escape::Subset { cells, .. } = escape { corners | *cells } else { corners })
            }
            Proof::Deadly { cells, guardians, escape } => {
                require(board.is_deadly(*cells, guardians), "the pattern is not deadly")?;
                let more = match escape {
                    Escape::Subset { cells, .. } => in_cells(*cells),
                    Escape::LockedDigit { house, digit } => vec![in_house(house, *digit)],
                    Escape::OneCell | Escape::OneDigit => Vec::new(),
                };
                [vec![guardians.clone()], more].concat()
            }
            _ => return Err("it is no pattern"),
        };
        Ok((choices, corners))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::case::Deduction;

    #[test]
    fn it_refuses_any_step_that_removes_the_true_digit_of_a_cell() {
        for technique in Technique::taught().chain(Technique::taught_for_kinds()) {
            let (puzzle, mut step) = technique.practice(1).unwrap();
            assert_eq!(step.replay(&puzzle), Ok(()), "{technique}");
            step.eliminations.extend(puzzle.answer(step.placement.unwrap_or_else(|| step.eliminations[0]).cell));
            assert!(step.replay(&puzzle).is_err(), "{technique}");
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
            assert!(spoiled.replay(&puzzle).is_err());
        }
    }
}
