//! A puzzle part of the way through, and the steps that can be taken there.

use super::candidates::Candidates;
use super::fill;
use super::ladder::{self, Rung};
use super::{Step, Technique, position::Position};
use crate::{Candidate, Cell, CellMap, DigitSet, Grid, Level, Puzzle};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{cell::RefCell, collections::HashMap};

/// A puzzle with some of its digits placed and some candidates ruled out, all of them rightly.
///
/// ```
/// use ninefold_engine::{Puzzle, Situation};
///
/// let mut situation = Situation::start(&Puzzle::easy(1));
/// assert!(situation.all_steps().len() > 1);
/// while situation.take_step().is_some() {}
/// assert_eq!(situation.grid(), Puzzle::easy(1).solution());
/// ```
#[derive(Clone, Debug)]
pub struct Situation {
    pub(super) puzzle: Puzzle,
    pub(super) position: Position,
}

impl Situation {
    /// The givens alone.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), position: Position::of(puzzle) }
    }

    /// Takes what is right of these digits and removals, and passes over the rest.
    pub fn new(puzzle: &Puzzle, digits: &Grid, ruled_out: impl Fn(Cell) -> DigitSet) -> Self {
        let mut position = Position::of(puzzle);
        for answer in position.open().iter().filter_map(|cell| puzzle.answer(cell)) {
            if digits.get(answer.cell) == Some(answer.digit) {
                position.place(answer);
            }
            for digit in (ruled_out(answer.cell) & position.options(answer.cell)) - answer.digit {
                position.remove(answer.cell.with(digit));
            }
        }
        Self { puzzle: puzzle.clone(), position }
    }

    /// Its puzzle.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the digits placed.
    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// A cell's candidates; none once it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.options(cell)
    }

    /// Whether singles, and the last cells of sums, are all that it takes from here.
    pub fn has_only_singles(mut self) -> bool {
        fill::fill_singles(&mut self.position);
        self.position.is_solved()
    }

    /// Makes the simplest step, if logic has one.
    pub fn take_step(&mut self) -> Option<Step> {
        ladder::take_step(&mut self.position, ladder::teaching())
    }

    /// Makes steps up to the first that is news to someone with these notes. A cell without notes has heard nothing.
    pub fn take_new_step(&mut self, notes: impl Fn(Cell) -> DigitSet) -> Option<Step> {
        let is_news = |gone: &Candidate| notes(gone.cell).is_empty() || notes(gone.cell).contains(gone.digit);
        std::iter::from_fn(|| self.take_step())
            .find(|step| step.placement.is_some() || step.eliminations.iter().any(is_news))
    }

    /// Every pattern that is here, simplest technique first, and of those that do the same only one. Where there is
    /// no pattern, the forcing chain or net that a hint would give.
    pub fn all_steps(&self) -> Vec<Step> {
        let steps = self.steps_on(ladder::patterns(), &|_| true);
        if steps.is_empty() { self.clone().take_step().into_iter().collect() } else { steps }
    }

    pub(super) fn steps_on(
        &self,
        rungs: impl Iterator<Item = &'static Rung>,
        is_relevant: &dyn Fn(&Step) -> bool,
    ) -> Vec<Step> {
        let found = RefCell::new(Found::default());
        for (techniques, find) in rungs {
            find(&self.position, &|step| {
                if techniques.contains(&step.technique) && is_relevant(step) {
                    found.borrow_mut().add(step);
                }
                false
            });
        }
        let Found { mut steps, techniques, .. } = found.into_inner();
        steps.sort_by_key(|step| techniques.iter().position(|&technique| technique == step.technique));
        steps
    }

    /// The step, among a level's techniques, that gives a cell its digit before any other cell has to be filled.
    /// The removals that lead up to it are taken for granted.
    pub fn reason_for(&self, cell: Cell, level: Level) -> Option<Step> {
        let answer = self.puzzle.answer(cell)?;
        let (rungs, mut position) = (ladder::of_level(level), self.position.clone());
        loop {
            let first = |wanted: &dyn Fn(&Step) -> bool| rungs.clone().find_map(|(_, find)| find(&position, wanted));
            let step = first(&|step| step.placement.is_none_or(|placed| placed == answer))?;
            if step.placement.is_some() {
                return Some(step);
            }
            step.apply(&mut position);
        }
    }
}

impl Situation {
    /// All that tells it from another.
    fn parts(&self) -> (&Puzzle, &Grid, CellMap<DigitSet>) {
        (&self.puzzle, self.grid(), CellMap::from_fn(self.position.open(), |cell| self.candidates(cell)))
    }
}

impl PartialEq for Situation {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl Serialize for Situation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.parts().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Situation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (puzzle, digits, candidates): (_, _, CellMap<DigitSet>) = Deserialize::deserialize(deserializer)?;
        Ok(Self::new(&puzzle, &digits, |cell| DigitSet::ALL - candidates[cell]))
    }
}

#[derive(Default)]
struct Found {
    steps: Vec<Step>,
    techniques: Vec<Technique>,
    /// Where the step with each effect is.
    places: HashMap<(Technique, Option<Candidate>, Candidates), usize>,
}

impl Found {
    fn add(&mut self, step: &Step) {
        if !self.techniques.contains(&step.technique) {
            self.techniques.push(step.technique);
        }
        let effect = (step.technique, step.placement, step.eliminations.iter().copied().collect());
        let place = *self.places.entry(effect).or_insert(self.steps.len());
        match self.steps.get_mut(place) {
            None => self.steps.push(step.clone()),
            Some(known) if step.proof.size() < known.proof.size() => *known = step.clone(),
            Some(_) => {}
        }
    }
}
