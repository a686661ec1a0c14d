//! A step as a short word, from which it is found again.

use super::{Hint, Knowledge, Situation, Step, Technique};
use crate::{Cell, CellMap, DigitSet, Puzzle, Size};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use std::{ops::Range, sync::Arc};

/// What tells a step from the others of its puzzle: a digest of what it does, and the candidates of its position.
///
/// It is unpadded base64url: the Adler-32 of what the step concludes and where, a byte for each cell's candidates 1 to
/// 8, and a bit for each cell's higher ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StepKey(Arc<str>);

/// The indices of the digits that a cell's byte has no room for. Each takes a bit for every cell.
fn high_digits(size: Size) -> Range<usize> {
    8..size.side().max(9)
}

impl Step {
    /// What [`Puzzle::step_of`] finds it again by.
    pub fn key(&self) -> StepKey {
        let size = self.layout().size();
        let candidates: Vec<u16> = size.cells().iter().map(|cell| self.candidates(cell).bits()).collect();
        let mut bytes: Vec<u8> = self.digest().into_iter().chain(candidates.iter().map(|&bits| bits as u8)).collect();
        for digit in high_digits(size) {
            let byte = |cells: &[u16]| cells.iter().rev().fold(0, |byte, bits| byte << 1 | (bits >> digit & 1) as u8);
            bytes.extend(candidates.chunks(8).map(byte));
        }
        StepKey(URL_SAFE_NO_PAD.encode(bytes).into())
    }

    fn digest(&self) -> [u8; 4] {
        let conclusions = self.placement.iter().chain(&self.eliminations);
        let bytes = conclusions.flat_map(|candidate| [u16::from(candidate.cell) as u8, candidate.digit.get()]);
        adler2::adler32_slice(&bytes.chain(self.focus().nine_by_nine_bits().to_le_bytes()).collect::<Vec<_>>())
            .to_be_bytes()
    }
}

impl Puzzle {
    /// The step of this technique that has this key. If a later release no longer finds that one, it is another of the
    /// technique in the same position.
    ///
    /// ```
    /// let puzzle = ninefold_engine::Puzzle::easy(1);
    /// let step = puzzle.walkthrough().steps.remove(5);
    /// assert_eq!(puzzle.step_of(step.technique(), &step.key()).unwrap().explanation(), step.explanation());
    /// ```
    pub fn step_of(&self, technique: Technique, key: &StepKey) -> Option<Step> {
        let (bytes, size) = (URL_SAFE_NO_PAD.decode(&*key.0).ok()?, self.layout().size());
        let (digest, rest) = bytes.split_first_chunk::<4>()?;
        let (low, high) = rest.split_at_checked(size.cell_count())?;
        let (mut digits, mut ruled_out) = (*self.solution(), CellMap::default());
        for (place, cell) in size.cells().iter().enumerate() {
            let mut bits = u16::from(low[place]);
            for (digit, cells) in high_digits(size).zip(high.chunks(size.cell_count().div_ceil(8))) {
                bits |= u16::from(cells.get(place / 8)? >> (place % 8) & 1) << digit;
            }
            if bits != 0 {
                digits.set(cell, None);
                ruled_out[cell] = DigitSet::ALL - DigitSet::from_bits(bits);
            }
        }
        let ruled_out = |cell: Cell| ruled_out[cell];
        let hinted = match self.hint(&digits, |cell| Knowledge { ruled_out: ruled_out(cell), ..Knowledge::default() }) {
            Hint::Step(step) if step.technique == technique && step.digest() == *digest => return Some(*step),
            Hint::Step(step) => Some(*step),
            _ => None,
        };
        let steps = hinted.into_iter().chain(Situation::new(self, &digits, ruled_out).all_steps());
        steps.filter(|step| step.technique == technique).min_by_key(|step| step.digest() != *digest)
    }
}
