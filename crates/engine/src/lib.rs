//! Ninefold's Sudoku engine: it reads, solves, explains, rates and generates puzzles.
//!
//! It knows no clock, entropy source or web API, and gives the same results on every platform.
//!
//! - A [`Grid`] is digits, and a [`Layout`] is a [`Size`] with the [`Clue`]s of any further [`Rule`]s. Together they
//!   are a [`Setup`], which is whatever was typed. [`text::scan`] finds those in text.
//! - A [`Puzzle`] has proved that it has one solution. [`Setup::prove`] makes one, and [`Setup::diagnose`] also says
//!   which slips may be why a grid is none.
//! - [`Puzzle::grade`], [`Puzzle::walkthrough`] and [`Puzzle::hint`] solve by logic, in [`Step`]s. A [`Situation`]
//!   lists all the steps of one position, and judges an answer there.
//! - A [`Worksheet`] holds a person's entries and notes beside the givens.
//! - A [`Recipe`] generates puzzles of a [`Variant`], at a [`Level`] or with a given number of clues.
//! - Steps, names and errors are data. They display in English, or in another [`Language`] within [`Language::speak`].
//!
//! ```
//! use ninefold_engine::{Level, Recipe};
//!
//! let puzzle = Recipe::level(Level::Expert).generate(7, 0)?;
//! assert_eq!(puzzle.grade().level, Level::Expert);
//! for step in puzzle.walkthrough().steps {
//!     println!("{}: {}", step.technique(), step.explanation());
//! }
//! # Ok::<(), ninefold_engine::GenerateError>(())
//! ```

#![warn(missing_docs)]

mod advice;
mod as_drawn;
mod board;
mod check;
mod code;
mod generate;
mod layout;
mod level;
mod logic;
mod mend;
mod puzzle;
mod random;
mod rules;
mod setup;
mod solve;
mod survey;
mod symbols;
pub mod text;

pub use advice::{Advice, FEWEST_CLUES};
pub use board::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet, Grid, Members, Worksheet};
pub use generate::{GenerateError, Recipe, Symmetry};
pub use layout::{
    About, Clue, Constraint, Custom, Figure, House, HouseKind, Hue, Layer, Layout, Numbers, Paint, Pair, Place, Point,
    Rules, Shape, Size, Stroke, Sum, Variant,
};
pub use level::Level;
pub use logic::{
    Answer, Diagram, Grade, Hint, Knowledge, Link, Rating, Role, Scene, Situation, Step, StepKey, Technique, Verdict,
    Walkthrough,
};
pub use mend::Mend;
pub use ninefold_text::{Language, UnknownLanguage};
pub use puzzle::{NotAPuzzle, Puzzle};
pub use rules::Rule;
pub use setup::{DEFAULT_GUESSES, Setup};
pub use solve::Solutions;
pub use survey::Survey;
pub use symbols::Symbols;

/// Compiles and runs the manual's example.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guide/script-it.md")]
struct Manual;
