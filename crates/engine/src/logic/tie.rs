//! What ties cells together beyond keeping their digits apart, for a net to follow.

use super::{finders::sums::Fillings, position::Position};
use crate::layout::{Balance, Geometry};
use crate::{Candidate, CellSet};

/// People do not follow a sum from the rule of 45 with more open cells.
const MOST_OPEN_IN_EQUATION: usize = 5;

/// Each by its place in the geometry. A limit has that of its clue's limits first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    Limit(usize, usize),
    Sum(usize),
    Equation(usize),
}

impl Tie {
    pub fn cells(self, geometry: &Geometry) -> CellSet {
        match self {
            Self::Limit(limits, place) => geometry.limits[limits].list[place].cells(),
            Self::Sum(place) => geometry.sums[place].cells,
            Self::Equation(place) => geometry.equations()[place].cells(),
        }
    }
}

/// A tie, ready to be applied many times.
pub(super) struct OpenTie {
    pub tie: Tie,
    pub cells: CellSet,
    balance: Option<Balance>,
}

impl OpenTie {
    /// Those with an open cell, the smallest clues first.
    pub fn all(position: &Position) -> Vec<Self> {
        let (geometry, open) = (position.geometry(), position.open());
        let of_clues = geometry.limits.iter().enumerate();
        let limits = of_clues.flat_map(|(clue, own)| (0..own.list.len()).map(move |place| Tie::Limit(clue, place)));
        let clues = limits.chain((0..geometry.sums.len()).map(Tie::Sum));
        let mut all: Vec<_> = clues.map(|tie| Self { tie, cells: tie.cells(geometry), balance: None }).collect();
        for (place, equation) in geometry.equations().iter().enumerate() {
            if (equation.cells() & open).len() <= MOST_OPEN_IN_EQUATION {
                let balance = Some(Balance::new(equation.innies, equation.outies, equation.total, geometry));
                all.push(Self { tie: Tie::Equation(place), cells: equation.cells(), balance });
            }
        }
        all.retain(|own| own.cells.meets(open));
        all.sort_by_key(|own| (own.balance.is_some(), (own.cells & open).len()));
        all
    }

    /// The candidates that it rules out, or `None` if it cannot hold.
    pub fn ruled_out(&self, position: &Position) -> Option<Vec<Candidate>> {
        let (geometry, mut left) = (position.geometry(), position.held_in(self.cells));
        match self.tie {
            Tie::Limit(limits, place) => geometry.limits[limits].list[place].narrow(&mut left),
            Tie::Sum(place) => Fillings::narrow(&geometry.sums[place], &mut left, geometry.size),
            Tie::Equation(_) => self.balance.as_ref()?.narrow(&mut left),
        }?;
        Some(position.lost(self.cells, &left))
    }
}
