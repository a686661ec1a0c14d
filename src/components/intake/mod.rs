//! The text box that takes puzzles by typing, pasting, opening or dropping, and what it found.

mod puzzle_list;
mod text_box;

pub use puzzle_list::PuzzleList;
pub use text_box::{CameraButton, IntakeBox, TextBox, take_dropped_and_pasted};
