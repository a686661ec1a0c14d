//! A step for people: in words and as a drawing.

mod diagram;
mod forcing;
mod nets;
mod patterns;
mod scenes;
mod sentence;
mod sums;

pub use diagram::{Diagram, Link, Role};
pub use scenes::Scene;
