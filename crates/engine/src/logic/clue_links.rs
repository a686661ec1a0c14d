//! Weak links through clues: two candidates that would break a line, a dot or a cage together.

use super::finders::{clue_trials, sums::Fillings};
use super::position::Position;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet};

/// Each candidate's rivals, apart from its own digit in its peers.
#[derive(Debug)]
pub(super) struct ClueLinks(Vec<Vec<Candidate>>);

fn index(Candidate { cell, digit }: Candidate) -> usize {
    cell.index() * Digit::MOST + digit.index()
}

impl ClueLinks {
    pub fn new(position: &Position) -> Self {
        let mut links = Self(vec![Vec::new(); Cell::COUNT * Digit::MOST]);
        let within = |cells: CellSet| position.candidates(cells, DigitSet::ALL);
        for limits in &position.geometry().limits {
            for own in within(limits.cells) {
                let Some(left) = clue_trials::after(position, limits, own) else { continue };
                links.add(own, position.lost(limits.cells - own.cell, &left), position);
            }
        }
        for sum in &position.geometry().sums {
            for own in within(sum.cells) {
                let mut held = position.held_in(sum.cells);
                held[own.cell] = own.digit.into();
                if Fillings::narrow(sum, &mut held, position.geometry().size).is_some() {
                    links.add(own, position.lost(sum.cells - own.cell, &held), position);
                }
            }
        }
        links
    }

    fn add(&mut self, own: Candidate, rivals: Vec<Candidate>, position: &Position) {
        for rival in rivals {
            let is_peer = rival.digit == own.digit && position.peers(own.cell).contains(rival.cell);
            if !is_peer && !self.of(own).contains(&rival) {
                self.0[index(own)].push(rival);
                self.0[index(rival)].push(own);
            }
        }
    }

    pub fn of(&self, candidate: Candidate) -> &[Candidate] {
        &self.0[index(candidate)]
    }
}
