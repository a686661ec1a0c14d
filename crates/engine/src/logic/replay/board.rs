//! The candidates before a step, and what follows from houses and peers.

use crate::logic::Step;
use crate::{Candidate, Cell, CellMap, CellSet, Constraint, Digit, DigitSet, Layout, Place, Puzzle};

#[derive(Clone)]
pub(super) struct Board {
    pub layout: Layout,
    pub houses: Vec<CellSet>,
    /// For each cell, the others that cannot have its digit.
    pub seen: CellMap<CellSet>,
    /// The constraints beyond the houses, by clue. Those of a rule of the whole grid stand each alone.
    pub clues: Vec<(CellSet, Vec<Constraint>)>,
    givens: CellSet,
    /// The digits placed are among them.
    pub possible: Vec<Candidate>,
}

impl Board {
    pub fn before(step: &Step, puzzle: &Puzzle) -> Self {
        let (layout, size) = (puzzle.layout().clone(), puzzle.layout().size());
        let all = size.cells().iter().flat_map(|cell| size.digits().iter().map(move |digit| Candidate { cell, digit }));
        let is_possible = |&Candidate { cell, digit }: &_| {
            step.candidates(cell).contains(digit) || step.grid().get(cell) == Some(digit)
        };
        let houses: Vec<_> = layout.houses().iter().map(|house| house.cells()).collect();
        let (mut distinct, mut clues) = (houses.clone(), Vec::new());
        for clue in layout.clues() {
            let mut own: Vec<_> = layout.constraints_of(clue).into_iter().map(simplified).collect();
            distinct.extend(own.iter().map(Constraint::distinct_cells));
            own.retain(|own| !matches!(own, Constraint::House(..) | Constraint::Block(..)));
            let length = if clue.rule.place() == Place::Grid { 1 } else { own.len().max(1) };
            clues.extend(own.chunks(length).map(|own| (own.iter().map(Constraint::cells).collect(), own.to_vec())));
        }
        let mut seen = CellMap::<CellSet>::default();
        distinct.into_iter().for_each(|group| group.iter().for_each(|cell| seen[cell] |= group - cell));
        Self {
            layout,
            houses,
            seen,
            clues,
            givens: puzzle.givens().filled(),
            possible: all.filter(is_possible).collect(),
        }
    }

    pub fn exclude(&self, one: Candidate, other: Candidate) -> bool {
        if one.cell == other.cell {
            one.digit != other.digit
        } else {
            one.digit == other.digit && self.seen[one.cell].contains(other.cell)
        }
    }

    /// Also by a clue that they would break together.
    pub fn exclude_at_all(&self, one: Candidate, other: Candidate) -> bool {
        self.exclude(one, other) || !self.can_keep_each_clue(&[one, other])
    }

    pub fn in_cell(&self, cell: Cell) -> Vec<Candidate> {
        self.possible.iter().copied().filter(|candidate| candidate.cell == cell).collect()
    }

    pub fn in_house(&self, house: CellSet, digit: Digit) -> Vec<Candidate> {
        self.possible
            .iter()
            .copied()
            .filter(|candidate| candidate.digit == digit && house.contains(candidate.cell))
            .collect()
    }

    /// The digits' places in each house that has them nowhere but in these cells.
    pub fn within(&self, cells: CellSet, digits: DigitSet) -> Vec<Vec<Candidate>> {
        let all = self.houses.iter().flat_map(|&house| digits.iter().map(move |digit| self.in_house(house, digit)));
        all.filter(|places| places.iter().all(|place| cells.contains(place.cell))).collect()
    }

    /// Whether one candidate of each choice can be true, without leaving `corners` so that they could be swapped.
    pub fn can_choose(&self, choices: &[Vec<Candidate>], chosen: &mut Vec<Candidate>, corners: CellSet) -> bool {
        let Some((choice, rest)) = choices.split_first() else { return !self.can_swap(chosen, corners) };
        choice.iter().any(|&next| {
            let fits = chosen.iter().all(|&other| !self.exclude_at_all(next, other));
            chosen.push(next);
            let completes = fits && self.can_choose(rest, chosen, corners);
            chosen.pop();
            completes
        })
    }

    /// Whether these are all of a cell's candidates, or all of a digit's places in a house.
    pub fn is_choice(&self, listed: &[Candidate]) -> bool {
        let Candidate { cell, digit } = listed[0];
        let mut choices = self.houses.iter().map(|&house| self.in_house(house, digit)).chain([self.in_cell(cell)]);
        choices.any(|all| all.iter().all(|own| listed.contains(own)))
    }

    /// Whether some cells are just so many rows, columns or blocks, or one further house.
    pub fn is_tiled(&self, cells: CellSet) -> bool {
        let side = self.layout.size().side();
        let inside =
            |kind: &[CellSet]| kind.iter().copied().filter(|house| house.is_subset(cells)).collect::<CellSet>();
        self.houses.contains(&cells) || self.houses.chunks(side).take(3).any(|kind| inside(kind) == cells)
    }

    /// Whether, but for the guardians, each cell has two candidates, and each house each of those twice or not at all.
    pub fn is_deadly(&self, cells: CellSet, guardians: &[Candidate]) -> bool {
        let count = |listed: Vec<Candidate>| listed.iter().filter(|own| !guardians.contains(own)).count();
        let is_paired = |house: CellSet| {
            DigitSet::ALL.iter().all(|digit| [0, 2].contains(&count(self.in_house(house & cells, digit))))
        };
        self.clues.is_empty()
            && cells.iter().all(|cell| count(self.in_cell(cell)) == 2)
            && self.houses.iter().copied().all(is_paired)
    }

    /// Two digits can be swapped where each house has both of them or neither.
    fn can_swap(&self, chosen: &[Candidate], corners: CellSet) -> bool {
        let digits_in = |cells: CellSet| {
            let holds = |digit| chosen.iter().any(|held| held.digit == digit && cells.contains(held.cell));
            DigitSet::ALL.iter().filter(|&digit| holds(digit)).count()
        };
        let is_free = self.clues.is_empty() && (corners & self.givens).is_empty();
        is_free && digits_in(corners) == 2 && self.houses.iter().all(|&house| digits_in(corners & house) != 1)
    }
}

/// A total with each cell once, and without those that cancel out, as where a line crosses itself.
fn simplified(constraint: Constraint) -> Constraint {
    let Constraint::Total(terms, total) = &constraint else { return constraint };
    let term = |cell: Cell| (cell, terms.iter().filter(|term| term.0 == cell).map(|term| term.1).sum());
    Constraint::Total(constraint.cells().iter().map(term).filter(|&(_, weight)| weight != 0).collect(), *total)
}
