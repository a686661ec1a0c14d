//! The Print page: the form, the batch that it made, and that batch's pages.

mod generation;
mod output;
mod presets;

pub use ninefold_store::{Form, Kind};
pub use presets::PRESETS;

use super::{Latest, intake::Intake, kept::Kept, library::Library, notices::Notices};
use leptos::prelude::*;
use ninefold_sheet::MOST_PUZZLES;
use ninefold_store::{Batch, Entry, FormFault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Count,
    Mix,
    Clues,
    Seed,
}

#[derive(Clone, Copy)]
pub struct Studio {
    pub form: Kept<Form>,
    pub batch: Kept<Batch>,
    /// The user's own puzzles.
    pub intake: Intake,
    /// Puzzles made and wanted, while a batch is being made.
    pub progress: RwSignal<Option<(usize, usize)>>,
    /// What went wrong in making the batch.
    pub generation_problem: RwSignal<String>,
    /// The pages as SVG.
    pub pages: RwSignal<Vec<String>>,
    /// Why there are no pages.
    pub layout_problem: RwSignal<String>,
    pub is_making_pdf: RwSignal<bool>,
    fonts: StoredValue<Option<[Vec<u8>; 2]>>,
    latest_batch: Latest,
    latest_pages: Latest,
    notices: Notices,
}

impl Studio {
    pub(super) fn new(notices: Notices, library: Library) -> Self {
        let studio = Self {
            form: Kept::new(library),
            batch: Kept::new(library),
            intake: Intake::new(),
            progress: RwSignal::default(),
            generation_problem: RwSignal::default(),
            pages: RwSignal::default(),
            layout_problem: RwSignal::default(),
            is_making_pdf: RwSignal::default(),
            fonts: StoredValue::default(),
            latest_batch: Latest::new(),
            latest_pages: Latest::new(),
            notices,
        };
        studio.share_own_text();
        studio
    }

    /// Keeps the text box and the stored form in step, whichever of them changes.
    fn share_own_text(self) {
        let stored = Memo::new(move |_| self.form.signal().read().own_text.clone());
        let storable = move || {
            self.intake.text.with(|text| if Intake::is_too_long_to_show(text) { String::new() } else { text.clone() })
        };
        self.intake.take_text(stored.get_untracked());
        Effect::watch(storable, move |text, _, _| self.form.edit(|form| form.own_text.clone_from(text)), false);
        Effect::watch(
            move || stored.get(),
            move |text, _, _| {
                if *text != untrack(storable) {
                    self.intake.take_text(text.clone());
                }
            },
            false,
        );
    }

    pub fn edit(self, change: &dyn Fn(&mut Form)) {
        let kind = self.form.signal().read_untracked().kind;
        self.form.edit(change);
        if kind != self.form.signal().read_untracked().kind {
            self.generation_problem.set(String::new());
        }
    }

    /// What is wrong with a field, if it is in use.
    pub fn fault(self, field: Field) -> Option<String> {
        self.form.signal().read().faults().into_iter().find_map(|fault| match (field, fault) {
            (Field::Count, FormFault::Count) => Some(format!("Choose 1 to {MOST_PUZZLES} puzzles.")),
            (Field::Mix, FormFault::Mix) => Some(format!("Use whole numbers that add up to 1 to {MOST_PUZZLES}.")),
            (Field::Clues, FormFault::Clues(error)) => Some(error.to_string()),
            (Field::Seed, FormFault::Seed) => {
                Some("Use a whole number of up to 19 digits, or leave it empty.".to_owned())
            }
            _ => None,
        })
    }
}
