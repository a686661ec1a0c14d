//! Sudoku puzzles laid out on pages. One layout is drawn both as SVG and as PDF, so they agree.
//!
//! ```
//! use ninefold_engine::{Level, Puzzle};
//! use ninefold_sheet::{Document, Fonts, Options};
//!
//! let (fonts, options) = (Fonts::bundled()?, Options::default());
//! let document = Document::new(&[(Puzzle::easy(1), Level::Easy)], &options, &fonts)?;
//! assert_eq!(document.svg_pages().len(), 1);
//! assert!(document.pdf()?.starts_with(b"%PDF"));
//! # Ok::<(), ninefold_sheet::SheetError>(())
//! ```

#![warn(missing_docs)]

mod figure;
mod font;
mod grid;
mod heading;
mod layout;
mod marks;
mod options;
mod pdf;
mod pdf_font;
mod pdf_stream;
mod shape;
mod slot;
mod svg;
mod symbol;

pub use font::Fonts;
pub use layout::Document;
pub use options::{Answers, Options, Paper, Part, PerPage};
pub use shape::{Segment, Shape, Stroke};
pub use symbol::symbol_path;

use ninefold_text::Text;
use std::fmt;

/// The most puzzles that one document holds.
pub const MOST_PUZZLES: usize = 500;
/// The most characters that a title has.
pub const LONGEST_TITLE: usize = 200;

/// Why a document could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetError {
    /// There are no puzzles, or too many.
    PuzzleCount,
    /// The title is too long.
    TitleLength(usize),
    /// The title has a character that the font lacks.
    MissingCharacter(char),
    /// The address for the QR codes is too long.
    LinkLength,
    /// A font file is damaged.
    Font,
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PuzzleCount => Text::SheetPuzzleCount { most: &MOST_PUZZLES }.fmt(f),
            Self::TitleLength(length) => Text::SheetTitleLength { length, most: &LONGEST_TITLE }.fmt(f),
            Self::MissingCharacter(character) => {
                let code = &format!("{:04X}", u32::from(*character));
                Text::SheetMissingCharacter { character: &format!("{character:?}"), code }.fmt(f)
            }
            Self::LinkLength => Text::SheetLinkLength.fmt(f),
            Self::Font => Text::SheetFont.fmt(f),
        }
    }
}

impl std::error::Error for SheetError {}
