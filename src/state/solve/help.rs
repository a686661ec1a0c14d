//! Help that gives away only what was asked for: a check, the next step, or the answer.

use super::Solver;
use crate::state::binding::Binding;
use crate::state::board_view::{BoardView, Flag};
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_engine::{Cell, CellSet, Grid, Layout, NotAPuzzle, Puzzle, Worksheet};
use ninefold_text::Text;
use ninefold_worker::{Explained, StepView};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    #[default]
    Sheet,
    /// The cells that a check found. Mistakes made since are not shown, or trying digits would give the answer.
    Check(Vec<Cell>),
    Steps,
    Answer,
    SecondAnswer,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mistakes {
    pub entries: CellSet,
    /// Cells whose notes lack their true digit.
    pub notes: CellSet,
}

impl Mistakes {
    fn of(sheet: &Worksheet, puzzle: &Puzzle, among: CellSet) -> Self {
        Self {
            entries: puzzle.wrong_entries(sheet.digits()) & among,
            notes: puzzle.lost_notes(sheet.digits(), |cell| sheet.notes(cell), |_| false) & among,
        }
    }

    pub fn cells(self) -> CellSet {
        self.entries | self.notes
    }
}

impl Solver {
    /// A check stays for as long as one of its mistakes does.
    pub(super) fn put_help_away_on_edit(self) {
        let on_edit = move |sheet: &Worksheet, before: Option<&Worksheet>, _| {
            let is_same_puzzle = before.is_some_and(|before| before.setup() == sheet.setup());
            if !is_same_puzzle || untrack(|| self.mistakes()).is_none_or(|mistakes| mistakes.cells().is_empty()) {
                self.progress.write().showing = Showing::Sheet;
            }
            self.show_step(0);
        };
        Effect::watch(move || self.editor.sheet(), on_edit, false);
    }

    /// The answer to the grid before must not be taken for that of a text or a picture that could not be read.
    pub(super) fn put_help_away_on_failure(self) {
        let failure = Memo::new(move |_| {
            let is_unread = !self.intake.is_reading()
                && self.intake.with_reading(|reading| reading.error_count > 0 && reading.grids.count() == 0);
            let problem = self.intake.refusal().or(self.editor.photo.problem());
            (is_unread || problem.is_some()).then(|| (self.intake.revision(), problem))
        });
        let on_change = move |has_failed: &bool, _: Option<&bool>, _| {
            self.before_failure.set(has_failed.then(|| untrack(|| self.editor.sheet())));
            if *has_failed {
                self.progress.write().showing = Showing::Sheet;
            }
        };
        Effect::watch(move || failure.read().is_some(), on_change, false);
    }

    /// Whether the board is as it was when something that should have replaced it could not be read.
    pub fn is_from_before(self) -> bool {
        self.before_failure.get() == Some(self.editor.sheet()) && !self.editor.contents.is_blank()
    }

    pub fn showing(self) -> Showing {
        self.progress.read().showing.clone()
    }

    pub fn show(self, showing: Showing) {
        // On a phone the notice would cover the help.
        self.notices.clear_toast();
        self.editor.tools.close();
        self.progress.write().showing = showing;
    }

    pub fn takes_typing(self) -> bool {
        matches!(self.showing(), Showing::Sheet | Showing::Check(_))
    }

    fn mistakes_among(self, cells: CellSet) -> Option<Mistakes> {
        Some(Mistakes::of(&self.editor.sheet(), &self.editor.examining.puzzle()?, cells))
    }

    /// What is left of the mistakes that the check found.
    pub fn mistakes(self) -> Option<Mistakes> {
        let Showing::Check(found) = self.showing() else { return None };
        self.mistakes_among(found.into_iter().collect())
    }

    pub fn check(self) {
        let found = self.mistakes_among(CellSet::ALL).unwrap_or_default().cells();
        // The entry may have been misread, so its part of the picture is shown with the blame.
        if let Some(cell) = found.first().filter(|_| self.editor.contents.review().is_some()) {
            self.editor.contents.move_to(cell);
        }
        self.show(Showing::Check(found.iter().collect()));
    }

    pub fn erase_mistakes(self) {
        let cells = self.mistakes().unwrap_or_default().cells();
        self.notices.offer_undo(Text::MistakesErased, self.editor.contents.way_back());
        self.editor.contents.edit(|sheet| cells.iter().for_each(|cell| sheet.enter(cell, None)));
    }

