//! A step as a short word, from which it is found again.

use super::{Hint, Knowledge, Situation, Step, Technique};
use crate::{Cell, DigitSet, Puzzle};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What tells a step from the others of its puzzle: a digest of what it does, and the candidates of its position.
/// `docs/storage.md` describes the word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StepKey(Arc<str>);

impl Step {
    /// What [`Puzzle::step_of`] finds it again by.
    pub fn key(&self) -> StepKey {
        let candidates = self.layout().cells().iter().map(|cell| self.candidates(cell).bits());
        let (low, high): (Vec<u8>, Vec<u8>) = candidates.map(|bits| (bits as u8, (bits >> 8) as u8)).unzip();
        let nines = high.chunks(8).map(|cells| cells.iter().rev().fold(0, |byte, nine| byte << 1 | nine));
        let bytes: Vec<u8> = self.digest().into_iter().chain(low).chain(nines).collect();
        StepKey(URL_SAFE_NO_PAD.encode(bytes).into())
    }

    fn digest(&self) -> [u8; 4] {
        let conclusions = self.placement.iter().chain(&self.eliminations);
        let bytes = conclusions.flat_map(|candidate| [candidate.cell.index() as u8, candidate.digit.get()]);
        adler2::adler32_slice(&bytes.chain(self.focus().bits().to_le_bytes()).collect::<Vec<_>>()).to_be_bytes()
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
        let (low, nines) = rest.split_at_checked(size.cell_count())?;
        let (mut digits, mut ruled_out) = (*self.solution(), [DigitSet::EMPTY; 81]);
        for (place, cell) in size.cells().iter().enumerate() {
            let bits = u16::from(low[place]) | u16::from(nines.get(place / 8)? >> (place % 8) & 1) << 8;
            if bits != 0 {
                digits.set(cell, None);
                ruled_out[cell.index()] = DigitSet::ALL - DigitSet::from_bits(bits);
            }
        }
        let ruled_out = |cell: Cell| ruled_out[cell.index()];
        let hinted = match self.hint(&digits, |cell| Knowledge { ruled_out: ruled_out(cell), ..Knowledge::default() }) {
            Hint::Step(step) if step.technique == technique && step.digest() == *digest => return Some(*step),
            Hint::Step(step) => Some(*step),
            _ => None,
        };
        let steps = hinted.into_iter().chain(Situation::new(self, &digits, ruled_out).all_steps());
        steps.filter(|step| step.technique == technique).min_by_key(|step| step.digest() != *digest)
    }
}
