//! The Learn page: the course, how far the player has got, and exercises.

mod attempt;
pub mod course;
mod exercise;
mod path;
pub mod sketch;

pub use exercise::{Exercise, Feedback, Subject};
pub use path::Path;

use super::{Page, query::Query};
use crate::platform::worker::Worker;
use ninefold_engine::{Puzzle, Technique};
use ninefold_text::{Text, t};
use ninefold_worker::{Practise, StepView};

const EXAMPLE_SEED: u64 = 0;

/// What the address's fragment names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Index,
    Lesson(Technique),
    Exercise(Subject),
}

impl Route {
    pub fn of(fragment: &str) -> Self {
        let name = fragment.trim_start_matches('#');
        let exercise = || Subject::all().find(|subject| subject.name() == name).map(Self::Exercise);
        Technique::from_slug(name)
            .filter(|technique| technique.is_taught())
            .map(Self::Lesson)
            .or_else(exercise)
            .unwrap_or(Self::Index)
    }

    pub fn path(self) -> String {
        match self {
            Self::Index => Page::Learn.path(),
            Self::Lesson(technique) => Page::lesson_path(technique),
            Self::Exercise(subject) => format!("{}#{}", Page::Learn.path(), subject.name()),
        }
    }
}

pub fn example(technique: Technique) -> Query<(Puzzle, StepView)> {
    position(move || Practise { technique, seed: EXAMPLE_SEED, left_out: Vec::new() })
}

fn position(wanted: impl Fn() -> Practise + Send + Sync + 'static) -> Query<(Puzzle, StepView)> {
    Query::new(move || {
        let job = wanted();
        async move {
            let found = Worker::QUICK.run(job).await?;
            Ok(Some(found.ok_or_else(|| t(Text::NoPosition))?))
        }
    })
}
