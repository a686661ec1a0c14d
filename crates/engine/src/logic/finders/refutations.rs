//! Which assumptions a chain refutes, the shortest chains first. All are followed at once, as sets, so that
//! [`super::implications`] has to trace only the few that matter.

use super::implications::Links;
use crate::logic::position::Position;
use crate::{Candidate, CellMap, CellSet, Digit, DigitSet};

/// Each candidate's place in a list of them.
pub(super) struct Numbers([CellMap<u16>; Digit::MOST]);

impl Numbers {
    pub fn of(candidates: &[Candidate]) -> Self {
        let mut numbers = Self(Default::default());
        candidates.iter().zip(0..).for_each(|(own, number)| numbers.0[own.digit.index()][own.cell] = number);
        numbers
    }

    pub fn get(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.0[digit.index()][cell].into()
    }
}

/// A square table of bits, with a row and a column for each candidate.
#[derive(Clone, PartialEq)]
pub(super) struct Table {
    words: Vec<u64>,
    width: usize,
}

impl Table {
    fn empty(size: usize) -> Self {
        let width = size.div_ceil(64);
        Self { words: vec![0; size * width], width }
    }

    fn diagonal(size: usize) -> Self {
        let mut table = Self::empty(size);
        (0..size).for_each(|row| table.set(row, row));
        table
    }

    fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] |= 1 << (column % 64);
    }

    /// Whether some column is set in every one of these rows.
    pub fn have_common_column(&self, rows: &[usize]) -> bool {
        (0..self.width)
            .any(|word| rows.iter().fold(u64::MAX, |common, row| common & self.words[row * self.width + word]) != 0)
    }

    /// Tells whether that has changed the row.
    fn add_own_row(&mut self, row: usize, other_row: usize) -> bool {
        let mut added = 0;
        for word in 0..self.width {
            let more = self.words[other_row * self.width + word];
            added |= more & !self.words[row * self.width + word];
            self.words[row * self.width + word] |= more;
        }
        added != 0
    }

    fn has(&self, row: usize, column: usize) -> bool {
        self.words[row * self.width + column / 64] >> (column % 64) & 1 != 0
    }

    fn add_row(&mut self, row: usize, other: &Self, other_row: usize) {
        let added = &other.words[other_row * self.width..][..self.width];
        self.words[row * self.width..][..self.width].iter_mut().zip(added).for_each(|(word, more)| *word |= more);
    }
}

/// Each item has the assumptions, a candidate and whether it holds, whose shortest refutation has two more links than
/// those of the item before. They are in the order of the candidates.
pub(super) struct Refutations {
    candidates: Vec<Candidate>,
    /// Pairs of which one must be true, both ways round.
    strong: Vec<[usize; 2]>,
    /// If the first is true, then a rival is false and so the second is true.
    implied: Vec<[usize; 2]>,
    /// Each candidate against those that it would make false, if it were true and has a strong link.
    rivals: Vec<[usize; 2]>,
    /// What each candidate makes true within the links so far.
    reached: Table,
    /// Whether each was refuted as true, and as false.
    refuted: Vec<[bool; 2]>,
}

impl Refutations {
    pub fn new(position: &Position, links: Links, digits: DigitSet) -> Self {
        let candidates = position.candidates(CellSet::ALL, digits);
        let numbers = Numbers::of(&candidates);
        let (mut strong, mut implied, mut rivals) = (Vec::new(), Vec::new(), Vec::new());
        for (own, &candidate) in candidates.iter().enumerate() {
            let first = strong.len();
            links.for_each_last_option(position, candidate, |partner, _| {
                let link = [own, numbers.get(partner)];
                if !strong[first..].contains(&link) {
                    strong.push(link);
                }
            });
            if strong.len() > first {
                links.for_each_rival(position, candidate, CellSet::EMPTY, |rival| {
                    let rival = numbers.get(rival);
                    rivals.push([rival, own]);
                    implied.extend(
                        strong[first..].iter().map(|&[_, partner]| [rival, partner]).filter(|[from, to]| from != to),
                    );
                });
            }
        }
        let (reached, refuted) = (Table::diagonal(candidates.len()), vec![[false; 2]; candidates.len()]);
        Self { candidates, strong, implied, rivals, reached, refuted }
    }

    /// For each candidate, all that chains of any length make false if it is true.
    pub fn exclusions(self, position: &Position) -> Table {
        let (mut table, numbers) = (Table::empty(self.candidates.len()), Numbers::of(&self.candidates));
        for (row, &own) in self.candidates.iter().enumerate() {
            Links::All.for_each_rival(position, own, CellSet::EMPTY, |rival| table.set(row, numbers.get(rival)));
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            self.implied.iter().for_each(|&[from, to]| has_grown |= table.add_own_row(from, to));
        }
        table
    }
}

impl Iterator for Refutations {
    type Item = Vec<(Candidate, bool)>;

    fn next(&mut self) -> Option<Self::Item> {
        let before = self.reached.clone();
        self.implied.iter().for_each(|&[from, to]| self.reached.add_row(from, &before, to));
        if self.reached == before {
            return None;
        }
        let as_true =
            self.rivals.iter().filter(|&&[own, rival]| self.reached.has(own, rival)).map(|&[own, _]| (own, 0));
        let as_false =
            self.strong.iter().filter(|&&[own, partner]| self.reached.has(partner, own)).map(|&[own, _]| (own, 1));
        let is_news = |&(own, side): &(usize, usize)| !std::mem::replace(&mut self.refuted[own][side], true);
        let mut found: Vec<_> = as_true.chain(as_false).filter(is_news).collect();
        found.sort_unstable();
        Some(found.into_iter().map(|(own, side)| (self.candidates[own], side == 0)).collect())
    }
}
