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

mod font;
mod grid;
mod heading;
mod layout;
mod marks;
mod options;
mod pdf;
mod pdf_font;
mod slot;
mod svg;

pub use font::Fonts;
pub use layout::Document;
pub use options::{Answers, Options, Paper, Part, PerPage};

/// The most puzzles that one document holds.
pub const MOST_PUZZLES: usize = 500;
/// The most characters that a title has.
pub const LONGEST_TITLE: usize = 200;

/// Why a document could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// There are no puzzles, or too many.
    #[error("A sheet takes 1 to {MOST_PUZZLES} puzzles.")]
    PuzzleCount,
    /// The title is too long.
    #[error("The title has {0} characters; the most is {LONGEST_TITLE}.")]
    TitleLength(usize),
    /// The title has a character that the font lacks.
    #[error("The font has no {0:?} (U+{code:04X}). Titles can use Latin, Greek and Cyrillic letters.", code = u32::from(*.0))]
    MissingCharacter(char),
    /// The address for the QR codes is too long.
    #[error("The address is too long for a QR code.")]
    LinkLength,
    /// A font file is damaged.
    #[error("The font could not be read.")]
    Font,
}
