//! The fields that depend on others, and what is wrong with any of them.

use super::{batches::Batches, generation::Generation, open_batch::OpenBatch, presets};
use crate::platform::clock;
use crate::state::{binding::Binding, intake::Intake};
use leptos::prelude::*;
use ninefold_engine::{Symbols, Variant};
use ninefold_sheet::{Answers, MOST_PUZZLES, PerPage};
use ninefold_store::{Form, FormFault, Kind, KindChoice};
use ninefold_text::{Language, PrintText, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Count,
    Mix,
    Clues,
    Seed,
    Date,
}

#[derive(Clone, Copy)]
pub struct Fields {
    wants_mixed_kinds: RwSignal<bool>,
    /// The kinds that were mixed, while they are not.
    unmixed_kinds: StoredValue<Option<KindChoice>>,
    form: OpenBatch,
    batches: &'static Batches,
    generation: &'static Generation,
}

impl Fields {
    pub(super) fn new(form: OpenBatch, batches: &'static Batches, generation: &'static Generation) -> Self {
        Self {
            wants_mixed_kinds: RwSignal::default(),
            unmixed_kinds: StoredValue::default(),
            form,
            batches,
            generation,
        }
    }

    pub fn fault(self, field: Field) -> Option<String> {
        self.form.read().faults().into_iter().find_map(|fault| match (field, fault) {
            (Field::Count, FormFault::Count) => Some(t(PrintText::FaultCount { most: &MOST_PUZZLES })),
            (Field::Mix, FormFault::Mix) => Some(t(PrintText::FaultMix { most: &MOST_PUZZLES })),
            (Field::Clues, FormFault::Clues(error)) => Some(error.to_string()),
            (Field::Seed, FormFault::Seed) => Some(t(PrintText::FaultSeed)),
            (Field::Date, FormFault::Date(error)) => Some(error.to_string()),
            _ => None,
        })
    }

    pub fn kind(self) -> Binding<Kind> {
        let choose = move |kind| {
            self.generation.forget_problem();
            self.form.edit(|form| {
                form.kind = kind;
                if kind == Kind::Daily && form.daily_from.is_empty() {
                    form.daily_from = clock::today().to_string();
                }
            });
            if kind == Kind::Daily {
                self.generation.follow_form();
            }
        };
        Binding::new(move || self.form.read().kind, choose)
    }

    /// A count, a level or a date, whose change makes the new batch by itself.
    pub fn followed<Part: Clone + 'static>(self, place: fn(&mut Form) -> &mut Part) -> Binding<Part> {
        let (shown, chosen) = (self.form.bind(place), self.form.bind(place));
        let choose = move |part| {
            chosen.set(part);
            self.generation.follow_form();
        };
        Binding::new(move || shown.get(), choose)
    }

    /// The choice also holds for a batch that is asked for and not yet made, whose grids may be of the other size.
    pub fn per_page(self) -> Binding<PerPage> {
        let choose = move |count| {
            self.form.edit(|form| {
                let is_large = form.kind != Kind::Own && form.variants().iter().any(|variant| variant.size.is_large());
                let has_large_grids = std::mem::replace(&mut form.pages.has_large_grids, is_large);
                if form.kind != Kind::Own {
                    *form.pages.per_page_in_use() = count;
                }
                form.pages.has_large_grids = has_large_grids;
                *form.pages.per_page_in_use() = count;
            });
        };
        Binding::new(move || *self.form.read().pages.clone().per_page_in_use(), choose)
    }

    pub fn dates(self) -> Binding<bool> {
        let choose = move |is_on| {
            self.form.edit(|form| {
                form.pages.is_dated = is_on;
                if form.pages.first_day.is_empty() {
                    form.pages.first_day = clock::today().next_monday().to_string();
                }
            });
        };
        Binding::new(move || self.form.read().pages.is_dated, choose)
    }

    /// How many puzzles a kind has of the level at this place among the generated ones.
    pub fn mix(self, variant: Variant, place: usize) -> Binding<String> {
        let choose = move |count| {
            self.form.edit(|form| {
                let mut counts = form.mix_of(variant);
                counts[place] = count;
                form.set_mix_of(variant, counts);
            });
            self.generation.follow_form();
        };
        Binding::new(move || self.form.read().mix_of(variant)[place].clone(), choose)
    }

    /// Whether a tap on a kind or a size adds it to the others.
    pub fn mixes_kinds(self) -> Binding<bool> {
        let choose = move |is_mixed: bool| {
            self.wants_mixed_kinds.set(is_mixed);
            self.form.edit(|form| {
                let (first, mut unmixed) = (form.kinds.first(), self.unmixed_kinds.write_value());
                if !is_mixed {
                    *unmixed = Some(std::mem::replace(&mut form.kinds, first.into()));
                } else if let Some(before) = unmixed.take().filter(|before| before.first() == first) {
                    form.kinds = before;
                }
            });
        };
        Binding::new(move || self.wants_mixed_kinds.get() || self.form.read().kinds.is_mixed(), choose)
    }

    /// Whether any puzzle that is asked for, or in the batch, is small enough for shapes.
    pub fn can_use_shapes(self) -> bool {
        let batch = self.batches.shown.read();
        let made = batch.entries.iter().map(|entry| entry.puzzle.layout().variant());
        self.form
            .read()
            .variants()
            .into_iter()
            .chain(made)
            .any(|variant| Symbols::Shapes.in_variant(variant) == Symbols::Shapes)
    }

    pub fn shapes(self) -> Binding<bool> {
        Binding::new(
            move || self.form.read().pages.symbols == Symbols::Shapes,
            move |is_on| {
                self.form.edit(|form| form.pages.symbols = if is_on { Symbols::Shapes } else { Symbols::Digits })
            },
        )
    }

    /// `None` is the app's.
    pub fn language(self) -> Binding<Option<Language>> {
        let choose = move |language| {
            self.form.edit(|form| {
                form.pages.language = language;
                presets::translate_title(form);
            });
        };
        Binding::new(move || self.form.read().pages.language, choose)
    }

    pub fn choose_clues(self, clues: usize) {
        self.form.edit(|form| form.clues = clues.to_string());
    }

    pub fn large_print(self) -> Binding<bool> {
        let choose = move |is_on| {
            self.form.edit(|form| (form.pages.large_print, form.pages.is_large_by_preset) = (is_on, false));
        };
        Binding::new(move || self.form.read().pages.large_print, choose)
    }

    pub fn move_answers_to_key(self) {
        self.form.edit(|form| form.pages.answers = Answers::End);
    }
}

/// Keeps the text box and the stored form in step, since another tab may change the form.
pub(super) fn share_own_text(form: OpenBatch, intake: Intake) {
    let stored = Memo::new(move |_| form.read().own_text.clone());
    let store = move |text: &String| form.edit(|form| form.own_text.clone_from(text));
    let show = move |text: &String| {
        if *text != intake.shown_text() {
            intake.type_text(text);
        }
    };
    Effect::watch(move || intake.shown_text(), move |text, _, _| store(text), false);
    Effect::watch(move || stored.get(), move |text, _, _| untrack(|| show(text)), false);
}
