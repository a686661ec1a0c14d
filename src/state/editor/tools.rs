//! The panel that gives the grid its size and its clues. Cells are chosen first, and then made a clue.

use super::contents::Contents;
use super::drawing::{Drawing, tools};
use crate::platform::keyboard::Keystroke;
use crate::state::keys::{Command, moved};
use crate::state::{board_view::Press, notices::Notices};
use leptos::prelude::*;
use ninefold_engine::{Cell, Digit, Layout, Rule, Size};
use ninefold_text::{Text, t};

pub struct Tools {
    /// With the number of returns of the board that it was begun on.
    drawing: RwSignal<Option<(Drawing, u32)>>,
    contents: &'static Contents,
    notices: Notices,
}

impl Tools {
    pub(super) fn new(notices: Notices, contents: &'static Contents) -> Self {
        Self { drawing: RwSignal::default(), contents, notices }
    }

    /// `None` while the keys write digits.
    pub fn drawing(&self) -> Option<Drawing> {
        let (drawing, returns) = self.drawing.get()?;
        Some(if returns == self.contents.returns() { drawing } else { Drawing::new(drawing.rule) })
    }

    fn show(&self, drawing: Drawing) {
        self.drawing.set(Some((drawing, self.contents.returns())));
    }

    fn redraw<T>(&self, change: impl FnOnce(&mut Drawing) -> T) -> Option<T> {
        let mut drawing = self.drawing()?;
        drawing.fault = None;
        let outcome = change(&mut drawing);
        self.show(drawing);
        Some(outcome)
    }

    /// Starts with the first tool that the sheet has clues of.
    pub fn open(&self) {
        let (tools, layout) = (tools(), self.contents.layout());
        self.choose(tools.iter().copied().find(|&rule| layout.has(rule)).unwrap_or(tools[0]));
    }

    pub fn choose(&self, rule: Rule) {
        self.show(self.drawing().map_or_else(|| Drawing::new(rule), |drawing| drawing.with_rule(rule)));
    }

    /// Cells that were chosen are meant to be kept.
    pub fn finish_and_close(&self) {
        self.finish();
        let Some(drawing) = self.drawing() else { return };
        if drawing.takes_number() && !drawing.cell_set().is_empty() && !drawing.is_ready() {
            self.redraw(|drawing| drawing.fault = Some(t(Text::CageNeedsSum)));
        } else if drawing.fault.is_none() {
            self.close();
            self.contents.move_to(Cell::FIRST);
        }
    }

    pub fn close(&self) {
        self.drawing.set(None);
    }

    fn set_layout(&self, layout: Layout) {
        self.contents.edit(|sheet| sheet.set_layout(layout));
    }

    pub fn set_size(&self, size: Size) {
        if size != self.contents.layout().size() {
            // A toast would lie over the cells that are drawn on next, and the panel has its own Undo.
            self.notices.withdraw_undo();
            self.notices.say(t(Text::SizeChanged { size: &size }));
            self.contents.resize(size);
        }
    }

    /// Turns a rule of the whole grid on or off.
    pub fn toggle(&self, rule: Rule) {
        let layout = self.contents.layout();
        self.set_layout(layout.clone().switched(rule, !layout.has(rule)));
    }

    pub fn press(&self, cell: Cell, press: Press) {
        self.contents.move_to(cell);
        self.redraw(|drawing| drawing.press(cell, press, &self.contents.layout()));
    }

    pub fn type_digit(&self, digit: Option<Digit>) {
        self.redraw(|drawing| drawing.type_digit(digit));
    }

    /// Makes the chosen cells a clue.
    pub fn finish(&self) {
        if let Some(layout) = self.redraw(|drawing| drawing.finish(&self.contents.layout())).flatten() {
            self.notices.withdraw_undo();
            self.set_layout(layout);
        }
    }

    pub fn deselect(&self) {
        self.redraw(|drawing| *drawing = Drawing::new(drawing.rule));
    }

    pub fn remove(&self) {
        let Some(drawing) = self.drawing() else { return };
        if let Some(rest) = drawing.removed_from(&self.contents.layout()) {
            self.notices.offer_undo(drawing.words().removed, self.contents.way_back());
            self.set_layout(rest);
        }
        self.deselect();
    }

    /// Tells whether the key was one of the panel's.
    pub(super) fn take_key(&self, stroke: &Keystroke) -> bool {
        let cursor = self.contents.cursor();
        match Command::of(stroke) {
            _ if stroke.key == "Enter" => self.finish(),
            Some(Command::Digit(digit, _)) => self.type_digit(Some(digit)),
            Some(Command::Erase) if stroke.key == "Backspace" => _ = self.redraw(Drawing::erase_number),
            Some(Command::Erase) if stroke.key != "Delete" => self.type_digit(None),
            Some(Command::Erase) if self.drawing().is_some_and(|drawing| drawing.has_picked()) => self.remove(),
            Some(Command::Erase | Command::Escape) => self.deselect(),
            Some(Command::NextMode) => self.press(cursor, Press::Tap),
            Some(Command::Move { rows, columns, extend }) => {
                let next = moved(cursor, rows, columns, self.contents.layout().size());
                let path = if extend { &[cursor, next][..] } else { &[] };
                path.iter().for_each(|&cell| self.press(cell, Press::Drag));
                self.contents.move_to(next);
            }
            _ => return false,
        }
        true
    }
}
