//! The Print page: the form, the batch that it made, and that batch's pages.

mod form;
mod generation;
mod output;
mod presets;

pub use form::Field;
pub use presets::PRESETS;

use super::{
    intake::Intake,
    kept::Kept,
    library::{Library, warn_of},
    notices::Notices,
    query::Query,
    task::Task,
};
use leptos::prelude::*;
use ninefold_store::{Batch, Entry, Form};
use output::{Fonts, Pages};

#[derive(Clone, Copy)]
pub struct Studio {
    pub form: Kept<Form>,
    /// The user's own puzzles.
    pub intake: Intake,
    batch: Kept<Batch>,
    set_aside: StoredValue<form::SetAside>,
    wants_mixed_kinds: RwSignal<bool>,
    form_before_preset: StoredValue<Option<Form>>,
    generating: Task,
    /// Puzzles made and wanted.
    progress: RwSignal<(usize, usize)>,
    generation_problem: RwSignal<Option<String>>,
    pages: Query<Pages>,
    making_pdf: Task,
    fonts: Fonts,
    notices: Notices,
}

impl Studio {
    pub(super) fn new(notices: Notices, library: Library) -> Self {
        warn_of(library.peek(|store| store.unreadable_in_print().next()), notices);
        let (form, batch, fonts) = (Kept::<Form>::new(library), Kept::new(library), Fonts::new());
        let studio = Self {
            form,
            intake: Intake::new(notices, &form.peek().own_text),
            batch,
            set_aside: StoredValue::default(),
            wants_mixed_kinds: RwSignal::default(),
            form_before_preset: StoredValue::default(),
            generating: Task::new(),
            progress: RwSignal::default(),
            generation_problem: RwSignal::default(),
            pages: output::pages(form, batch, fonts),
            making_pdf: Task::new(),
            fonts,
            notices,
        };
        studio.share_own_text();
        studio
    }

    /// The number of puzzles in the batch.
    pub fn count(self) -> usize {
        self.batch.read().entries.len()
    }

    pub fn entry(self, index: usize) -> Option<Entry> {
        self.batch.read().entries.get(index).copied()
    }
}
