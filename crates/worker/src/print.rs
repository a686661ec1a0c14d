//! Making puzzles, and putting them on pages. Errors are messages for the user.

use crate::Job;
use ninefold_engine::{Grade, Grid, Level, Puzzle, Recipe, diagnose};
use ninefold_sheet::{Document, Fonts, Options, SheetError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graded {
    pub puzzle: Puzzle,
    pub grade: Grade,
}

impl From<Puzzle> for Graded {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, grade: puzzle.grade() }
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

/// Grades a grid from elsewhere.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GradeGrid(pub Grid);

impl Job for GradeGrid {
    type Output = Result<Graded, String>;

    fn run(self) -> Self::Output {
        diagnose(&self.0).map(Graded::from).map_err(|fault| fault.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Sheet {
    pub puzzles: Vec<(Puzzle, Level)>,
    pub options: Options,
    /// The regular and the semi-bold font file.
    pub fonts: [Vec<u8>; 2],
}

impl Sheet {
    fn draw<T>(&self, draw: impl FnOnce(&Document) -> Result<T, SheetError>) -> Result<T, String> {
        let drawn = Fonts::new(&self.fonts[0], &self.fonts[1])
            .and_then(|fonts| draw(&Document::new(&self.puzzles, &self.options, &fonts)?));
        drawn.map_err(|error| error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Preview(pub Sheet);

impl Job for Preview {
    type Output = Result<Vec<String>, String>;

    fn run(self) -> Self::Output {
        self.0.draw(|document| Ok(document.svg_pages()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakePdf(pub Sheet);

impl Job for MakePdf {
    type Output = Result<Vec<u8>, String>;

    fn run(self) -> Self::Output {
        self.0.draw(|document| document.pdf())
    }
}
