//! Making files: a PDF of pages, or a picture of a grid. Errors are messages for the user.

use crate::Job;
use ninefold_engine::{Level, Puzzle, Symbols};
use ninefold_sheet::{Document, Drawing, Fonts, Options, SheetError};
use serde::{Deserialize, Serialize};

/// The regular and the semi-bold font file.
pub type FontFiles = [Vec<u8>; 2];

fn with_fonts<T>(files: &FontFiles, draw: impl FnOnce(&Fonts) -> Result<T, SheetError>) -> Result<T, String> {
    Fonts::new(&files[0], &files[1]).and_then(|fonts| draw(&fonts)).map_err(|error| error.to_string())
}

#[derive(Serialize, Deserialize)]
pub struct MakePdf {
    pub puzzles: Vec<(Puzzle, Level)>,
    pub options: Options,
    pub fonts: FontFiles,
}

impl Job for MakePdf {
    type Output = Result<Vec<u8>, String>;

    fn run(self) -> Self::Output {
        with_fonts(&self.fonts, |fonts| Document::new(&self.puzzles, &self.options, fonts)?.pdf())
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrawGrid {
    pub puzzle: Puzzle,
    pub symbols: Symbols,
    pub is_solved: bool,
    /// Two lines that make the picture a card.
    pub heading: Option<[String; 2]>,
    pub fonts: FontFiles,
}

#[derive(Serialize, Deserialize)]
pub struct GridFiles {
    pub svg: String,
    pub png: Vec<u8>,
}

impl Job for DrawGrid {
    type Output = Result<GridFiles, String>;

    fn run(self) -> Self::Output {
        with_fonts(&self.fonts, |fonts| {
            let draw = if self.is_solved { Drawing::solution } else { Drawing::puzzle };
            let drawing = match &self.heading {
                Some(heading) => Drawing::card(&self.puzzle, self.symbols, heading, fonts),
                None => draw(&self.puzzle, self.symbols, fonts),
            };
            Ok(GridFiles { svg: drawing.svg(), png: drawing.png() })
        })
    }
}
