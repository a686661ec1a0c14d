//! A Sudoku game in progress: its moves and notes, undo, and the formats that store and share it.
//!
//! ```
//! use ninefold_engine::{CellSet, Puzzle};
//! use ninefold_game::{Action, Game};
//!
//! let mut game = Game::new(Puzzle::easy(1));
//! game.play(&Action::FillCandidates);
//! let mut reopened = Game::load(&game.save())?;
//! assert_eq!(reopened.board(), game.board());
//! assert!(reopened.undo());
//! # Ok::<(), ninefold_game::versioned::LoadError>(())
//! ```

#![warn(missing_docs)]

mod action;
mod board;
mod checkpoint;
mod daily;
mod day;
mod game;
mod id;
mod journal;
pub mod link;
mod mark;
mod moves;
mod notes;
mod records;
mod review;
mod save;
pub mod versioned;

pub use action::Action;
pub use board::{Board, COLOURS, Square};
pub use daily::DailyPuzzle;
pub use day::{Day, NotADay};
pub use game::{Details, Game};
pub use id::GameId;
pub use journal::Event;
pub use mark::{Mark, TINTS};
pub use records::{Times, is_timed};
pub use review::{History, Incident, Moment, Review};
