//! The player's pen, as signals.

use super::{Aids, Panels, Session};
use crate::state::State;
use crate::state::keys::Mode;
use crate::state::pen::{Input, Intent, Pen, Surface};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit};

#[derive(Clone, Copy)]
pub struct Selection {
    pen: RwSignal<Pen>,
    surface: Signal<Surface>,
    /// These change less often than the cursor, and each key of the pad follows them.
    mode: Memo<Mode>,
    armed: Memo<Option<Option<Digit>>>,
}

impl Selection {
    pub(super) fn new(
        State { settings, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
    ) -> Self {
        let pen = RwSignal::new(Pen::at(Cell::FIRST));
        let surface = Signal::derive(move || Surface {
            size: session.layout().size(),
            digits: session.board().digits(),
            has_expert_tools: aids.has_expert_tools(),
            is_digit_first: settings.read().digit_first && panels.tool().is_none(),
        });
        Self {
            pen,
            surface,
            mode: Memo::new(move |_| pen.get().on(&surface.get()).mode),
            armed: Memo::new(move |_| surface.get().is_digit_first.then(|| pen.get().armed)),
        }
    }

    pub(super) fn pen(self) -> Pen {
        self.pen.get().on(&self.surface.get())
    }

    pub(super) fn set_pen(self, pen: Pen) {
        self.pen.set(pen);
    }

    pub fn cursor(self) -> Cell {
        self.pen.get().cursor
    }

    pub(super) fn cells(self) -> CellSet {
        self.pen().selection
    }

    pub fn mode(self) -> Mode {
        self.mode.get()
    }

    /// In digit-first entry, whether a tap writes this digit.
    pub fn is_armed(self, digit: Digit) -> Option<bool> {
        Some(self.armed.get()? == Some(digit))
    }

    pub(super) fn armed_digit(self) -> Option<Digit> {
        self.armed.get()?
    }

    pub(super) fn select(self, cell: Cell) {
        self.pen.update(|pen| *pen = pen.moved_to(cell));
    }

    pub(super) fn take(self, input: Input) -> Option<Intent> {
        let (pen, intent) = self.pen.get_untracked().take(input, &self.surface.get_untracked());
        if pen != self.pen.get_untracked() {
            self.pen.set(pen);
        }
        intent
    }
}
