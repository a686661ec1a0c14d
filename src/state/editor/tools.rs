//! The panel that gives the grid its size, its rules, its clues and its title.

use super::contents::Contents;
use super::drawing::{Drawing, lengthen};
use crate::platform::keyboard::Keystroke;
use crate::state::keys::{Command, moved};
use crate::state::{board_view::Press, notices::Notices};
use leptos::prelude::*;
use ninefold_engine::{About, Cell, Layout, Numbers, Place, Point, Rule, Size};
use ninefold_text::{Text, t};

pub struct Tools {
    /// With the layout that the sheet had after it. Any other change to that makes it start afresh.
    drawing: RwSignal<Option<(Drawing, Layout)>>,
    /// The cells that the finger has been through since it came down.
    stroke: RwSignal<Vec<Cell>>,
    last_rule: StoredValue<Option<Rule>>,
    is_choosing: RwSignal<bool>,
    /// Whether the user has been told that closing would drop the clue.
    is_warned: RwSignal<bool>,
    contents: &'static Contents,
    notices: Notices,
}

impl Tools {
    pub(super) fn new(notices: Notices, contents: &'static Contents) -> Self {
        Self {
            drawing: RwSignal::default(),
            stroke: RwSignal::default(),
            last_rule: StoredValue::default(),
            is_choosing: RwSignal::default(),
            is_warned: RwSignal::default(),
            contents,
            notices,
        }
    }

    /// `None` while the keys write digits.
    pub fn drawing(&self) -> Option<Drawing> {
        let ((drawing, known), layout) = (self.drawing.get()?, self.contents.layout());
        Some(if known == layout { drawing } else { Drawing::new(drawing.rule, layout) })
    }

    /// The drawing as it will be if the finger is lifted now.
    pub(super) fn preview(&self) -> Option<Drawing> {
        let (mut drawing, stroke) = (self.drawing()?, self.stroke.read());
        if stroke.len() > 1 && drawing.may_be_left() {
            drawing.take(&stroke, None, &self.contents.layout());
        }
        Some(drawing)
    }

    pub fn fault(&self) -> Option<String> {
        let all: Vec<_> = self
            .drawing()?
            .fault()
            .into_iter()
            .chain(self.is_warned.get().then(|| t(Text::ClueIsUnfinished)))
            .collect();
        (!all.is_empty()).then(|| all.join(" "))
    }

    fn show(&self, drawing: Drawing) {
        self.is_warned.set(false);
        self.drawing.set(Some((drawing, self.contents.layout())));
    }

    fn redraw(&self, change: impl FnOnce(&mut Drawing, &Layout)) {
        let (Some(mut drawing), before) = (self.drawing(), self.contents.layout()) else { return };
        change(&mut drawing, &before);
        if let Some(layout) =
            drawing.layout().or_else(|| drawing.without_wrong_number()).filter(|layout| *layout != before)
        {
            self.set_layout(layout);
        }
        self.show(drawing);
    }

    /// A change that would leave a wrong number behind is not made.
    fn go_on(&self, change: impl FnOnce(&mut Drawing, &Layout)) {
        self.redraw(|drawing, layout| {
            if drawing.may_be_left() {
                change(drawing, layout);
            }
        });
    }

    /// Starts with the last tool, or one that the sheet has clues of, or else with the choice of one.
    pub fn open(&self) {
        let used = self.contents.layout().rules().iter().find(|rule| rule.place() != Place::Grid);
        let rule = self.last_rule.get_value().or(used);
        self.show(Drawing::new(rule.unwrap_or(Rule::CAGES), self.contents.layout()));
        self.is_choosing.set(rule.is_none());
    }

    /// Opens with the cage that a cell is in, to change it.
    pub fn open_cage(&self, cell: Cell) {
        self.choose(Rule::CAGES);
        self.go_on(|drawing, layout| drawing.take(&[cell], None, layout));
    }

    /// A rule of the whole grid is only offered, as turning it on would change the puzzle that is on the board.
    pub fn open_for(&self, rule: Rule) {
        self.open();
        if rule.place() == Place::Grid { self.set_choosing(true) } else { self.choose(rule) }
    }

    pub fn is_choosing(&self) -> bool {
        self.is_choosing.get()
    }

    pub fn set_choosing(&self, is_choosing: bool) {
        self.is_choosing.set(is_choosing);
    }

    /// Takes up a rule's tool, or turns a rule of the whole grid on or off.
    pub fn choose(&self, rule: Rule) {
        let layout = self.contents.layout();
        if rule.place() == Place::Grid {
            return self.set_layout(layout.clone().switched(rule, !layout.has(rule)));
        }
        self.last_rule.set_value(Some(rule));
        self.is_choosing.set(false);
        self.show(Drawing::new(rule, layout));
    }

