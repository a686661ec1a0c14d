//! The Solve page: a puzzle on the board, the text that it may have come from, and the help asked for.

mod help;
mod setter;
mod steps;
mod text;

pub use help::Showing;
pub use setter::{MOST_COUNTED, Setter};

use super::{draft::Draft, editor::Editor, intake::Intake, kept::Kept, notices::Notices, query::Query, task::Task};
use crate::platform::{site, worker::Worker};
use leptos::prelude::*;
use ninefold_engine::{Grade, Setup, Worksheet};
use ninefold_game::{link, versioned::Versioned};
use ninefold_store::Settings;
use ninefold_text::Text;
use ninefold_worker::GradePuzzle;
use serde::{Deserialize, Serialize};
use steps::Steps;

const TEXT: Draft = Draft("solver-text");
const SHEET: Draft = Draft("solver-sheet");
const PICTURE: Draft = Draft("solver-picture");
const PROGRESS: Draft = Draft("solver-place");

/// All that is stored beside the text and the board.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    showing: Showing,
    /// From 0. One past the last is the end of the logic.
    step: usize,
    /// What has been made of puzzles in a collection, each with its givens as the text has them.
    edited: Vec<(Setup, Worksheet)>,
}

impl Versioned for Progress {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub intake: Intake,
    pub editor: Editor,
    pub steps: Steps,
    pub setter: Setter,
    progress: RwSignal<Progress>,
    text_taken: RwSignal<Option<text::TextTaken>>,
    before_failure: RwSignal<Option<Worksheet>>,
    sending: Task,
    grade: Query<Grade>,
    /// The part of a long step that is shown.
    scene: RwSignal<usize>,
    notices: Notices,
}

impl Solver {
    pub(super) fn new(notices: Notices, settings: Kept<Settings>) -> Self {
        let editor = Editor::new(notices, SHEET, PICTURE);
        let progress = RwSignal::new(PROGRESS.load::<Progress>().unwrap_or_default());
        PROGRESS.follow_value(progress);
        let puzzle = Memo::new(move |_| editor.examining.puzzle());
        let grade = Query::new(move || {
            let puzzle = puzzle.get();
            async move {
                let Some(puzzle) = puzzle else { return Ok(None) };
                Ok(Some(Worker::EXPLAINER.run(GradePuzzle(puzzle)).await?))
            }
        });
        let wants_steps = Memo::new(move |_| progress.read().showing == Showing::Steps);
        let steps = Steps::new(Memo::new(move |_| {
            let puzzle = puzzle.get().filter(|_| wants_steps.get())?;
            let symbols = settings.read().letters_in(puzzle.layout().variant());
            Some((puzzle, editor.sheet(), symbols))
        }));
        let (setter, scene, text_taken) = (Setter::new(editor, settings), RwSignal::new(0), RwSignal::default());
        let typed = Intake::new(notices, &TEXT.read());
        let intake =
            typed.showing(text::board_as_text(typed, editor, text_taken)).with_pictures_for(editor).kept_in(TEXT);
        let (before_failure, sending) = (RwSignal::new(None), Task::new());
        let solver = Self {
            intake,
            editor,
            steps,
            setter,
            progress,
            text_taken,
            before_failure,
            sending,
            grade,
            scene,
            notices,
        };
        solver.follow_text(typed);
        solver.put_help_away_on_edit();
        solver.put_help_away_on_failure();
        solver
    }

    pub fn grade(self) -> Option<Grade> {
        self.grade.current().as_deref().copied()
    }

    /// Copies the link that opens the puzzle in Play.
    pub fn copy_link(self) {
        let fragment = link::to_setup(&self.editor.sheet().setup());
        let is_unsound = self.editor.examining.drawn().is_none() && !self.is_stale();
        self.notices.copy(
            site::address(&format!("#{fragment}")),
            if is_unsound { Text::CopiedUnsoundLink } else { Text::CopiedLink },
        );
    }

    /// Whether what is said of the board is about an earlier one.
    pub fn is_stale(self) -> bool {
        self.intake.is_reading() || self.editor.is_stale()
    }

    pub fn failure(self) -> Option<String> {
        Some(self.grade.failure().or_else(|| self.steps.failure())?.message())
    }

    pub fn retry(self) {
        self.grade.retry();
        self.steps.go_on();
    }
}
