//! The batch that is shown, and the earlier ones.

use super::{open_batch::OpenBatch, orders, pages::Pages, presets};
use crate::platform::worker::Worker;
use crate::state::{keeping::Keeping, notices::Notices, query::Query};
use leptos::prelude::*;
use ninefold_engine::Technique;
use ninefold_store::{Batch, EarlierBatch, Entry, Form, Kind, Origin, PageForm};
use ninefold_text::PrintText;
use ninefold_worker::FindDecisive;

/// The sample, and the batch or else that sample.
fn sample_or(open: OpenBatch) -> (Query<Batch>, Memo<Batch>) {
    let is_wanted = Memo::new(move |_| open.batch().entries.is_empty());
    let sample = Query::new(move || {
        let is_wanted = is_wanted.get();
        async move { if is_wanted { orders::sample().await.map(Some) } else { Ok(None) } }
    });
    let shown = Memo::new(move |_| match sample.latest() {
        Some(sample) if is_wanted.get() => Batch::clone(&sample),
        _ => open.batch().clone(),
    });
    (sample, shown)
}

/// What gives a puzzle its level, once a worker has found it.
pub fn decisive_technique(entry: Entry) -> impl Fn() -> Option<Technique> + Copy {
    let found = Query::new(move || {
        let job = FindDecisive(entry.puzzle.clone(), entry.grade);
        async move { Ok(Worker::EXPLAINER.run(job).await?) }
    });
    move || found.current().as_deref().copied()
}

#[derive(Clone, Copy)]
pub struct Batches {
    /// Shown while there is no batch. It becomes one when it is printed, or changed.
    pub sample: Query<Batch>,
    /// The open batch, or else the sample.
    pub(super) shown: Memo<Batch>,
    pub(super) pages: Pages,
    /// The batch's title when its field was last entered.
    title_before: StoredValue<Option<String>>,
    /// Fires when an Undo brings back the batch before.
    pub(super) undone: Trigger,
    form: OpenBatch,
    notices: Notices,
    keeping: Keeping,
}

impl Batches {
    pub(super) fn new(notices: Notices, keeping: Keeping, form: OpenBatch) -> Self {
        let (sample, shown) = sample_or(form);
        let (pages, title_before) = (Pages::new(form, shown), StoredValue::default());
        Self { sample, shown, pages, title_before, undone: Trigger::new(), form, notices, keeping }
    }

    /// The number of puzzles in the batch.
    pub fn count(self) -> usize {
        self.shown.read().entries.len()
    }

    /// By its place on the pages.
    pub fn entry(self, index: usize) -> Option<Entry> {
        self.shown.read().entries.get(self.pages.place_in_batch(index)?).cloned()
    }

    pub fn origin(self) -> Origin {
        self.shown.read().origin
    }

    /// `None` for the user's own puzzles, and for blank grids.
    pub fn code(self) -> Option<String> {
        self.shown.read().code(&self.form.read().pages).filter(|_| !self.is_blank())
    }

    pub fn is_sample(self) -> bool {
        self.form.batch().entries.is_empty()
    }

    /// Whether the puzzles are those of their dates, which no other can stand for.
    pub fn are_daily(self) -> bool {
        self.shown.read().form.as_ref().is_some_and(|form| form.kind == Kind::Daily)
    }

    pub fn is_column(self) -> bool {
        self.form.read().pages.is_column && !self.is_blank()
    }

    /// Whether blank grids stand in the batch's place.
    pub fn is_blank(self) -> bool {
        self.form.read().kind == Kind::Blank
    }

    pub fn earlier_batches(self) -> Vec<EarlierBatch> {
        self.form.history().batches
    }

    /// The batch with its pages as they are now, to be recorded once those have left the app.
    pub(super) fn printing(self) -> Option<Batch> {
        let (form, batch) = (self.form.latest(), self.shown.get_untracked());
        (form.kind != Kind::Blank && !batch.entries.is_empty()).then(|| batch.with_pages_of(&form))
    }

    /// Keeps what was printed, so that its key can be printed to match.
    pub(super) fn record(self, printing: Option<Batch>) {
        let Some(batch) = printing else { return };
        if untrack(|| self.is_sample()) {
            self.form.revise(batch.clone());
        }
        self.form.record_printing(&batch);
        self.keeping.consider();
    }

    /// A picture has no settings to keep. It only needs its puzzle to outlast the next batches.
    pub fn note_picture_taken(self) {
        if self.form.own_history().iter().all(|earlier| !earlier.origin.is_printed) {
            self.record(self.printing());
        }
    }

    pub fn note_title_entered(self) {
        self.title_before.set_value(Some(self.form.peek().pages.title.clone()));
    }

    /// What was typed for the next batch goes with that one alone: this one gets back the pages that it was printed
    /// with, or else the title that it had. A book keeps what was corrected after its proof.
    pub(super) fn hand_settings_on(self, next: &Form) {
        let own = self.form.latest().pages;
        if untrack(|| self.is_sample()) || next.pages.title != own.title {
            return;
        }
        let printed = self.form.own_history().into_iter().find(|earlier| earlier.origin.is_printed);
        let pages = match printed.and_then(|earlier| earlier.form) {
            Some(printed) => Some(printed.pages).filter(|pages| !pages.is_book),
            None => self
                .title_before
                .get_value()
                .filter(|title| !presets::is_title_of_one(title))
                .map(|title| PageForm { title, ..own }),
        };
        pages.into_iter().for_each(|pages| self.form.edit(|form| form.pages = pages));
    }

    /// Shows a batch, and offers the way back to the one that was there, with the form as the user left it.
    pub(super) fn put_in_place(self, batch: Batch, form: Form, old_form: Form, news: PrintText) {
        let old = untrack(|| self.form.batch().clone());
        let has_news = !old.entries.is_empty() && (old.entries != batch.entries || old_form.pages != form.pages);
        self.title_before.set_value(None);
        self.form.show(batch, form);
        if has_news {
            self.notices.offer_undo(news, move || {
                self.undone.notify();
                self.form.show(old.clone(), Form { own_text: self.form.latest().own_text, ..old_form.clone() });
            });
        }
    }

    /// Changes one puzzle, which is the one of the batch's seed with this index. Its printings stay as they were.
    pub(super) fn put_entry(self, old: Entry, new: Entry, index: u64, number: usize) {
        self.form.latest();
        let before = self.shown.get_untracked();
        let Some(place) = before.entries.iter().position(|entry| *entry == old) else {
            return self.notices.tell(PrintText::BatchChanged);
        };
        let mut batch = before.clone();
        batch.entries[place] = new;
        // An earlier release kept no list, so one begun now would not be whole.
        if !batch.origin.is_edited || !batch.replaced.is_empty() {
            batch.replaced.retain(|&(other, _)| other != place);
            batch.replaced.push((place, index));
        }
        batch.origin.is_edited = true;
        self.form.revise(batch);
        self.notices
            .offer_undo(PrintText::PuzzleReplaced { number: &number }, move || self.form.revise(before.clone()));
    }
}
