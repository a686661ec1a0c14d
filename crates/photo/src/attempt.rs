//! Reads the digits of one grid that was found.

use crate::classify::{Cuts, Light, Prediction};
use crate::cut::View;
use crate::mesh::Mesh;
use crate::reading::{grid_of, only};
use crate::{Picture, Reading, Seen, repair::repair, split};
use ninefold_engine::{Cell, CellSet, Grid, Layout, Size};

const FEWEST_SOUND_DIGITS: usize = 12;

pub struct Attempt {
    mesh: Mesh,
    light: Light,
    /// The quarter turns clockwise at which the digits seem to lie.
    turns: usize,
    predictions: Vec<Prediction>,
    digits: Grid,
    entries: CellSet,
    /// Whether the givens have one solution.
    pub is_puzzle: bool,
}

impl Attempt {
    /// Reads the grid as it lies and, unless that gives a puzzle, the way up that its digits seem to be.
    pub fn upright(picture: &Picture, mesh: Mesh) -> Self {
        let first = Self::new(picture, mesh);
        if first.is_puzzle || first.turns == 0 {
            return first;
        }
        let turned = Self::new(picture, (0..first.turns).fold(first.mesh.clone(), |mesh, _| mesh.turned()));
        first.or_better(turned)
    }

    pub fn or_better(self, other: Self) -> Self {
        let worth = |attempt: &Self| (attempt.is_puzzle, attempt.sound_digits().len());
        if worth(&other) > worth(&self) { other } else { self }
    }

    fn new(picture: &Picture, mesh: Mesh) -> Self {
        let cuts = Cuts::new(View { picture, mesh: &mesh, zoom: 1.0 });
        let predictions = cuts.predictions();
        let likeliest = grid_of(|cell| predictions[Size::Nine.place(cell)].likeliest());
        let entries = split::entries(&cuts, &predictions, &likeliest);
        let givens = only(&likeliest, Size::Nine.cells() - entries);
        let repaired = repair(&givens, Size::Nine.cells() - entries, &predictions);
        let digits =
            grid_of(|cell| if entries.contains(cell) { likeliest } else { repaired.unwrap_or(givens) }.get(cell));
        let inked = || {
            Size::Nine
                .cells()
                .iter()
                .filter(|&cell| cuts.strength(cell) > 0.5)
                .map(|cell| &predictions[Size::Nine.place(cell)])
        };
        let support = |turns: usize| inked().map(|prediction| prediction.turns[turns]).sum::<f32>();
        let turns = (0..4).rev().max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(0);
        Self { light: cuts.light, mesh, turns, predictions, digits, entries, is_puzzle: repaired.is_some() }
    }

    pub fn has_blanks(&self) -> bool {
        // A few digits of a full grid may have been missed.
        self.digits.clue_count() < 78
    }

    /// The digits that are sure, and repeat nowhere.
    fn sound_digits(&self) -> CellSet {
        let is_sure = |cell: &Cell| self.predictions[Size::Nine.place(*cell)].chance(self.digits.get(*cell)) > 0.9;
        (self.digits.filled() - Layout::CLASSIC.conflicts(&self.digits)).iter().filter(is_sure).collect()
    }

    /// Whether most digits are sound, and some are in every band and stack of boxes.
    pub fn looks_like_sudoku(&self) -> bool {
        let sound = self.sound_digits();
        let is_in_each_third =
            |line: fn(Cell) -> usize| (0..3).all(|third| sound.iter().any(|cell| line(cell) / 3 == third));
        sound.len() >= FEWEST_SOUND_DIGITS.max(self.digits.clue_count() / 2)
            && is_in_each_third(Cell::row)
            && is_in_each_third(Cell::column)
    }

    pub fn finish(self, picture: &Picture) -> Reading {
        let view = View { picture, mesh: &self.mesh, zoom: 1.0 };
        let mut cells = [Seen::default(); 81];
        for ((cell, seen), prediction) in Size::Nine.cells().iter().zip(&mut cells).zip(&self.predictions) {
            seen.digit = self.digits.get(cell);
            seen.likeliest = prediction.likeliest();
            seen.is_entry = self.entries.contains(cell);
            seen.confidence = prediction.chance(seen.digit);
            if seen.digit.is_none() && prediction.has_marks {
                let chances = self.light.marks(view, cell);
                seen.marks = Size::Nine.digits().iter().filter(|digit| chances[digit.index()] > 0.5).collect();
                seen.confidence *= chances.iter().map(|chance| chance.max(1.0 - chance)).fold(1.0, f32::min);
            }
        }
        let corners = self.mesh.corners().0.map(|corner| (corner / picture.size()).to_array());
        Reading { cells, corners, mesh: self.mesh }
    }
}
