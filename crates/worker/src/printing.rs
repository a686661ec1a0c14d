//! Making files: a PDF of pages, a picture of a grid or of a column, or a ZIP. Errors are messages for the user.

use crate::Job;
use ninefold_engine::{Level, Puzzle, Symbols};
use ninefold_sheet::{Document, Drawing, Face, Fonts, Options, SheetError};
use serde::{Deserialize, Serialize};
use std::io::{Cursor, Write};
use zip::{CompressionMethod, ZipWriter, result::ZipResult, write::SimpleFileOptions};

#[derive(Clone, Serialize, Deserialize)]
pub struct FontFiles {
    pub face: Face,
    pub regular: Vec<u8>,
    pub bold: Vec<u8>,
}

fn with_fonts<T>(files: &FontFiles, draw: impl FnOnce(&Fonts) -> Result<T, SheetError>) -> Result<T, String> {
    Fonts::new(files.face, &files.regular, &files.bold)
        .and_then(|fonts| draw(&fonts))
        .map_err(|error| error.to_string())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PdfOf {
    Pages,
    /// A book's pages as its printer wants them.
    Interior,
    Cover,
}

#[derive(Serialize, Deserialize)]
pub struct MakePdf {
    pub of: PdfOf,
    pub puzzles: Vec<(Puzzle, Level)>,
    pub options: Options,
    pub fonts: FontFiles,
}

impl Job for MakePdf {
    type Output = Result<Vec<u8>, String>;

    fn run(self) -> Self::Output {
        with_fonts(&self.fonts, |fonts| {
            let document = Document::new(&self.puzzles, &self.options, fonts)?;
            match self.of {
                PdfOf::Pages => document.pdf(),
                PdfOf::Interior => document.pdf_for_printer(),
                PdfOf::Cover => document.pdf_cover(),
            }
        })
    }
}

/// The newsletter's column of one puzzle. The options have the one before it.
#[derive(Serialize, Deserialize)]
pub struct DrawColumn {
    pub puzzle: (Puzzle, Level),
    pub options: Options,
    pub fonts: FontFiles,
}

impl Job for DrawColumn {
    type Output = Result<GridFiles, String>;

    fn run(self) -> Self::Output {
        with_fonts(&self.fonts, |fonts| {
            let document = Document::new(&[self.puzzle], &self.options, fonts)?;
            document.column_picture(0).map(GridFiles::from).ok_or(SheetError::ColumnWidth)
        })
    }
}

/// Files by their names, with the year, month and day that they are to have.
#[derive(Serialize, Deserialize)]
pub struct MakeZip(pub Vec<(String, Vec<u8>)>, pub (i32, u32, u32));

impl Job for MakeZip {
    type Output = Result<Vec<u8>, String>;

    fn run(self) -> Self::Output {
        let Self(files, (year, month, day)) = self;
        let date = zip::DateTime::from_date_and_time(year as u16, month as u8, day as u8, 12, 0, 0).unwrap_or_default();
        // PNGs, which are most of it, do not shrink.
        let options =
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored).last_modified_time(date);
        let pack = || -> ZipResult<_> {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in files {
                archive.start_file(name, options)?;
                archive.write_all(&bytes)?;
            }
            Ok(archive.finish()?.into_inner())
        };
        pack().map_err(|error| error.to_string())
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

impl From<Drawing> for GridFiles {
    fn from(drawing: Drawing) -> Self {
        Self { svg: drawing.svg(), png: drawing.png() }
    }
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
            Ok(drawing.into())
        })
    }
}
