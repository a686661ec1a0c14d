//! The Solve page: a puzzle on the board, the text that it may have come from, and the help asked for.

mod help;
mod text;

pub use help::Showing;

use super::{draft::Draft, editor::Editor, intake::Intake, notices::Notices, query::Query};
use crate::platform::worker::Worker;
use leptos::prelude::*;
use ninefold_engine::{Grade, Setup, Worksheet};
use ninefold_game::versioned::Versioned;
use ninefold_worker::{Explain, Explained, GradePuzzle};
use serde::{Deserialize, Serialize};

const TEXT: Draft = Draft("solver-text");
const SHEET: Draft = Draft("solver-sheet");
const PICTURE: Draft = Draft("solver-picture");
const PLACE: Draft = Draft("solver-place");

/// All that is stored beside the text and the board.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    showing: Showing,
    /// From 0. One past the last is the end of the logic.
    step: usize,
    /// What has been made of puzzles in a collection, each with its givens as the text has them.
    edited: Vec<(Setup, Worksheet)>,
}

impl Versioned for Place {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub intake: Intake,
    pub editor: Editor,
    place: RwSignal<Place>,
    /// The revision of the text that the board has taken in, or was left alone by.
    text_taken: StoredValue<Option<u32>>,
    grade: Query<Grade>,
    explained: Query<Explained>,
    notices: Notices,
}

impl Solver {
    pub(super) fn new(notices: Notices) -> Self {
        let editor = Editor::new(notices, SHEET, PICTURE);
        let place = RwSignal::new(PLACE.load::<Place>().unwrap_or_default());
        PLACE.follow_value(place);
        let puzzle = Memo::new(move |_| editor.puzzle());
        let grade = Query::new(move || {
            Worker::EXPLAINER.stop();
            let puzzle = puzzle.get();
            async move {
                let Some(puzzle) = puzzle else { return Ok(None) };
                Ok(Some(Worker::EXPLAINER.run(GradePuzzle(puzzle)).await?))
            }
        });
        let wants_steps = Memo::new(move |_| place.read().showing == Showing::Steps);
        let explained = Query::new(move || {
            let job = puzzle.get().filter(|_| wants_steps.get()).map(|puzzle| Explain(puzzle, editor.sheet()));
            async move {
                let Some(job) = job else { return Ok(None) };
                Ok(Some(Worker::EXPLAINER.run(job).await?))
            }
        });
        let intake = Intake::drafted(notices, TEXT).with_pictures_for(editor);
        let solver = Self { intake, editor, place, text_taken: StoredValue::default(), grade, explained, notices };
        solver.keep_text_in_step();
        solver.put_help_away_on_edit();
        solver
    }

    pub fn grade(self) -> Option<Grade> {
        self.grade.current().as_deref().copied()
    }

    /// Whether what is said of the board is about an earlier one.
    pub fn is_stale(self) -> bool {
        self.intake.is_reading() || self.editor.is_stale()
    }

    pub fn failure(self) -> Option<String> {
        Some(self.grade.failure().or_else(|| self.explained.failure())?.message())
    }

    pub fn retry(self) {
        self.grade.retry();
        self.explained.retry();
    }
}
