//! The text box and the board. A text that the user gives puts its puzzle on the board, and one with no puzzle leaves
//! the board be. Nothing flows back: while a text of one puzzle is out of date, the box shows the board in its place.

use super::{SHEET, Solver};
use crate::platform::worker::Worker;
use crate::state::{
    draft::Draft,
    editor::{Editor, Origin, is_blank},
    failure::Failure,
    intake::Intake,
};
use leptos::prelude::*;
use ninefold_engine::{DEFAULT_GUESSES, Setup, Worksheet};
use ninefold_text::{Text, t};
use ninefold_worker::{FindUnsound, Grids};

const EXAMPLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// Where release c15cc6b kept a grid that was not the text's.
const EARLIER_GRID: Draft = Draft("solver-grid");
/// Text whose puzzle differs from the board's in no more cells is a correction, and spares the entries and notes.
const CORRECTION: usize = 2;

/// The last text that was dealt with.
#[derive(Clone)]
pub(super) struct TextTaken {
    revision: u32,
    /// The board as it was then.
    board: Worksheet,
}

/// The board's puzzle, while the text has only another one, or was cleared before the board last changed.
pub(super) fn board_as_text(typed: Intake, editor: Editor, taken: RwSignal<Option<TextTaken>>) -> Memo<Option<Setup>> {
    Memo::new(move |_| {
        let (taken, sheet) = (taken.get().filter(|taken| taken.revision == typed.revision())?, editor.sheet());
        let is_shown = if typed.is_blank() {
            taken.board != sheet && !is_blank(&sheet.setup())
        } else {
            has_another(typed, &sheet)
        };
        is_shown.then(|| sheet.setup())
    })
}

/// Whether a text is just one puzzle, with other givens or rules than the sheet.
fn has_another(text: Intake, sheet: &Worksheet) -> bool {
    let is_alone = text.with_reading(|reading| (reading.grids.count(), reading.error_count) == (1, 0));
    is_alone && !text.is_reading() && text.grid(0).is_some_and(|(only, _)| only != sheet.setup())
}

impl Solver {
    /// `typed` is the intake without the board in its place.
    pub(super) fn follow_text(self, typed: Intake) {
        if let (true, Ok(grid)) = (SHEET.read().is_empty(), EARLIER_GRID.read().parse()) {
            self.editor.load(Worksheet::new(grid), None);
        }
        let (stored, stored_board) = (typed.revision(), self.editor.sheet());
        Effect::new(move |arrivals_before: Option<u32>| {
            let (revision, arrivals_before) = (typed.revision(), arrivals_before.unwrap_or(0));
            if typed.is_reading() {
                return arrivals_before;
            }
            untrack(|| {
                let (is_new, sheet) =
                    (self.text_taken.get().is_none_or(|taken| taken.revision != revision), self.editor.sheet());
                // The stored board stands, unless another tab has since stored the text of another puzzle.
                let is_newer =
                    || sheet == stored_board && (self.editor.contents.is_empty() || has_another(typed, &sheet));
                if is_new && (revision != stored || is_newer()) {
                    self.take_text(typed.arrivals() != arrivals_before);
                } else if self.is_collection() {
                    self.find_board_in_list();
                }
                // A blank text that was stored beside a board was not cleared by the user just now.
                self.leave_board(if revision == stored { Worksheet::default() } else { self.editor.sheet() });
                typed.arrivals()
            })
        });
        Effect::watch(move || self.editor.sheet(), move |sheet, _, _| untrack(|| self.keep_edits(sheet)), false);
    }

    /// Keeps the text as it is now from replacing the board.
    fn leave_board(self, board: Worksheet) {
        self.text_taken.set(Some(TextTaken { revision: self.intake.revision(), board }));
    }

    pub fn is_collection(self) -> bool {
        self.intake.count() > 1
    }

    /// Which of the text's puzzles is on the board.
    pub fn chosen(self) -> Option<usize> {
        let Origin { index, givens } = self.editor.contents.origin()?;
        (self.intake.grid(index)?.0 == givens).then_some(index)
    }

    /// One of the text's puzzles, with all that has been done to it here.
    pub fn sheet(self, index: usize) -> Option<Worksheet> {
        let read = self.intake.sheet(index)?;
        let progress = self.progress.read();
        let edited =
            progress.edited.iter().find(|(givens, _)| *givens == read.setup()).filter(|_| self.is_collection());
        Some(edited.map_or(read, |(_, sheet)| sheet.clone()))
    }

    pub fn choose(self, index: usize) {
        if let Some(((givens, _), sheet)) = self.intake.grid(index).zip(self.sheet(index)) {
            self.replace_board(sheet, Some(Origin { index, givens }));
        }
    }

    /// Puts a puzzle from elsewhere on the board. A collection stays, and is turned to if it has the puzzle.
    pub fn examine(self, sheet: Worksheet) {
        self.leave_board(self.editor.sheet());
        match self.index_of(&sheet.setup()) {
            Some(index) => self.choose(index),
            None => self.replace_board(sheet, None),
        }
    }