    /// Cells that were chosen are meant to be kept, so the first press only says that they would not be.
    pub fn finish(&self) {
        if self.drawing().is_some_and(|drawing| drawing.is_unfinished()) && !self.is_warned.get() {
            self.go_on(|_, _| {});
            return self.is_warned.set(true);
        }
        self.close();
        self.contents.move_to(Cell::FIRST);
    }

    /// Closes, and forgets the last tool, which was for another puzzle.
    pub(super) fn put_away(&self) {
        self.close();
        self.last_rule.set_value(None);
    }

    pub fn close(&self) {
        self.drawing.set(None);
        self.is_choosing.set(false);
    }

    /// A setter's solution does not outlast a change to the clues.
    fn set_layout(&self, layout: Layout) {
        let about = About { solution: None, ..layout.about().cloned().unwrap_or_default() };
        self.notices.withdraw_undo();
        self.contents.change(|| {
            self.contents
                .edit(|sheet| layout.with_about(about).into_iter().for_each(|layout| sheet.set_layout(layout)));
            self.contents.dismiss_unknown_marks();
        });
    }

    pub fn set_size(&self, size: Size) {
        if size != self.contents.layout().size() {
            // A toast would lie over the cells that are drawn on next, and the panel has its own Undo.
            self.notices.withdraw_undo();
            self.notices.say(t(Text::SizeChanged { size: &size }));
            self.contents.resize(size);
        }
    }

    /// Gives the puzzle its title, author and prose, or says why they are too long. Letters that go on from the last
    /// change are undone with it.
    pub fn set_about(&self, about: About, goes_on: bool) -> Result<(), String> {
        let layout = self.contents.layout().with_about(about).map_err(|error| error.to_string())?;
        if goes_on {
            self.contents.amend(layout)
        } else {
            self.contents.edit(|sheet| sheet.set_layout(layout))
        }
        Ok(())
    }

    pub fn press(&self, cell: Cell, press: Press) {
        self.contents.move_to(cell);
        match press {
            Press::Tap | Press::Toggle => self.stroke.set(vec![cell]),
            Press::Drag => lengthen(&mut self.stroke.write(), cell, self.contents.layout().size()),
            Press::Focus => {}
        }
    }

    /// Without a point, the browser has taken the gesture for its own.
    pub fn lift(&self, point: Option<Point>) {
        let stroke = std::mem::take(&mut *self.stroke.write());
        if point.is_some() {
            self.go_on(|drawing, layout| drawing.take(&stroke, point, layout));
        }
    }

    pub fn type_number(&self, number: usize) {
        self.redraw(|drawing, _| drawing.type_number(number));
    }

    pub fn delete_digit(&self) {
        self.redraw(|drawing, _| drawing.delete_digit());
    }

    pub fn start_next(&self) {
        self.go_on(Drawing::start_afresh);
    }

    pub fn remove(&self) {
        self.redraw(|drawing, _| drawing.remove());
    }

    /// Tells whether the key was one of the panel's.
    pub(super) fn take_key(&self, stroke: &Keystroke) -> bool {
        let cursor = self.contents.cursor();
        let letters = match self.drawing().map(|drawing| drawing.rule.numbers()) {
            Some(Numbers::Letters(letters)) if !stroke.control => letters,
            _ => &[],
        };
        let letter = letters.iter().find(|(_, letter)| letter.eq_ignore_ascii_case(&stroke.key));
        match (Command::of(stroke), letter) {
            (_, Some(&(number, _))) => self.type_number(number),
            _ if matches!(&*stroke.key, "Enter" | "Escape") => self.start_next(),
            (Some(Command::Digit(digit, _)), _) => self.type_number(digit.get().into()),
            (Some(Command::Erase), _) if stroke.key == "Backspace" => self.delete_digit(),
            (Some(Command::Erase), _) if stroke.key == "Delete" => self.remove(),
            (Some(Command::Erase), _) => self.type_number(0),
            (Some(Command::NextMode), _) => self.go_on(|drawing, layout| drawing.take(&[cursor], None, layout)),
            (Some(Command::Move { rows, columns, extend }), _) => {
                let next = moved(cursor, rows, columns, self.contents.layout().size());
                if extend && next.touches(cursor) {
                    self.go_on(|drawing, layout| drawing.take(&[cursor, next], None, layout));
                }
                self.contents.move_to(next);
            }
            _ => return false,
        }
        true
    }
}
