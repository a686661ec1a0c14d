//! The Print page: the form, the batch that it made, and that batch's pages.

mod form;
mod generation;
mod output;
mod presets;

pub use form::{Field, Form, Kind};
pub use presets::PRESETS;

use super::{Latest, intake::Intake, notices::Notices, stored::Stored};
use leptos::prelude::*;
use ninefold_engine::Recipe;
use ninefold_game::versioned::Versioned;
use ninefold_worker::Graded;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub graded: Graded,
    /// How to make another like it.
    recipe: Recipe,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub entries: Vec<Entry>,
}

impl Versioned for Batch {
    const VERSION: u32 = 1;
}

impl Stored for Batch {
    const KEY: &str = "batch";
    const NAME: &str = "your last print batch";
}

#[derive(Clone, Copy)]
pub struct Studio {
    pub form: RwSignal<Form>,
    pub batch: RwSignal<Batch>,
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
    is_loaded: StoredValue<bool>,
    latest_batch: Latest,
    latest_pages: Latest,
    notices: Notices,
}

impl Studio {
    pub(super) fn new(notices: Notices) -> Self {
        Self {
            form: RwSignal::default(),
            batch: RwSignal::default(),
            intake: Intake::new(),
            progress: RwSignal::default(),
            generation_problem: RwSignal::default(),
            pages: RwSignal::default(),
            layout_problem: RwSignal::default(),
            is_making_pdf: RwSignal::default(),
            fonts: StoredValue::default(),
            is_loaded: StoredValue::default(),
            latest_batch: Latest::new(),
            latest_pages: Latest::new(),
            notices,
        }
    }

    /// Reads the stored form and batch, the first time they are needed.
    pub fn open(self) {
        if !std::mem::replace(&mut *self.is_loaded.write_value(), true) {
            self.form.set(Form::load(self.notices));
            self.batch.set(Batch::load(self.notices));
            self.intake.take_text(self.form.read_untracked().own_text.clone());
        }
    }

    pub(super) fn reload(self) {
        self.is_loaded.set_value(false);
    }

    pub fn edit(self, change: &dyn Fn(&mut Form)) {
        let kind = self.form.read_untracked().kind;
        change(&mut self.form.write());
        if kind != self.form.read_untracked().kind {
            self.generation_problem.set(String::new());
        }
        self.form.read_untracked().store(self.notices);
    }

    fn set_batch(self, entries: Vec<Entry>) {
        self.batch.set(Batch { entries });
        self.batch.read_untracked().store(self.notices);
    }
}
