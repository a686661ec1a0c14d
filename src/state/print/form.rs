//! The fields that depend on others, and what is wrong with any of them.

use super::Studio;
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_engine::Symbols;
use ninefold_sheet::{Answers, MOST_PUZZLES, PerPage};
use ninefold_store::{FormFault, Kind};
use ninefold_text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Count,
    Mix,
    Clues,
    Seed,
}

/// Choices that a neighbouring one has overruled, and that come back when it is changed back.
#[derive(Default)]
pub struct SetAside {
    answers: Answers,
    per_page: Option<PerPage>,
}

impl Studio {
    pub fn fault(self, field: Field) -> Option<String> {
        self.form.read().faults().into_iter().find_map(|fault| match (field, fault) {
            (Field::Count, FormFault::Count) => Some(t(Text::FaultCount { most: &MOST_PUZZLES })),
            (Field::Mix, FormFault::Mix) => Some(t(Text::FaultMix { most: &MOST_PUZZLES })),
            (Field::Clues, FormFault::Clues(error)) => Some(error.to_string()),
            (Field::Seed, FormFault::Seed) => Some(t(Text::FaultSeed)),
            _ => None,
        })
    }

    pub fn kind(self) -> Binding<Kind> {
        let choose = move |kind| {
            self.generation_problem.set(None);
            self.form.edit(|form| form.kind = kind);
        };
        Binding::new(move || self.form.read().kind, choose)
    }

    /// How many puzzles of the level at this place among the generated ones.
    pub fn mix(self, place: usize) -> Binding<String> {
        Binding::new(
            move || self.form.read().mix[place].clone(),
            move |count| self.form.edit(|form| form.mix[place] = count),
        )
    }

    /// Whether a tap on a kind or a size adds it to the others.
    pub fn mixes_kinds(self) -> Binding<bool> {
        let choose = move |is_mixed: bool| {
            self.wants_mixed_kinds.set(is_mixed);
            if !is_mixed {
                self.form.edit(|form| form.kinds = form.kinds.first().into());
            }
        };
        Binding::new(move || self.wants_mixed_kinds.get() || self.form.read().kinds.is_mixed(), choose)
    }

    /// Whether any puzzle that is asked for, or in the batch, is small enough for shapes.
    pub fn can_use_shapes(self) -> bool {
        let batch = self.batch.read();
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
            move || self.form.read().options.symbols == Symbols::Shapes,
            move |is_on| {
                self.form.edit(|form| form.options.symbols = if is_on { Symbols::Shapes } else { Symbols::Digits })
            },
        )
    }

    pub fn choose_clues(self, clues: usize) {
        self.form.edit(|form| form.clues = clues.to_string());
    }

    pub fn include_solutions(self) -> Binding<bool> {
        let choose = move |is_included| {
            self.form.edit(|form| {
                if is_included {
                    form.options.answers = self.set_aside.read_value().answers;
                } else if form.options.answers != Answers::None {
                    self.set_aside.write_value().answers = std::mem::replace(&mut form.options.answers, Answers::None);
                }
            });
        };
        Binding::new(move || self.form.read().options.answers != Answers::None, choose)
    }

    /// Four or six to a page are small whatever the type, so large print sets them aside.
    pub fn large_print(self) -> Binding<bool> {
        let choose = move |is_large| {
            self.form.edit(|form| {
                let (options, mut set_aside) = (&mut form.options, self.set_aside.write_value());
                options.large_print = is_large;
                if is_large && matches!(options.per_page, PerPage::Four | PerPage::Six) {
                    set_aside.per_page = Some(std::mem::replace(&mut options.per_page, PerPage::One));
                } else if let (Some(before), PerPage::One) = (set_aside.per_page.take(), options.per_page) {
                    options.per_page = before;
                }
            });
        };
        Binding::new(move || self.form.read().options.large_print, choose)
    }

    /// Keeps the text box and the stored form in step, whichever of them changes.
    pub(super) fn share_own_text(self) {
        let stored = Memo::new(move |_| self.form.read().own_text.clone());
        let store = move |text: &String| self.form.edit(|form| form.own_text.clone_from(text));
        let show = move |text: &String| {
            if *text != self.intake.shown_text() {
                self.intake.type_text(text);
            }
        };
        Effect::watch(move || self.intake.shown_text(), move |text, _, _| store(text), false);
        Effect::watch(move || stored.get(), move |text, _, _| untrack(|| show(text)), false);
    }
}
