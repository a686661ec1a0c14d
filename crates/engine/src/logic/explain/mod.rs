//! A step for people: in words that stand alone, as a drawing, and in scenes, whose words point at the drawing.

mod clues;
mod diagram;
mod nets;
mod scenes;
mod words;

pub use diagram::{Diagram, Link, Role};
pub use scenes::Scene;
