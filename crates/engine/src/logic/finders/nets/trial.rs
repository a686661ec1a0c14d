//! What singles, clues, locked candidates and pairs make of an assumption.

use crate::layout::MOST_HOUSES;
use crate::logic::case::{Choice, Deduction};
use crate::logic::{position::Position, tie::OpenTie};
use crate::{Candidate, CellSet, Digit, DigitSet, House};
use std::{cell::Cell, rc::Rc};

/// A cell sees at most so many of a digit's places in another house.
const MOST_LOCKED: usize = 3;

pub(super) struct Trial {
    pub position: Position,
    pub deductions: Vec<Deduction>,
    /// For each house, the digits that it still lacks.
    missing: [DigitSet; MOST_HOUSES],
    ties: Rc<[OpenTie]>,
    /// The cells that have changed since the ties were last applied.
    changed: CellSet,
    /// The assumptions made so far, in this trial and all that have the same start.
    pub assumptions: Rc<Cell<usize>>,
}

impl Trial {
    pub fn new(position: &Position) -> Self {
        let mut missing = [DigitSet::EMPTY; MOST_HOUSES];
        for (missing, house) in missing.iter_mut().zip(position.houses()) {
            let placed: DigitSet = house.cells().iter().filter_map(|cell| position.grid().get(cell)).collect();
            *missing = position.geometry().size.digits() - placed;
        }
        let (ties, assumptions) = (OpenTie::all(position).into(), Rc::default());
        Self {
            position: position.clone(),
            deductions: Vec::new(),
            missing,
            ties,
            changed: position.open(),
            assumptions,
        }
    }

    pub fn assuming(&self, assumed: Candidate) -> Self {
        let (position, ties, assumptions) = (self.position.clone(), self.ties.clone(), self.assumptions.clone());
        assumptions.set(assumptions.get() + 1);
        let changed = self.changed | position.changed_by(assumed);
        let mut trial = Self { position, deductions: Vec::new(), missing: self.missing, ties, changed, assumptions };
        trial.note_placed(assumed);
        trial.position.place(assumed);
        trial
    }

    pub fn deduce(&mut self, deduction: Deduction) {
        if let Deduction::Single(single, _) = deduction {
            self.note_placed(single);
        }
        let before = (!self.ties.is_empty()).then(|| self.position.all_candidates());
        deduction.apply(&mut self.position);
        if let Some(before) = before {
            self.changed |= (before - self.position.all_candidates()).0.into_iter().collect::<CellSet>();
        }
        self.deductions.push(deduction);
    }

    fn note_placed(&mut self, Candidate { cell, digit }: Candidate) {
        for house in self.position.geometry().houses_of(cell) {
            self.missing[usize::from(house.index())] -= digit;
        }
    }

    /// Deduces all that it can, singles first, unless it comes to a dead end.
    pub fn settle(&mut self) -> Result<(), Choice> {
        loop {
            let before = self.deductions.len();
            self.place_singles()?;
            if self.deductions.len() == before {
                self.use_ties()?;
            }
            if self.deductions.len() == before {
                self.use_patterns();
            }
            if self.deductions.len() == before {
                return Ok(());
            }
        }
    }

    fn houses(&self) -> std::ops::Range<usize> {
        0..self.position.geometry().houses.len()
    }

    fn place_singles(&mut self) -> Result<(), Choice> {
        for cell in self.position.open() {
            let options = self.position.options(cell);
            if options.is_empty() {
                return Err(Choice::InCell(cell));
            }
            if let Some(digit) = options.only() {
                self.deduce(Deduction::Single(cell.with(digit), Choice::InCell(cell)));
            }
        }
        for index in self.houses() {
            let house = &self.position.geometry().houses[index];
            let (cells, scarce) = (house.cells(), self.missing[index] - self.position.repeated_digits(house));
            for digit in scarce {
                let choice = Choice::InHouse(index as u8, digit);
                let cell = (self.position.places(digit) & cells).first().ok_or(choice)?;
                self.deduce(Deduction::Single(cell.with(digit), choice));
            }
        }
        Ok(())
    }

    fn use_ties(&mut self) -> Result<(), Choice> {
        let changed = std::mem::take(&mut self.changed);
        for own in self.ties.clone().iter().filter(|own| own.cells.meets(changed)) {
            let gone = own.ruled_out(&self.position).ok_or(Choice::Keeping(own.tie))?;
            if !gone.is_empty() {
                self.deduce(Deduction::RuledOut(own.tie, gone));
            }
        }
        Ok(())
    }

    /// Stops after the first house or cell that has one, since singles may follow.
    fn use_patterns(&mut self) {
        let in_house = self.houses().find_map(|index| self.pattern_in(&self.position.geometry().houses[index]));
        if let Some(pattern) = in_house.or_else(|| self.naked_pair()) {
            self.deduce(pattern);
        }
    }

    fn pattern_in(&self, house: &House) -> Option<Deduction> {
        let (position, index) = (&self.position, house.index());
        let mut with_two_places = DigitSet::EMPTY;
        for digit in self.missing[usize::from(index)] {
            let places = position.places(digit) & *house;
            if places.len() > MOST_LOCKED {
                continue;
            }
            if position.geometry().common_peers(places).meets(position.places(digit)) {
                return Some(Deduction::Locked(index, digit));
            }
            let Some(cells) = places.first().and_then(|first| Some([first, (places - first).only()?])) else {
                continue;
            };
            let twin = with_two_places.iter().find(|&other: &Digit| position.places(other) & *house == places);
            if let Some(pair) = twin.map(|other| DigitSet::of(digit) | other)
                && cells.iter().any(|&cell| position.options(cell) != pair)
            {
                return Some(Deduction::HiddenPair(index, cells, pair));
            }
            with_two_places |= digit;
        }
        None
    }

    fn naked_pair(&self) -> Option<Deduction> {
        let position = &self.position;
        let mut earlier = CellSet::EMPTY;
        position.two_candidate_cells().find_map(|cell| {
            earlier |= cell;
            let pair = position.options(cell);
            let twin = (earlier & position.peers(cell)).iter().find(|&twin| {
                let holders = || pair.iter().map(|digit| position.places(digit)).collect::<CellSet>();
                position.options(twin) == pair && holders().meets(position.peers(cell) & position.peers(twin))
            })?;
            Some(Deduction::NakedPair([twin, cell], pair))
        })
    }

    /// Each two candidates of which one is true.
    pub fn either_ors(&self) -> Vec<[Candidate; 2]> {
        let position = &self.position;
        let in_cells = position.two_candidate_cells().map(Choice::InCell);
        let in_houses = position.houses().flat_map(|house| {
            let has_two_places = move |&digit: &Digit| (position.places(digit) & house).len() == 2;
            position.digits().iter().filter(has_two_places).map(move |digit| Choice::InHouse(house.index(), digit))
        });
        in_cells.chain(in_houses).filter_map(|choice| choice.candidates(position).try_into().ok()).collect()
    }
}
