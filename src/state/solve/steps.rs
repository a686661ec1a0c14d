//! The walk-through, which a worker sends a stretch at a time.

use crate::platform::worker::Worker;
use crate::state::{failure::Failure, task::Task};
use leptos::prelude::*;
use ninefold_engine::{CellMap, DigitSet, Puzzle, Situation, Symbols, Worksheet};
use ninefold_worker::{Explain, Explained};
use std::sync::Arc;

type Question = Option<(Puzzle, Worksheet, Symbols)>;

#[derive(Clone, Copy)]
pub struct Steps {
    question: Memo<Question>,
    /// With the question that they answer.
    so_far: RwSignal<Option<(Question, Arc<Explained>)>>,
    failure: RwSignal<Option<Failure>>,
    work: Task,
}

impl Steps {
    pub(super) fn new(question: Memo<Question>) -> Self {
        let steps = Self { question, so_far: RwSignal::default(), failure: RwSignal::default(), work: Task::new() };
        Effect::watch(move || question.get(), move |_, _, _| untrack(|| steps.go_on()), true);
        steps
    }

    pub fn so_far(self) -> Option<Arc<Explained>> {
        let (question, explained) = self.so_far.get()?;
        (question == *self.question.read()).then_some(explained)
    }

    /// Whether the puzzle has yet to be proved, so that there is no work to stop.
    pub fn is_waiting(self) -> bool {
        self.question.read().is_none()
    }

    pub fn is_working(self) -> bool {
        self.work.is_running()
    }

    pub fn stop(self) {
        self.work.cancel();
    }

    pub(super) fn failure(self) -> Option<Failure> {
        self.failure.get()
    }

    pub fn go_on(self) {
        self.failure.set(None);
        self.work.start(async move {
            while let Some(job) = untrack(|| self.next_job()) {
                let question = self.question.get_untracked();
                let earlier = untrack(|| self.so_far());
                match Worker::EXPLAINER.run(job).await {
                    Ok(mut stretch) => {
                        stretch.steps.splice(..0, earlier.iter().flat_map(|earlier| earlier.steps.iter().cloned()));
                        self.so_far.set(Some((question, Arc::new(stretch))));
                    }
                    Err(no_answer) => return self.failure.set(Some(no_answer.into())),
                }
            }
        });
    }

    fn next_job(self) -> Option<Explain> {
        let (puzzle, sheet, symbols) = self.question.get()?;
        match self.so_far() {
            Some(so_far) => {
                (!so_far.is_over).then(|| Explain { from: so_far.end.clone(), notes: CellMap::default(), symbols })
            }
            None => Some(Explain {
                from: Situation::new(&puzzle, sheet.digits(), |_| DigitSet::EMPTY),
                notes: CellMap::from_fn(sheet.layout().cells(), |cell| sheet.notes(cell)),
                symbols,
            }),
        }
    }
}
