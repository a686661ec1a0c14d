//! The Learn page: the course, how far the player has got, and exercises.

mod attempt;
pub mod course;
mod exercise;
mod figure;
mod first_game;
mod path;

pub use exercise::{Exercise, Feedback, Subject};
pub use figure::Figure;
pub use first_game::FirstGame;
pub use path::Path;

use super::{Page, navigation::FIRST_GAME, query::Query};
use crate::platform::worker::Worker;
use course::Lesson;
use ninefold_engine::{Puzzle, Technique};
use ninefold_text::{Text, t};
use ninefold_worker::{Practise, StepView};

const EXAMPLE_SEED: u64 = 0;

/// What the address's fragment names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Index,
    FirstGame,
    Lesson(Lesson),
    Exercise(Subject),
}

impl Route {
    pub fn of(fragment: &str) -> Self {
        let name = fragment.trim_start_matches('#');
        let exercise = || Subject::all().find(|subject| subject.name() == name).map(Self::Exercise);
        let lesson = course::lessons().find(|lesson| {
            lesson.slug() == name || lesson.technique().is_some_and(|own| Technique::from_slug(name) == Some(own))
        });
        lesson.map(Self::Lesson).or_else(exercise).unwrap_or(if name == FIRST_GAME {
            Self::FirstGame
        } else {
            Self::Index
        })
    }

    pub fn path(self) -> String {
        match self {
            Self::Index => Page::Learn.path(),
            Self::FirstGame => Page::first_game_path(),
            Self::Lesson(lesson) => format!("{}#{}", Page::Learn.path(), lesson.slug()),
            Self::Exercise(subject) => format!("{}#{}", Page::Learn.path(), subject.name()),
        }
    }
}

pub fn example(technique: Technique) -> Query<(Puzzle, StepView)> {
    position(move || Practise { technique, seed: EXAMPLE_SEED, left_out: left_out_for(technique) })
}

/// A single is found by singles alone, so that plain digits show it.
fn left_out_for(technique: Technique) -> Vec<Technique> {
    Technique::ALL
        .iter()
        .copied()
        .filter(|&other| technique <= Technique::NakedSingle && other > Technique::NakedSingle)
        .collect()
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
