//! Putting puzzles on pages.

use crate::Job;
use ninefold_engine::{Level, Puzzle};
use ninefold_sheet::{Document, Fonts, Options, SheetError};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Printout {
    pub puzzles: Vec<(Puzzle, Level)>,
    pub options: Options,
    /// The regular and the semi-bold font file.
    pub fonts: [Vec<u8>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayoutFault {
    pub message: String,
    pub is_about_title: bool,
}

impl Printout {
    fn draw<T>(&self, draw: impl FnOnce(&Document) -> Result<T, SheetError>) -> Result<T, LayoutFault> {
        let drawn = Fonts::new(&self.fonts[0], &self.fonts[1])
            .and_then(|fonts| draw(&Document::new(&self.puzzles, &self.options, &fonts)?));
        drawn.map_err(|error| LayoutFault {
            message: error.to_string(),
            is_about_title: matches!(error, SheetError::TitleLength(_) | SheetError::MissingCharacter(_)),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Preview(pub Printout);

impl Job for Preview {
    type Output = Result<Vec<String>, LayoutFault>;

    fn run(self) -> Self::Output {
        self.0.draw(|document| Ok(document.svg_pages()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakePdf(pub Printout);

impl Job for MakePdf {
    type Output = Result<Vec<u8>, LayoutFault>;

    fn run(self) -> Self::Output {
        self.0.draw(|document| document.pdf())
    }
}
