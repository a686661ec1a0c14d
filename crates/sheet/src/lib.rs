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
mod column;
mod cover;
mod document;
mod drawing;
mod entry;
mod error;
mod example;
mod figure;
mod font;
mod frame;
mod front_matter;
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
mod pdf_painter;
mod pdf_stream;
mod plan;
mod press;
mod slot;
mod svg;
mod symbol;
mod tones;

pub use choices::{Answers, AnswersPerPage, Design, Face, Palette, Paper, Part, PerPage, Stock};
pub use document::Document;
pub use drawing::Drawing;
pub use error::{BookText, SheetError};
pub use font::Fonts;
pub use length::{ColumnWidth, Margin, PageSize};
pub use options::{Book, Column, Cover, Options};
pub use press::Check;
pub use symbol::symbol_path;

/// The most puzzles that one document holds.
pub const MOST_PUZZLES: usize = 500;
/// The most characters that a title has.
pub const LONGEST_TITLE: usize = 200;
/// The highest number that pages or puzzles can start from.
pub const HIGHEST_FIRST_NUMBER: usize = 9999;
