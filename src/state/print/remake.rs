//! The code in a sheet's footer, and making its batch again.

use super::PrintState;
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_store::{CodeError, Form, PageForm, Remake};
use ninefold_text::{PrintText, t};

impl PrintState {
    /// `None` for the user's own puzzles, and for blank grids.
    pub fn code(self) -> Option<String> {
        self.shown.read().code(&self.form.read().pages).filter(|_| !self.is_blank())
    }

    pub fn typed_code(self) -> Binding<String> {
        let type_in = move |code| {
            self.code_error.set(None);
            self.typed_code.set(code);
        };
        Binding::new(move || self.typed_code.get(), type_in)
    }

    pub fn code_fault(self) -> Option<String> {
        Some(t(match self.code_error.get()? {
            CodeError::Mistyped => PrintText::CodeMistyped,
            CodeError::Newer => PrintText::CodeNewer,
        }))
    }

    pub fn remake(self) {
        let Remake { form: own, seed, replaced } = match self.typed_code.read_untracked().parse() {
            Ok(remake) => remake,
            Err(error) => return self.code_error.set(Some(error)),
        };
        // What depends on the printer and the readers stays.
        let fill = move |form: &mut Form| {
            let Form { own_text, pages: PageForm { paper, book_paper, custom_size, language, .. }, .. } = form.clone();
            let pages = PageForm { paper, book_paper, custom_size, language, ..own.pages.clone() };
            *form = Form { own_text, pages, ..own.clone() };
        };
        self.generate_with(fill, Some(seed), replaced);
    }
}