    /// No step can follow from a wrong entry, so those are shown first.
    pub fn next_step(self) {
        if self.mistakes_among(CellSet::ALL).is_some_and(|mistakes| !mistakes.entries.is_empty()) {
            self.check();
        } else {
            self.show(Showing::Steps);
        }
    }

    pub fn explained(self) -> Option<Arc<Explained>> {
        self.steps.so_far()
    }

    pub fn step_number(self) -> usize {
        self.progress.read().step.min(self.explained().map_or(0, |explained| explained.steps.len()))
    }

    pub fn step(self) -> Option<StepView> {
        self.explained()?.steps.get(self.step_number()).cloned()
    }

    pub fn show_step(self, number: usize) {
        self.progress.write().step = number;
        self.scene.set(0);
    }

    pub fn scene(self) -> Binding<usize> {
        Binding::new(move || self.scene.get(), move |scene| self.scene.set(scene))
    }

    /// The step as its open scene shows it.
    pub fn shown_step(self) -> Option<StepView> {
        Some(self.step()?.in_scene(self.scene.get()))
    }

    /// Makes the steps up to the one shown a part of the sheet.
    pub fn write_steps_in(self) {
        let Some(explained) = self.explained() else { return };
        let steps = explained.steps.iter().take(self.step_number() + 1);
        self.notices.offer_undo(Text::StepsWrittenIn { count: steps.len() }, self.editor.contents.way_back());
        self.editor.contents.edit(|sheet| steps.for_each(|step| write_in(step, sheet)));
    }

    /// The solution being shown.
    fn answer(self) -> Option<Grid> {
        match (&*self.editor.examining.diagnosis()?, self.showing()) {
            (Ok(puzzle), Showing::Answer) => Some(*puzzle.solution()),
            (Err(_), Showing::Answer) => Some(self.two_solutions()?[0]),
            (Err(_), Showing::SecondAnswer) => Some(self.two_solutions()?[1]),
            _ => None,
        }
    }

    fn two_solutions(self) -> Option<[Grid; 2]> {
        match &self.editor.examining.diagnosis()?.as_ref().as_ref().err()?.error {
            NotAPuzzle::SeveralSolutions(solutions) => Some(**solutions),
            _ => None,
        }
    }

    /// Where two solutions differ, if there are two.
    pub fn ambiguous_cells(self) -> CellSet {
        self.two_solutions().map_or(CellSet::EMPTY, |[first, second]| first.differences(&second))
    }

    pub fn second_solution(self) -> Binding<bool> {
        let show = move |is_second| self.show(if is_second { Showing::SecondAnswer } else { Showing::Answer });
        Binding::new(move || self.showing() == Showing::SecondAnswer, show)
    }

    pub fn copy_solution(self) {
        if let Some(solution) = self.answer() {
            let digits_alone = Layout::new(self.editor.layout().size());
            let text = Writer::new(Format::Grid).entry_in(&digits_alone, &solution, None, None);
            self.notices.copy(text.unwrap_or_default(), Text::CopiedSolution);
        }
    }

    pub fn view(self) -> BoardView {
        let givens = self.editor.sheet().setup();
        if let Some(step) = self.shown_step() {
            return BoardView::of_step(&step, &givens);
        }
        if let Some(explained) = self.explained() {
            return BoardView { is_labelled: true, ..BoardView::new(explained.end.grid(), &givens) };
        }
        if let Some(answer) = self.answer() {
            let mut view = BoardView::new(&answer, &givens);
            view.flag(self.ambiguous_cells(), Flag::Suspect);
            return view;
        }
        let (mut view, mistakes) = (self.editor.view(), self.mistakes().unwrap_or_default());
        self.setter.draw(&mut view);
        if !mistakes.cells().is_empty() {
            // A check's marks must not be taken for the picture's doubts.
            view.change_all(|_, shown| shown.flags -= Flag::Suspect | Flag::Repaired);
        }
        view.flag(mistakes.entries, Flag::Wrong);
        view.flag(mistakes.notes, Flag::Suspect);
        view
    }
}

/// A removal from a cell with no notes writes the candidates that are left, as in Play.
fn write_in(step: &StepView, sheet: &mut Worksheet) {
    for removed in &step.eliminations {
        let (cell, own) = (removed.cell, sheet.notes(removed.cell));
        sheet.note(cell, if own.is_empty() { step.candidates[cell] } else { own } - removed.digit);
    }
    if let Some(placed) = step.placement {
        sheet.enter(placed.cell, Some(placed.digit));
        for peer in sheet.layout().peers(placed.cell) - sheet.digits().filled() {
            sheet.note(peer, sheet.notes(peer) - placed.digit);
        }
    }
}
