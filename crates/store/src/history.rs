//! The batches that later ones have replaced, and a record of each printing.

use crate::{Batch, Form, Origin, PageForm, Value};
use ninefold_engine::Level;
use ninefold_sheet::Part;

/// So many of the latest batches are kept, and so many printings of each of so many that were printed. A backup may
/// bring more.
pub const EARLIER_BATCHES: usize = 10;

/// The latest comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub batches: Vec<EarlierBatch>,
}

/// A batch as it was put aside or, if its origin says so, as it was printed. Neither ever changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierBatch {
    pub count: usize,
    /// The easiest and the hardest.
    pub levels: [Level; 2],
    pub origin: Origin,
    /// A printing from an earlier release has no time.
    pub printed_ms: Option<u64>,
    pub form: Option<Form>,
    /// The rest of the batch stays as text, since opening it proves each puzzle.
    pub(crate) puzzles: String,
}

impl EarlierBatch {
    pub(crate) fn of(batch: &Batch) -> Option<Self> {
        let levels = || batch.entries.iter().map(|entry| entry.grade.level);
        let origin = Origin { made_ms: None, is_printed: false, ..batch.origin };
        Some(Self {
            count: batch.entries.len(),
            levels: [levels().min()?, levels().max()?],
            origin: batch.origin,
            printed_ms: None,
            form: batch.form.clone(),
            puzzles: Batch { form: None, origin, ..batch.clone() }.encode(),
        })
    }

    pub fn title(&self) -> &str {
        self.form.as_ref().map_or("", |form| form.pages.title.trim())
    }

    /// The batch with these settings, which are its own from then on.
    pub fn open(&self) -> Option<Batch> {
        let origin = Origin { is_printed: false, ..self.origin };
        Some(Batch { origin, form: self.form.clone(), ..Batch::decode(&self.puzzles).ok()? })
    }

    /// Whether both give the same pages. The puzzles and their key are one printing.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let pages = |own: &Self| own.form.as_ref().map(|form| PageForm { part: Part::All, ..form.pages.clone() });
        self.puzzles == other.puzzles && pages(self) == pages(other)
    }
}

impl History {
    /// Puts a batch first, and drops at most one old one. If it looks like a printing, that record stands for it.
    pub fn put_aside(&mut self, batch: &Batch) {
        if let Some(earlier) = EarlierBatch::of(batch) {
            self.put_first(earlier);
        }
    }

    /// Records that a batch has been printed with the settings that it has now.
    pub fn record_printing(&mut self, batch: &Batch, now_ms: u64) {
        if let Some(earlier) = EarlierBatch::of(batch) {
            let origin = Origin { is_printed: true, ..earlier.origin };
            self.put_first(EarlierBatch { origin, printed_ms: Some(now_ms), ..earlier });
        }
    }

    fn put_first(&mut self, new: EarlierBatch) {
        let count = self.batches.len();
        let same = self.batches.iter().position(|other| other.looks_like(&new)).map(|place| self.batches.remove(place));
        self.batches.insert(0, same.filter(|same| same.origin.is_printed).unwrap_or(new));
        if let Some(place) = (0..self.batches.len()).rfind(|&place| self.batches.len() > count && self.is_spare(place))
        {
            self.batches.remove(place);
        }
    }

    fn is_spare(&self, place: usize) -> bool {
        let own = &self.batches[place];
        if self.last_issue() == Some(own) {
            return false;
        }
        let later = self.batches[..place].iter().filter(|later| later.origin.is_printed || !own.origin.is_printed);
        let (same, mut others): (Vec<_>, Vec<_>) =
            later.map(|later| &later.puzzles).partition(|&text| *text == own.puzzles);
        others.sort_unstable();
        others.dedup();
        same.len().max(others.len()) >= EARLIER_BATCHES
    }

    /// Takes out a batch that is being shown again. Its printings stay.
    pub(crate) fn take_out(&mut self, batch: &Batch) {
        if let Some(own) = EarlierBatch::of(batch) {
            self.batches.retain(|other| other.origin.is_printed || !other.looks_like(&own));
        }
    }

    /// The newsletter's column that was printed last, from which the next carries on. It is never dropped.
    pub fn last_issue(&self) -> Option<&EarlierBatch> {
        let is_column = |earlier: &&EarlierBatch| earlier.form.as_ref().is_some_and(|form| form.pages.is_column);
        self.batches
            .iter()
            .filter(|earlier| earlier.origin.is_printed)
            .filter(is_column)
            .max_by_key(|own| own.origin.made_ms)
    }

    /// What there is of one batch, the latest first.
    pub fn of_batch(&self, origin: Origin) -> impl Iterator<Item = &EarlierBatch> {
        self.batches.iter().filter(move |earlier| origin.made_ms.is_some() && earlier.origin.is_of_same_batch(origin))
    }

    /// Puts a batch from a backup last, and drops none for it. Tells whether it was new.
    pub(crate) fn add(&mut self, new: EarlierBatch) -> bool {
        let covers =
            |other: &EarlierBatch| other.looks_like(&new) && (other.origin.is_printed || !new.origin.is_printed);
        let is_new = !self.batches.iter().any(covers);
        self.batches.extend(is_new.then_some(new));
        is_new
    }
}
