use super::{Technique, candidates::Candidates, position::Position, proof::Proof};
use crate::{Candidate, Cell, DigitSet, Grid, Layout, Symbols};

/// One deduction, with the position it was made in and all that justifies it.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) technique: Technique,
    /// Tenths on Explainer's scale; 0 for a technique that is not on it.
    pub(crate) tenths: u8,
    pub(crate) placement: Option<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) proof: Proof,
    /// Boxed, since finders hand steps on by value, and far more often none.
    pub(crate) position: Box<Position>,
    pub(crate) symbols: Symbols,
}

impl Step {
    pub(crate) fn placing(
        position: &Position,
        technique: Technique,
        tenths: u8,
        placed: Candidate,
        proof: Proof,
    ) -> Self {
        Self {
            technique,
            tenths,
            placement: Some(placed),
            eliminations: Vec::new(),
            proof,
            position: Box::new(position.clone()),
            symbols: Symbols::Digits,
        }
    }

    /// A step, unless there is nothing to remove. It has each removal once, by digit and then by cell.
    pub(crate) fn removing(
        position: &Position,
        technique: Technique,
        tenths: u8,
        eliminations: Vec<Candidate>,
        proof: impl FnOnce() -> Proof,
    ) -> Option<Self> {
        if eliminations.is_empty() {
            return None;
        }
        Some(Self {
            technique,
            tenths,
            placement: None,
            eliminations: eliminations.into_iter().collect::<Candidates>().iter().collect(),
            proof: proof(),
            position: Box::new(position.clone()),
            symbols: Symbols::Digits,
        })
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|&candidate| position.remove(candidate));
        self.placement.into_iter().for_each(|candidate| position.place(candidate));
    }

    /// Puts these symbols in the step's words, where its layout can use them.
    #[must_use]
    pub fn told_with(self, symbols: Symbols) -> Self {
        Self { symbols: symbols.in_layout(self.layout()), ..self }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digit that the step places, if any.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates that the step removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The rules of the puzzle.
    pub fn layout(&self) -> &Layout {
        self.position.layout()
    }

    /// The digits on the board before the step.
    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// A cell's candidates before the step.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.options(cell)
    }
}
