//! The text and the board, each following the other. The board is what counts: text that holds no puzzle leaves it be.

use super::{SHEET, Solver};
use crate::platform::worker::Worker;
use crate::state::{
    draft::Draft,
    editor::{Origin, is_blank},
    failure::Failure,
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

impl Solver {
    pub(super) fn keep_text_in_step(self) {
        if let (true, Ok(grid)) = (SHEET.read().is_empty(), EARLIER_GRID.read().parse()) {
            self.editor.load(Worksheet::new(grid), None);
        }
        let (stored, stored_board) = (self.intake.revision(), self.editor.sheet());
        Effect::new(move |arrivals_before: Option<u32>| {
            let (revision, arrivals_before) = (self.intake.revision(), arrivals_before.unwrap_or(0));
            if self.intake.is_reading() || self.intake.count() == 0 {
                return arrivals_before;
            }
            untrack(|| {
                let is_new = self.text_taken.write_value().replace(revision) != Some(revision);
                // The stored board stands, unless another tab has since stored the text of another puzzle.
                let is_untouched = self.editor.sheet() == stored_board;
                if is_new && (revision != stored || (is_untouched && (self.editor.is_empty() || self.is_text_behind())))
                {
                    self.take_text(self.intake.arrivals() != arrivals_before);
                } else if self.chosen().is_none() {
                    self.find_board_in_text();
                } else if is_new {
                    // The board may have been changed while the text was being read.
                    self.record(self.editor.sheet());
                }
                self.intake.arrivals()
            })
        });
        Effect::watch(move || self.editor.sheet(), move |&sheet, _, _| untrack(|| self.record(sheet)), false);
    }

    pub fn is_collection(self) -> bool {
        self.intake.count() > 1
    }

    /// Which of the text's puzzles is on the board.
    pub fn chosen(self) -> Option<usize> {
        let Origin { index, givens } = self.editor.origin()?;
        (self.intake.grid(index)?.0 == givens).then_some(index)
    }

    /// One of the text's puzzles, with all that has been done to it here.
    pub fn sheet(self, index: usize) -> Option<Worksheet> {
        let read = self.intake.sheet(index)?;
        let progress = self.progress.read();
        let edited =
            progress.edited.iter().find(|(givens, _)| *givens == read.setup()).filter(|_| self.is_collection());
        Some(edited.map_or(read, |&(_, sheet)| sheet))
    }

    pub fn choose(self, index: usize) {
        if let Some(((givens, _), sheet)) = self.intake.grid(index).zip(self.sheet(index)) {
            self.replace_board(sheet, Some(Origin { index, givens }));
        }
    }

    /// Puts a puzzle from elsewhere on the board. A collection stays, and is turned to if it has the puzzle.
    pub fn examine(self, sheet: Worksheet) {
        self.text_taken.set_value(Some(self.intake.revision()));
        match self.index_of(&sheet.setup()) {
            Some(index) => self.choose(index),
            None => self.replace_board(sheet, None),
        }
    }

    fn index_of(self, givens: &Setup) -> Option<usize> {
        (0..self.intake.count()).find(|&index| self.sheet(index).is_some_and(|sheet| sheet.setup() == *givens))
    }

    /// For a board that was filled before the text had been read.
    fn find_board_in_text(self) {
        let sheet = self.editor.sheet();
        match self.index_of(&sheet.setup()).and_then(|index| Some((index, self.intake.grid(index)?.0))) {
            Some((index, givens)) => self.editor.set_origin(Origin { index, givens }),
            None => self.record(sheet),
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
        if !self.editor.is_empty() || !edited.is_empty() {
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
        let Some(sheet) = self.intake.sheet(0) else { return };
        let (givens, shown) = (sheet.setup(), self.editor.sheet().setup());
        if self.is_collection() {
            if came_whole || self.chosen().is_none() {
                self.choose(0);
            }
        } else if !sheet.is_begun()
            && givens.layout() == shown.layout()
            && givens.clues().differences(shown.clues()).len() <= CORRECTION
        {
            self.editor.set_givens(givens.clues());
            self.editor.set_origin(Origin { index: 0, givens });
        } else {
            self.choose(0);
        }
    }

    fn replace_board(self, sheet: Worksheet, origin: Option<Origin>) {
        let is_kept_in_list = self.is_collection() && self.chosen().is_some();
        if !is_kept_in_list && !self.editor.is_empty() && self.editor.sheet() != sheet {
            self.notices.add_to_undo(Text::GridReplaced, self.way_back());
        }
        self.editor.load(sheet, origin);
    }

    fn way_back(self) -> impl Fn() + Send + Sync + use<> {
        let restore_board = self.editor.way_back();
        move || {
            // Any text that is brought back with the board must not replace it in turn.
            self.text_taken.set_value(Some(self.intake.revision()));
            restore_board();
        }
    }

    /// Whether the text is blank or just one puzzle, and has other givens than the board.
    fn is_text_behind(self) -> bool {
        let shown = self.editor.sheet().setup();
        self.intake.with_reading(|reading| match (reading.grids.get(0), reading.grids.count(), reading.error_count) {
            _ if self.intake.is_blank() => !is_blank(&shown),
            (Some((only, _)), 1, 0) => !self.intake.is_reading() && only != shown,
            _ => false,
        })
    }

    /// Text that holds more than this puzzle, or that could not be read, is left as it is.
    fn record(self, sheet: Worksheet) {
        if let Some(read) = self.chosen().filter(|_| self.is_collection()).and_then(|index| self.intake.sheet(index)) {
            let edited = &mut self.progress.write().edited;
            edited.retain(|(givens, _)| *givens != read.setup());
            edited.extend((sheet != read).then_some((read.setup(), sheet)));
        } else if self.is_text_behind() {
            self.intake.type_grid(sheet.setup());
            self.text_taken.set_value(Some(self.intake.revision()));
        }
    }
}
