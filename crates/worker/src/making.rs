//! Making and grading puzzles. Errors are messages for the user.

use crate::Job;
use ninefold_engine::{Advice, DEFAULT_GUESSES, Grade, NotAPuzzle, Puzzle, Recipe, Setup, Survey, Technique};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graded {
    pub puzzle: Puzzle,
    pub grade: Grade,
}

impl From<Puzzle> for Graded {
    fn from(puzzle: Puzzle) -> Self {
        Self { grade: puzzle.grade(), puzzle }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Generate {
    pub recipe: Recipe,
    pub seed: u64,
    pub index: u64,
}

impl Job for Generate {
    type Output = Result<Graded, String>;

    fn run(self) -> Self::Output {
        self.recipe.generate(self.seed, self.index).map(Graded::from).map_err(|error| error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Job for Match {
    type Output = Result<Recipe, String>;

    fn run(self) -> Self::Output {
        self.recipe.matched(self.seed).map_err(|error| error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct GradePuzzle(pub Puzzle);

impl Job for GradePuzzle {
    type Output = Grade;

    fn run(self) -> Grade {
        self.0.grade()
    }
}

/// Finds what gives a puzzle with this grade its level.
#[derive(Serialize, Deserialize)]
pub struct FindDecisive(pub Puzzle, pub Grade);

impl Job for FindDecisive {
    type Output = Option<Technique>;

    fn run(self) -> Self::Output {
        self.0.is_proved().then(|| self.0.decisive_technique(self.1))?
    }
}

/// Proves and grades a puzzle from elsewhere, or takes it as drawn.
#[derive(Serialize, Deserialize)]
pub struct GradeSetup(pub Setup);

impl Job for GradeSetup {
    type Output = Result<Graded, String>;

    fn run(self) -> Self::Output {
        let puzzle = self.0.prove_within(DEFAULT_GUESSES).or_else(NotAPuzzle::as_drawn);
        puzzle.map(Graded::from).map_err(|error| Advice::new(&self.0, error).to_string())
    }
}

/// With the limit of the count.
#[derive(Serialize, Deserialize)]
pub struct SurveySetup(pub Setup, pub usize);

impl Job for SurveySetup {
    type Output = Option<Survey>;

    fn run(self) -> Self::Output {
        self.0.survey(self.1, DEFAULT_GUESSES)
    }
}
