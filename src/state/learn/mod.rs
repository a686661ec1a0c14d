//! The Learn page: where in it the address leads, how far the player has got, and exercises.

mod attempt;
mod exercise;
mod figure;
mod first_game;
mod game_request;
mod path;

pub use exercise::{Exercise, Feedback, Subject};
pub use figure::Figure;
pub use first_game::FirstGame;
pub use game_request::GameRequest;
pub use path::Path;

use super::{Page, navigation::FIRST_GAME, query::Query};
use crate::platform::{site, worker::Worker};
use ninefold_course::{Article, Lesson};
use ninefold_engine::{Puzzle, Technique};
use ninefold_text::{Text, t};
use ninefold_worker::{Practise, StepView};

const EXAMPLE_SEED: u64 = 0;

/// What the address names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Index,
    FirstGame,
    Article(Article),
    Exercise(Subject),
}

impl Route {
    pub fn of(path: &str, fragment: &str) -> Self {
        let (path, name) = (format!("{}/", path.trim_end_matches('/')), fragment.trim_start_matches('#'));
        let at_path = Article::all().find(|article| path == site::path(&article.route()));
        // Links such as `learn/#x-wing` are promised to work.
        let in_fragment = || {
            let named = Technique::from_slug(name).map(Lesson::Technique);
            ninefold_course::lessons().find(|&own| own.slug() == name || Some(own) == named).map(Article::Lesson)
        };
        let exercise = || Subject::all().find(|subject| subject.name() == name).map(Self::Exercise);
        let other = if name == FIRST_GAME { Self::FirstGame } else { Self::Index };
        at_path.or_else(in_fragment).map(Self::Article).or_else(exercise).unwrap_or(other)
    }

    pub fn lesson(lesson: Lesson) -> Self {
        Self::Article(Article::Lesson(lesson))
    }

    pub fn path(self) -> String {
        match self {
            Self::Index => Page::Learn.path(),
            Self::FirstGame => Page::first_game_path(),
            Self::Article(article) => Page::article_path(article),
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
