//! Ninefold's Sudoku engine: it reads, solves, explains, rates and generates puzzles.
//!
//! It knows no clock, entropy source or web API, and gives the same results on every platform.
//!
//! - A [`Grid`] is whatever was typed. [`text::read`] finds grids in text, and [`Grid::solve`]
//!   tells none, one and several solutions apart.
//! - A [`Puzzle`] has proved that it has one solution; [`Setup::diagnose`] says why a grid is not one,
//!   and which slips may be the cause.
//! - For other sizes and kinds, a [`Layout`] holds the rules. With clues it is a [`Setup`], which
//!   [`Setup::prove`] makes a [`Puzzle`] like any other.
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

mod board;
mod check;
mod code;
mod diagnose;
mod generate;
mod kinds;
mod layout;
mod level;
mod logic;
mod mend;
mod random;
mod setup;
mod solve;
mod survey;
mod symbols;
pub mod text;

pub use board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Duplicate, Grid, House, HouseKind, Members, ParseGridError, Worksheet,
};
pub use code::ParseCodeError;
pub use diagnose::{FEWEST_CLUES, Fault};
pub use generate::{GenerateError, Recipe, Symmetry};
pub use kinds::{Kind, Variant};
pub use layout::{Cage, Layout, LayoutFault, Size, Unit, UnitKind};
pub use level::Level;
pub use logic::{
    Answer, Diagram, Grade, Hint, Knowledge, Link, Rating, Role, Scene, Situation, Step, StepKey, Technique, Verdict,
    Walkthrough,
};
pub use mend::Mend;
pub use ninefold_text::{Language, UnknownLanguage};
pub use setup::{DEFAULT_GUESSES, Flaw, Setup};
pub use solve::{NotAPuzzle, Puzzle, Solutions};
pub use survey::Survey;
pub use symbols::Symbols;

/// Compiles and runs the README's example.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