    fn index_of(self, givens: &Setup) -> Option<usize> {
        (0..self.intake.count()).find(|&index| self.sheet(index).is_some_and(|sheet| sheet.setup() == *givens))
    }

    /// For a board that was filled, or changed, before the list had been read.
    fn find_board_in_list(self) {
        let sheet = self.editor.sheet();
        if self.chosen().is_some() {
            self.keep_edits(&sheet);
        } else if let Some((index, (givens, _))) =
            self.index_of(&sheet.setup()).and_then(|index| Some((index, self.intake.grid(index)?)))
        {
            self.editor.contents.set_origin(Origin { index, givens });
        }
    }

    /// Proves the first so many puzzles, hands the sound ones to `print`, and names the others by their lines here.
    pub fn send_to_print(self, most: usize, print: impl FnOnce(&[Setup]) + 'static) {
        let all: Vec<_> = (0..most).map_while(|index| Some(self.sheet(index)?.setup())).collect();
        let mut grids = Grids::default();
        all.iter().for_each(|setup| grids.push(setup, 0));
        self.sending.start(async move {
            let answer = Worker::LINK.run_alone(FindUnsound(grids, DEFAULT_GUESSES)).await.map_err(Failure::from);
            let Some(unsound) = self.notices.settle(answer) else { return };
            let left_out: Vec<_> = unsound.into_iter().map(|(index, _)| index).collect();
            let sound = all.into_iter().enumerate().filter(|(index, _)| !left_out.contains(index));
            let sound: Vec<_> = sound.map(|(_, setup)| setup).collect();
            untrack(|| {
                let (named, more) = self.intake.name_puzzles(&left_out);
                let count = self.intake.with_reading(|reading| reading.error_count);
                let mut warnings = Vec::new();
                warnings.extend((!left_out.is_empty()).then(|| t(Text::NotSentToPrint { named: &named, more })));
                warnings.extend((count > 0).then(|| t(Text::UnreadNotSent { count })));
                if !warnings.is_empty() {
                    self.notices.warn(warnings.join(" "));
                }
                if !sound.is_empty() {
                    print(&sound);
                }
            });
        });
    }

    pub fn is_sending(self) -> bool {
        self.sending.is_running()
    }

    pub fn stop_sending(self) {
        self.sending.cancel();
    }

    pub fn use_example(self) {
        self.intake.replace_grids(&[EXAMPLE.parse().unwrap_or_default()]);
    }

    pub fn clear(self) {
        self.intake.replace_text("");
        let edited = std::mem::take(&mut self.progress.write().edited);
        if !self.editor.contents.is_empty() || !edited.is_empty() {
            let restore_board = self.way_back();
            self.notices.add_to_undo(Text::GridCleared, move || {
                self.progress.write().edited = edited.clone();
                restore_board();
            });
        }
        self.editor.load(Worksheet::default(), None);
    }

    /// A list that is being edited keeps its chosen puzzle, and one that came whole starts at its first.
    fn take_text(self, came_whole: bool) {
        let (contents, shown) = (self.editor.contents, self.editor.sheet().setup());
        let Origin { index, givens: before } =
            match contents.origin().filter(|origin| origin.index < self.intake.count()) {
                _ if !self.is_collection() => Origin { index: 0, givens: shown.clone() },
                Some(origin) if !came_whole => origin,
                _ => return self.choose(0),
            };
        let Some(sheet) = self.intake.sheet(index) else { return };
        let corrected = sheet.givens().differences(before.givens());
        if self.is_collection() && sheet.setup() == before {
            return;
        }
        if sheet.is_begun() || sheet.layout() != before.layout() || corrected.len() > CORRECTION {
            return self.choose(index);
        }
        let mut givens = *shown.givens();
        corrected.iter().for_each(|cell| givens.set(cell, sheet.givens().get(cell)));
        contents.set_givens(&givens);
        contents.set_origin(Origin { index, givens: sheet.setup() });
    }

    fn replace_board(self, sheet: Worksheet, origin: Option<Origin>) {
        let is_kept_in_list = self.is_collection() && self.chosen().is_some();
        if !is_kept_in_list && !self.editor.contents.is_empty() && self.editor.sheet() != sheet {
            self.notices.add_to_undo(Text::GridReplaced, self.way_back());
        }
        self.editor.load(sheet, origin);
    }

    fn way_back(self) -> impl Fn() + Send + Sync + use<> {
        let restore_board = self.editor.contents.way_back();
        move || {
            // Any text that is brought back with the board must not replace it in turn.
            self.leave_board(Worksheet::default());
            restore_board();
        }
    }

    /// What is done to a puzzle of a list stays with it while others are on the board.
    fn keep_edits(self, sheet: &Worksheet) {
        if let Some(read) = self.chosen().filter(|_| self.is_collection()).and_then(|index| self.intake.sheet(index)) {
            let edited = &mut self.progress.write().edited;
            edited.retain(|(givens, _)| *givens != read.setup());
            edited.extend((*sheet != read).then(|| (read.setup(), sheet.clone())));
        }
    }
}
