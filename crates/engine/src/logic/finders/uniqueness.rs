//! Deadly patterns: cells that could be filled in two ways, were it not for their extra
//! candidates (the guardians). A puzzle with one solution makes some guardian true.
//!
//! A pattern must pair up in every house. None is deadly beside any other constraint, which a swap could break.

use super::Wanted;
use super::combinations::{cells_at, find_narrow_rows, options_by_position};
use super::keep_easier;
use crate::logic::proof::{Escape, Proof};
use crate::logic::{Step, Technique, position::Position};
use crate::{Candidate, CellSet, DigitSet, House};

const LONGEST_LOOP: usize = 12;

/// The lowest-rated unique rectangle or loop.
pub fn unique_loop(position: &Position, wanted: Wanted) -> Option<Step> {
    if !position.geometry().has_only_houses {
        return None;
    }
    let mut best = None;
    let mut tried = CellSet::EMPTY;
    for start in position.two_candidate_cells() {
        let pair = position.options(start);
        let usable = pair.iter().fold(CellSet::ALL - tried, |cells, digit| cells & position.places(digit));
        LoopSearch { position, pair, usable, wanted, best: &mut best }.extend([start.into(), CellSet::EMPTY]);
        tried |= start;
    }
    best
}

struct LoopSearch<'a> {
    position: &'a Position,
    pair: DigitSet,
    usable: CellSet,
    wanted: Wanted<'a>,
    best: &'a mut Option<Step>,
}

impl LoopSearch<'_> {
    /// `sides` are the cells that would take each digit of the pair. The pattern is deadly once
    /// every house that it touches holds one cell of each side.
    fn extend(&mut self, sides: [CellSet; 2]) {
        let cells = sides[0] | sides[1];
        let guarded = cells.iter().filter(|&cell| self.position.options(cell) != self.pair);
        let extras = guarded.clone().map(|cell| self.position.options(cell)).collect::<DigitSet>() - self.pair;
        if cells.len() > LONGEST_LOOP || (guarded.count() > 2 && extras.len() > 1) {
            return;
        }
        let mut houses = cells.iter().flat_map(|cell| self.position.geometry().houses_of(cell));
        let Some(lopsided) = houses.find(|&house| (cells & house).only().is_some()) else {
            let (technique, tenths) = match cells.len() {
                4 => (Technique::UniqueRectangle, 45),
                6 => (Technique::UniqueLoop, 46),
                8 => (Technique::UniqueLoop, 47),
                _ => (Technique::UniqueLoop, 50),
            };
            let guardians = self.position.candidates(cells, extras);
            let step = Pattern { position: self.position, technique, cells, guardians, wanted: self.wanted }
                .resolve([tenths; 2]);
            return keep_easier(self.best, step);
        };
        let side = usize::from(sides[0].meets(lopsided.cells()));
        for cell in
            ((self.usable & lopsided) - cells).iter().filter(|&cell| !self.position.peers(cell).meets(sides[side]))
        {
            let mut longer = sides;
            longer[side] |= cell;
            self.extend(longer);
        }
    }
}

/// The bivalue universal grave: but for the guardians, every open cell would have two
/// candidates, and every digit two places in each house.
pub fn bug(position: &Position, wanted: Wanted) -> Option<Step> {
    if !position.geometry().has_only_houses {
        return None;
    }
    let mut guardians = Vec::new();
    let mut rest = position.clone();
    for cell in position.open().iter().filter(|&cell| position.options(cell).len() != 2) {
        let is_extra =
            |&digit: &_| position.geometry().houses_of(cell).all(|house| (position.places(digit) & house).len() > 2);
        for guardian in position.options(cell).iter().filter(is_extra).map(|digit| cell.with(digit)) {
            guardians.push(guardian);
            rest.remove(guardian);
        }
        if rest.options(cell).len() != 2 {
            return None;
        }
    }
    let is_paired = |house| position.digits().iter().all(|digit| matches!((rest.places(digit) & house).len(), 0 | 2));
    let pattern = Pattern { position, technique: Technique::Bug, cells: position.open(), guardians, wanted };
    position.houses().all(is_paired).then(|| pattern.resolve([56, 57]))?
}

pub(super) struct Pattern<'a> {
    pub position: &'a Position,
    pub technique: Technique,
    pub cells: CellSet,
    pub guardians: Vec<Candidate>,
    pub wanted: Wanted<'a>,
}

impl Pattern<'_> {
    /// The ratings are for guardians in one cell, and in several.
    pub fn resolve(&self, [in_one_cell, tenths]: [u8; 2]) -> Option<Step> {
        let guarded: CellSet = self.guardians.iter().map(|guardian| guardian.cell).collect();
        let extras: DigitSet = self.guardians.iter().map(|guardian| guardian.digit).collect();
        if guarded.len() == 1 {
            return self.step(in_one_cell, self.position.candidates(guarded, DigitSet::ALL - extras), Escape::OneCell);
        }
        if extras.len() == 1 {
            return self.step(
                tenths,
                self.position.candidates(self.position.geometry().common_peers(guarded), extras),
                Escape::OneDigit,
            );
        }
        let mut best = None;
        for house in self.position.geometry().shared_houses(guarded) {
            keep_easier(&mut best, self.locked_digit(house, guarded, extras, tenths));
            keep_easier(&mut best, self.subset(house, guarded, extras, tenths));
        }
        best
    }

    /// Two guarded cells must hold one of the pattern's digits between them, so the other cell
    /// holds a guardian.
    fn locked_digit(&self, house: House, guarded: CellSet, extras: DigitSet, tenths: u8) -> Option<Step> {
        let is_locked = |&digit: &_| guarded.len() == 2 && self.position.places(digit) & house == guarded;
        let digit = (DigitSet::ALL - extras).iter().find(is_locked)?;
        let mut eliminations = self.position.candidates(guarded, DigitSet::ALL - digit);
        eliminations.retain(|candidate| !self.guardians.contains(candidate));
        self.step(tenths, eliminations, Escape::LockedDigit { house, digit })
    }

    /// The guardians act as one cell, which forms a naked subset with others of the house.
    fn subset(&self, house: House, guarded: CellSet, extras: DigitSet, tenths: u8) -> Option<Step> {
        let mut table = options_by_position(self.position, house);
        for (index, options) in table.iter_mut().enumerate().filter(|(_, options)| **options != 0) {
            *options = if guarded.contains(house.cell(index)) { 0 } else { *options | extras.bits() };
        }
        let others = (self.position.open() & house) - guarded;
        (1..others.len()).find_map(|size| {
            find_narrow_rows(table, size, size + 1, &mut |positions, digits| {
                let (cells, digits) = (cells_at(house, positions), DigitSet::from_bits(digits));
                // A large naked subset is seen, and rated, as the small hidden one beside it.
                let tenths = tenths + size.min(others.len() - size).min(3) as u8;
                self.step(
                    tenths,
                    self.position.candidates(others - cells, digits),
                    Escape::Subset { house, cells, digits },
                )
            })
        })
    }

    fn step(&self, tenths: u8, eliminations: Vec<Candidate>, escape: Escape) -> Option<Step> {
        let proof = || Proof::Deadly { cells: self.cells, guardians: self.guardians.clone(), escape };
        Step::removing(self.position, self.technique, tenths, eliminations, proof).filter(self.wanted)
    }
}
