use crate::{Form, History, Kind, Store, Value};
use ninefold_engine::{Grade, Puzzle, Recipe};

/// Puzzles that Print made in one go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    pub entries: Vec<Entry>,
    pub origin: Origin,
    /// The places whose puzzle was replaced, each with the index of the seed's puzzle that is there now.
    pub replaced: Vec<(usize, u64)>,
    /// The form that made it, with its pages. While it is open, the stored form has those.
    pub form: Option<Form>,
}

/// A batch from an earlier release knows none of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The user's own puzzles have none.
    pub seed: Option<u64>,
    pub made_ms: Option<u64>,
    /// Whether this is the record of a printing.
    pub is_printed: bool,
    /// Whether puzzles were replaced, so that the seed no longer gives them all.
    pub is_edited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub grade: Grade,
    /// How to make another like it.
    pub recipe: Recipe,
}

impl Origin {
    pub fn is_of_same_batch(self, other: Self) -> bool {
        (self.seed, self.made_ms) == (other.seed, other.made_ms)
    }
}

impl Batch {
    /// Whether it is the other one, though puzzles may have been replaced or settings changed.
    pub fn is(&self, other: &Self) -> bool {
        self.origin.is_of_same_batch(other.origin) && (self.origin.made_ms.is_some() || self.entries == other.entries)
    }

    /// The batch with the pages of a form. What it was asked for stays as it was.
    #[must_use]
    pub fn with_pages_of(mut self, form: &Form) -> Self {
        let own = self.form.get_or_insert_with(|| form.without_own_text());
        (own.pages, own.printable, own.format) = (form.pages.clone(), form.printable, form.format);
        if own.kind == Kind::Blank {
            own.kind = Kind::Level;
        }
        self.origin.is_printed = false;
        self
    }
}

impl Store {
    /// Changes the earlier batches, on top of what other tabs have done to them.
    pub fn edit_history(&mut self, edit: impl FnOnce(&mut History)) {
        self.follow(History::KEY);
        let before: History = self.value().unwrap_or_default();
        let mut history = before.clone();
        edit(&mut history);
        if history != before {
            self.set_value(&history);
        }
    }

    /// The batch that is open, with its pages.
    pub fn open_batch(&mut self) -> Batch {
        self.follow(Batch::KEY);
        self.follow(Form::KEY);
        let mut batch: Batch = self.value().unwrap_or_default();
        // An earlier release kept the last printing in the batch itself.
        if batch.origin.is_printed {
            self.edit_history(|history| history.put_aside(&batch));
            batch.origin.is_printed = false;
            self.set_value(&batch);
        }
        match self.value() {
            Some(form) if !batch.entries.is_empty() => batch.with_pages_of(&form),
            _ => batch,
        }
    }

    /// Opens a batch with its form, and puts the one that was open among the earlier ones, with its own pages.
    pub fn show_batch(&mut self, batch: &Batch, form: &Form) {
        let (before, batch) = (self.open_batch(), batch.clone().with_pages_of(form));
        self.edit_history(|history| {
            history.put_aside(&before);
            history.take_out(&batch);
        });
        self.set_value(&batch);
        self.set_value(form);
    }
}
