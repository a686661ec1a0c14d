//! The Print page: the form, the batch that it made, that batch's pages, and the batches before it.

mod batches;
mod export;
mod form;
mod generation;
mod open_batch;
mod pages;
mod presets;
mod printer;
mod remake;

pub use batches::decisive_technique;
pub use form::Field;
pub use presets::PRESETS;
pub use printer::Printer;

use super::{
    intake::Intake,
    keeping::Keeping,
    library::{Library, warn_of},
    notices::Notices,
    query::Query,
    task::Task,
};
use leptos::prelude::*;
use ninefold_store::{Batch, CodeError, KindChoice};
use open_batch::OpenBatch;
use pages::Pages;

#[derive(Clone, Copy)]
pub struct PrintState {
    pub form: OpenBatch,
    /// The user's own puzzles.
    pub intake: Intake,
    pub pages: Pages,
    /// Shown while there is no batch. It becomes one when it is printed, or changed.
    pub sample: Query<Batch>,
    /// The open batch, or else the sample.
    shown: Memo<Batch>,
    wants_mixed_kinds: RwSignal<bool>,
    /// The kinds that were mixed, while they are not.
    unmixed_kinds: StoredValue<Option<KindChoice>>,
    /// The batch's title when its field was last entered.
    title_before: StoredValue<Option<String>>,
    typed_code: RwSignal<String>,
    code_error: RwSignal<Option<CodeError>>,
    generating: Task,
    /// Puzzles made and wanted.
    progress: RwSignal<(usize, usize)>,
    generation_problem: RwSignal<Option<String>>,
    making_pdf: Task,
    notices: Notices,
    keeping: Keeping,
}

impl PrintState {
    pub(super) fn new(notices: Notices, library: Library, keeping: Keeping) -> Self {
        warn_of(library.peek(|store| store.unreadable_in_print().next()), notices);
        let form = OpenBatch::new(library);
        // The app's language may have changed since the last visit.
        form.edit(presets::translate_title);
        let (sample, shown) = batches::sample_or(form);
        let print = Self {
            form,
            intake: Intake::new(notices, &form.peek().own_text),
            pages: Pages::new(form, shown),
            sample,
            shown,
            wants_mixed_kinds: RwSignal::default(),
            unmixed_kinds: StoredValue::default(),
            title_before: StoredValue::default(),
            typed_code: RwSignal::default(),
            code_error: RwSignal::default(),
            generating: Task::new(),
            progress: RwSignal::default(),
            generation_problem: RwSignal::default(),
            making_pdf: Task::new(),
            notices,
            keeping,
        };
        print.share_own_text();
        print
    }
}
