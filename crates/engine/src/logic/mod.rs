//! Solving as people do: one justified step at a time.

mod effort;
mod explain;
mod finders;
mod grade;
mod hint;
mod ladder;
mod position;
mod practice;
mod step;
mod technique;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_kinds;

pub use explain::{Diagram, Link, Role};
pub use grade::{Grade, Rating};
pub(crate) use grade::{is_at_most, is_easy};
pub use hint::{Hint, Knowledge, Walkthrough};
pub use step::Step;
pub use technique::Technique;
