//! The batch that this tab shows, and the form with its settings. Tabs that show one batch share its settings, and a
//! tab keeps its batch when another goes on to the next.

use crate::platform::{clock, region::Region, storage::Storage};
use crate::state::{binding::Binding, library::Library};
use leptos::prelude::*;
use ninefold_sheet::Paper;
use ninefold_store::{Backend, Batch, EarlierBatch, Form, History, Store, Value};
use std::ops::Deref;

/// Holds when this tab's batch was made, which tells it from the others.
const TAB_KEY: &str = "batch";

/// The form of someone who has never changed it.
fn first_form() -> Form {
    let mut form = Form::default();
    if Region::of_user().uses_letter_paper() {
        form.pages.paper = Some(Paper::Letter);
    }
    form
}

#[derive(Clone, Copy)]
pub struct OpenBatch {
    form: RwSignal<Form>,
    batch: RwSignal<Batch>,
    /// Whether it is the one that is stored as open, and not one of the earlier ones.
    is_latest: StoredValue<bool>,
    history_changed: Trigger,
    library: Library,
}

impl OpenBatch {
    pub(super) fn new(library: Library) -> Self {
        let batch = library.edit_quietly(Store::open_batch);
        let open = Self {
            form: RwSignal::new(library.peek(Store::value).unwrap_or_else(first_form)),
            batch: RwSignal::new(batch),
            is_latest: StoredValue::new(true),
            history_changed: Trigger::new(),
            library,
        };
        let own = Storage::Tab.get(TAB_KEY).and_then(|made| made.parse().ok());
        if own.is_some() && own != open.batch.read_untracked().origin.made_ms {
            let earlier = open.stored_history().batches.into_iter().find(|earlier| earlier.origin.made_ms == own);
            if let Some(batch) = earlier.and_then(|earlier| earlier.open()) {
                open.form.set(open.form_of(&batch));
                open.batch.set(batch);
                open.is_latest.set_value(false);
            }
        }
        open.remember_in_tab();
        library.on_outside_change(move || open.follow());
        open
    }

    /// The form.
    pub fn read(self) -> impl Deref<Target = Form> {
        self.form.read()
    }

    pub fn peek(self) -> impl Deref<Target = Form> {
        self.form.read_untracked()
    }

    /// One part of the form, for a field to show and change.
    pub fn bind<Part: Clone + 'static>(self, place: fn(&mut Form) -> &mut Part) -> Binding<Part> {
        Binding::new(move || place(&mut self.form.get()).clone(), move |part| self.edit(|form| *place(form) = part))
    }

    /// It has no puzzles until one is made.
    pub(super) fn batch(self) -> impl Deref<Target = Batch> {
        self.batch.read()
    }

    pub(super) fn history(self) -> History {
        self.history_changed.track();
        self.stored_history()
    }

    /// The form with any other tab's changes to it.
    pub(super) fn latest(self) -> Form {
        if self.library.edit_quietly(|store| store.follow(Batch::KEY) | store.follow(Form::KEY)) {
            self.follow();
        }
        self.form.get_untracked()
    }

    pub(super) fn edit(self, change: impl FnOnce(&mut Form)) {
        let mut form = self.latest();
        change(&mut form);
        if form != *self.peek() {
            self.make_latest();
            self.library.edit(|store| store.set_value(&form));
            self.form.set(form);
        }
    }

    /// Changes the puzzles, and leaves the batch what it is.
    pub(super) fn revise(self, batch: Batch) {
        self.make_latest();
        self.library.edit(|store| store.set_value(&batch));
        self.batch.set(batch);
        self.remember_in_tab();
    }

    /// Shows a batch. The one before joins the earlier ones, with its settings.
    pub(super) fn show(self, batch: Batch, form: Form) {
        self.library.edit(|store| store.show_batch(&batch, &form));
        self.is_latest.set_value(true);
        self.batch.set(batch);
        self.form.set(form);
        self.remember_in_tab();
        self.history_changed.notify();
    }

    pub(super) fn record_printing(self, batch: &Batch) {
        self.library.edit(|store| store.edit_history(|history| history.record_printing(batch, clock::now_ms())));
        self.history_changed.notify();
    }

    /// The form that goes with an earlier batch. The user's own puzzles stay in it.
    pub(super) fn form_of(self, batch: &Batch) -> Form {
        let now = self.form.get_untracked();
        let own = batch.form.clone().or_else(|| Batch::default().with_pages_of(&now).form).unwrap_or_default();
        Form { own_text: now.own_text, ..own }
    }

    /// What the history has of this batch, the latest first.
    pub(super) fn own_history(self) -> Vec<EarlierBatch> {
        self.stored_history().of_batch(self.batch.read_untracked().origin).cloned().collect()
    }

    fn stored_history(self) -> History {
        self.library.peek(Store::value).unwrap_or_default()
    }

    fn make_latest(self) {
        if !self.is_latest.get_value() {
            self.show(self.batch.get_untracked(), self.form.get_untracked());
        }
    }

    fn remember_in_tab(self) {
        let made = self.batch.read_untracked().origin.made_ms;
        _ = Storage::Tab.set(TAB_KEY, &made.map(|made| made.to_string()).unwrap_or_default());
    }

    fn follow(self) {
        let stored = self.library.edit_quietly(|store| {
            store.follow(History::KEY);
            store.open_batch()
        });
        let own = self.batch.get_untracked();
        self.is_latest.set_value(own.entries.is_empty() || own.is(&stored));
        let form = if self.is_latest.get_value() {
            if stored != own {
                self.batch.set(stored);
                self.remember_in_tab();
            }
            self.library.peek(Store::value)
        } else {
            let pages = self.own_history().into_iter().find_map(|earlier| Some(earlier.form?.pages));
            pages.map(|pages| Form { pages, ..self.form.get_untracked() })
        };
        if let Some(form) = form.filter(|form| *form != *self.peek()) {
            self.form.set(form);
        }
        self.history_changed.notify();
    }
}
