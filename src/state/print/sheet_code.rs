//! Making a batch again from the code in a sheet's footer.

use super::generation::Generation;
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_store::{CodeError, Form, PageForm, Remake};
use ninefold_text::{PrintText, t};

#[derive(Clone, Copy)]
pub struct SheetCode {
    typed: RwSignal<String>,
    error: RwSignal<Option<CodeError>>,
    generation: &'static Generation,
}

impl SheetCode {
    pub(super) fn new(generation: &'static Generation) -> Self {
        Self { typed: RwSignal::default(), error: RwSignal::default(), generation }
    }

    pub fn typed(self) -> Binding<String> {
        let type_in = move |code| {
            self.error.set(None);
            self.typed.set(code);
        };
        Binding::new(move || self.typed.get(), type_in)
    }

    pub fn fault(self) -> Option<String> {
        Some(t(match self.error.get()? {
            CodeError::Mistyped => PrintText::CodeMistyped,
            CodeError::Newer => PrintText::CodeNewer,
        }))
    }

    pub fn remake(self) {
        let Remake { form: own, seed, replaced } = match self.typed.read_untracked().parse() {
            Ok(remake) => remake,
            Err(error) => return self.error.set(Some(error)),
        };
        // What depends on the printer and the readers stays.
        let fill = move |form: &mut Form| {
            let Form { own_text, pages: PageForm { paper, book_paper, custom_size, language, .. }, .. } = form.clone();
            let pages = PageForm { paper, book_paper, custom_size, language, ..own.pages.clone() };
            *form = Form { own_text, pages, ..own.clone() };
        };
        self.generation.generate_with(fill, Some(seed), replaced);
    }
}
