//! Reads a Sudoku from the pixels of a photo or a screenshot, with any cages, regions and diagonals. It decodes no file.
//!
//! ```no_run
//! use ninefold_photo::Picture;
//!
//! let image = image::open("newspaper.jpg")?.into_rgba8();
//! let reading = Picture::from_rgba(image.width() as usize, &image)?.read()?;
//! println!("{}", reading.digits());
//! for (cell, seen) in reading.cells().filter(|(_, seen)| seen.is_doubtful()) {
//!     println!("Check {cell}: {:.0}% sure", 100.0 * seen.confidence);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod attempt;
mod classify;
mod colours;
mod cut;
mod error;
mod find;
mod geometry;
mod handwriting;
mod mesh;
mod network;
mod patch;
mod picture;
mod plane;
mod point;
mod prediction;
mod ranking;
mod read;
mod reading;
mod repair;
mod rules;
mod split;

pub use error::PictureError;
pub use picture::Picture;
pub use reading::{Corners, Reading, Seen, SeenSum};
