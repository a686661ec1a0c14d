//! Sudoku puzzles laid out on pages. One layout is drawn both as SVG and as PDF, so they agree. The same
//! grids come as pictures, from a [`Drawing`].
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

mod book;
mod booklet;
mod choices;
mod clues;
mod document;
mod drawing;
mod error;
mod figure;
mod font;
mod frame;
mod grid;
mod heading;
mod ink;
mod legend;
mod length;
mod lettering;
mod marks;
mod options;
mod pdf;
mod pdf_font;
mod pdf_stream;
mod plan;
mod rules_page;
mod slot;
mod svg;
mod symbol;

pub use choices::{Answers, AnswersPerPage, Paper, Part, PerPage};
pub use document::Document;
pub use drawing::Drawing;
pub use error::{BookText, SheetError};
pub use font::Fonts;
pub use length::{Margin, PageSize};
pub use options::{Book, Options};
pub use symbol::symbol_path;

/// The most puzzles that one document holds.
pub const MOST_PUZZLES: usize = 500;
/// The most characters that a title has.
pub const LONGEST_TITLE: usize = 200;
/// The highest number that pages or puzzles can start from.
pub const HIGHEST_FIRST_NUMBER: usize = 9999;
